#include <charconv>

#include <boost/nowide/utf/utf.hpp>

#include "proto/codec/client.hpp"
#include "proto/codec/server.hpp"
#include "proto/codec/writer.hpp"
#include "proto/messages.hpp"

namespace noughts::proto {

char* json::writeFraction(char* out, double number) {
    return std::to_chars(out, out + kLongestNumber, number).ptr;
}

namespace {

using json::encodeFields;
using json::Nulls;
using json::Writer;

/// Each byte that is no part of a UTF-8 character becomes U+FFFD.
std::string validUtf8(std::string_view text) {
    namespace utf = boost::nowide::utf;
    std::string valid;
    for (const auto* start = text.begin(); start != text.end();) {
        const auto* end = start;
        const bool isValid = utf::is_valid_codepoint(utf::utf_traits<char>::decode(end, text.end()));
        valid += isValid ? std::string_view(start, end) : "\xEF\xBF\xBD";
        start = isValid ? end : start + 1;
    }
    return valid;
}

void encodeEachOnALine(const auto& items, std::string& out) {
    for (const auto& item : items) {
        encodeFields(item, out);
        out += '\n';
    }
}

}  // namespace

void encode(const Reply& reply, std::string& out) {
    Writer writer(out);
    writer.object([&] {
        writer("type", std::string_view(reply.answer.is<Error>() ? "error" : "ok"));
        if (!reply.id.json.empty()) writer("id", reply.id);
        writer.fieldsOf(reply.answer, Answers{});
    });
}

void encode(const Event& event, std::string& out) {
    Writer writer(out);
    writer.object([&] {
        writer("type", event.type().name);
        writer.fieldsOf(event, Events{});
    });
}

void encodeBody(const Answer& answer, std::string& out) {
    Writer writer(out);
    writer.object([&] { writer.fieldsOf(answer, Answers{}); });
}

std::string encodeRequest(const Request& request, std::int64_t id) {
    std::string text;
    {
        Writer writer(text, Nulls::LeftOut);
        writer.object([&] {
            writer("type", request.type().name);
            writer("id", id);
            writer.fieldsOf(request, Requests{});
        });
    }
    return validUtf8(text);
}

std::string jsonString(std::string_view text) {
    std::string out;
    Writer(out).write(validUtf8(text));
    return out;
}

void encodeLines(const std::vector<PastGame>& games, std::string& out) {
    encodeEachOnALine(games, out);
}

void encodeLines(const std::vector<TournamentGame>& games, std::string& out) {
    encodeEachOnALine(games, out);
}

std::string encodeMark(const Mark& mark) {
    std::string out;
    encodeFields(mark, out);
    return out;
}

}  // namespace noughts::proto
