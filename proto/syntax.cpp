// Boost.JSON parses a move in a fifth of the instructions that nlohmann/json takes, with no allocation. The latter says
// more about a fault, so it reads what the former refuses.

#include "proto/syntax.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/core.h>
#include <boost/json/src.hpp>
#include <nlohmann/json.hpp>

#include "proto/codec.hpp"

namespace noughts::proto {

namespace {

// NOLINTNEXTLINE(misc-no-recursion): no deeper than kMaxDepth.
bool hasInfinity(const boost::json::value& json) {
    // Boost.JSON makes NaN of a zero with a large exponent, such as 0e999, which is in range. No field reads it.
    if (const auto* number = json.if_double()) return std::isinf(*number);
    if (const auto* items = json.if_array()) return std::ranges::any_of(*items, hasInfinity);
    const auto* fields = json.if_object();
    return fields != nullptr &&
           std::ranges::any_of(*fields, hasInfinity, [](const auto& field) -> auto& { return field.value(); });
}

/// The same value with its numbers spelt plainly; empty if nlohmann/json refuses it too.
std::string respelt(std::string_view text) {
    bool tooDeep = false;
    const auto note = [&](int depth, auto /*token*/, const auto& /*value*/) {
        tooDeep = tooDeep || depth > kMaxDepth;
        return true;
    };
    const auto json = nlohmann::json::parse(text, note, false);
    return tooDeep || json.is_discarded() || text.find('\0') != std::string_view::npos ? "" : json.dump();
}

}  // namespace

std::optional<boost::json::value> parseJson(std::string_view text, boost::json::storage_ptr memory) {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    boost::json::parse_options options;
    options.max_depth = kMaxDepth;
    boost::json::error_code error;
    auto json = boost::json::parse(text, error, memory, options);
    // Boost.JSON gives up on some numbers that are in range, such as 1e-9999999999.
    if (error == boost::json::error::exponent_overflow || hasInfinity(json)) {
        json = boost::json::parse(respelt(text), error, std::move(memory), options);
    }
    if (error) return std::nullopt;
    return json;
}

std::string jsonString(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

SyntaxError explainSyntaxError(std::string_view text) {
    using Tree = nlohmann::json;
    using Token = Tree::parse_event_t;
    SyntaxError found{.message = "Send one JSON object: this text has a number that is out of range."};
    std::string key;
    const auto note = [&](int depth, Token token, const Tree& json) {
        if (depth == 1 && token == Token::key) key = json.get<std::string>();
        if (depth == 1 && token == Token::value && key == "id" && (json.is_number_integer() || json.is_string())) {
            found.id = json.dump();
        }
        if (depth == kMaxDepth && (token == Token::array_start || token == Token::object_start)) {
            found.message = fmt::format("Nest a message no deeper than {}.", kMaxDepth);
        }
        return true;
    };
    try {
        std::ignore = Tree::parse(text, note);
        // This parser takes a NUL for the end of its input.
        if (text.find('\0') != std::string_view::npos) {
            found.message = "Send one JSON object: this text has a NUL byte in it.";
        }
    } catch (const Tree::out_of_range&) {
        found.message = fmt::format("The field \"{}\" holds a number that is too large.", key);
    } catch (const Tree::parse_error& error) {
        found.message = fmt::format("Send one JSON object: this text stops being JSON at byte {}.", error.byte);
    }
    return found;
}

}  // namespace noughts::proto
