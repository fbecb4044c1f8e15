#include "proto/codec/syntax.hpp"

#include <array>
#include <vector>

#include <boost/json/parser.hpp>

#include "proto/codec/server.hpp"

namespace noughts::proto {

namespace {

/// The text of each complete member of the outermost object. It looks only at quotes, brackets and commas.
std::vector<std::string_view> membersIn(std::string_view text) {
    std::vector<std::string_view> members;
    std::size_t start = 0;
    int depth = 0;
    bool inString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char each = text[at];
        if (each == '"') inString = !inString;
        if (inString) {
            if (each == '\\') ++at;
            continue;
        }
        if (depth == 1 && (each == ',' || each == '}')) members.push_back(text.substr(start, at - start));
        if (each == '{' || each == '[') ++depth;
        if (depth == 1 && (each == ',' || each == '{')) start = at + 1;
        if (each == '}' || each == ']') --depth;
    }
    return members;
}

}  // namespace

Result<boost::json::value, SyntaxError> parseJson(std::string_view text, int maxDepth,
                                                  boost::json::storage_ptr memory) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    const std::size_t skipped = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
    boost::json::parse_options options;
    options.max_depth = static_cast<std::size_t>(maxDepth);
    std::array<unsigned char, 4096> stack;  // NOLINT(cppcoreguidelines-pro-type-member-init): the parser's scratch.
    boost::json::parser parser({}, options, stack.data(), stack.size());
    parser.reset(std::move(memory));
    boost::json::error_code error;
    const std::size_t read = parser.write(text.substr(skipped), error);
    if (error) return tl::unexpected(SyntaxError{error, skipped + read});
    return parser.release();
}

Complaint complaintAbout(std::string_view request, const SyntaxError& error) {
    using Fault = boost::json::error;
    Complaint complaint;
    std::string_view faultyKey;
    for (const std::string_view member : membersIn(request)) {
        if (const auto alone = parseJson('{' + std::string(member) + '}', kMaxDepth)) {
            if (const auto* id = memberOf(*alone, "id")) complaint.id = *id;
        } else if (faultyKey.empty()) {
            faultyKey = member.substr(0, member.find(':'));
        }
    }
    const auto key = parseJson(faultyKey, kMaxDepth);
    if (error.code == Fault::too_deep) {
        complaint.message = "Nest a message no deeper than " + std::to_string(kMaxDepth) + '.';
    } else if (error.code == Fault::exponent_overflow && key && key->is_string()) {
        complaint.message =
            "The field " + jsonString(key->get_string()) + " holds a number whose exponent is too large.";
    } else if (error.offset < request.size() && request[error.offset] == '\0') {
        complaint.message = "Send one JSON object: this text has a NUL byte in it.";
    } else {
        complaint.message =
            "Send one JSON object: this text stops being JSON at byte " + std::to_string(error.offset + 1) + '.';
    }
    return complaint;
}

}  // namespace noughts::proto
