// Messages in both directions: the server's strict decoder of requests, and the clients' lenient one.

#include <array>

#include "proto/codec/client.hpp"
#include "proto/codec/server.hpp"
#include "proto/messages.hpp"
#include "tests/fuzz/json.hpp"
#include "tests/fuzz/target.hpp"

namespace noughts::fuzz {

namespace {

template <class Message>
std::string wireTextOf(const Message& message) {
    std::string text;
    proto::encode(message, text);
    return text;
}

/// All that was made of a request, as text that can be compared.
std::string verdictOf(const proto::Decoded& decoded) {
    if (decoded.request) return proto::encodeRequest(*decoded.request, 0);
    return wireTextOf(proto::Reply{{}, decoded.request.error()});
}

void checkAcceptedRequest(const Json& given, const proto::Decoded& decoded) {
    const std::string again = verdictOf(decoded);
    require(verdictOf(proto::decodeRequest(again)) == again, "a request survives encoding and decoding");
    Json kept = jsonOf(again);
    kept.erase("id");
    // A puzzle needs no seats, and one that is left out is written as {}.
    for (const char* seat : {"x", "o"}) {
        if (kept.contains(seat) && kept[seat].empty()) kept.erase(seat);
    }
    require(isPartOf(kept, given), "each field of a request is what was sent");
}

void checkRequest(std::string_view text) {
    const proto::Decoded decoded = proto::decodeRequest(text);
    const proto::Answer answer = decoded.request ? proto::Answer(proto::Done{}) : decoded.request.error();
    const Json reply = jsonOf(wireTextOf(proto::Reply{decoded.id, answer}));
    require(reply.is_object(), "the reply is JSON in UTF-8");
    require(decoded.request || isSentence(decoded.request.error().message), "an error is a sentence");

    if (hasExtremeNumber(text)) return;
    const Json given = jsonOf(text);
    const bool isBad = !decoded.request && decoded.request.error().code == proto::ErrorCode::BadRequest;
    if (!given.is_object()) return require(isBad, "what is no JSON object is a bad request");
    const auto id = given.find("id");
    const bool hasId = id != given.end() && (id->is_number_integer() || id->is_string());
    require(reply.contains("id") == hasId && (!hasId || reply["id"] == *id), "the reply carries the request's id");
    if (depthOf(text) > proto::kMaxDepth) return require(isBad, "what is nested too deep is a bad request");

    require(!isBad || !decoded.request.error().message.starts_with("Send one JSON"), "all JSON is taken for JSON");
    require(verdictOf(proto::decodeRequest(given.dump())) == verdictOf(decoded),
            "every spelling of one JSON value gets the same answer");
    if (decoded.request) checkAcceptedRequest(given, decoded);
}

/// A request of that type, which says how an `ok` is to be read.
template <class... Requests>
const proto::Request* requestOfType(std::string_view type, proto::List<Requests...> /*all*/) {
    static const std::array<proto::Request, sizeof...(Requests)> kBlanks{Requests{}...};
    constexpr std::array kTypes{Requests::kType...};
    const auto* found = std::ranges::find(kTypes, type);
    return found == kTypes.end() ? nullptr : &kBlanks.at(found - kTypes.begin());
}

/// What the server would write for what a client reads in this text. Empty if the client ignores it.
std::string relayed(std::string_view text, const proto::Request* asked) {
    return std::visit(Overloaded{[](proto::Ignored) { return std::string(); },
                                 [](const proto::Event& event) { return wireTextOf(event); },
                                 [](const proto::Answered& each) {
                                     return wireTextOf(proto::Reply{{std::to_string(each.id)}, each.answer});
                                 }},
                      proto::decodeServerMessage(text, [&](std::int64_t) { return asked; }));
}

/// A client may read a fraction wrongly in the last bits of a double, so fractions are compared as floats.
Json roundedJsonOf(std::string_view text) {
    return Json::parse(text, [](int /*depth*/, Json::parse_event_t /*event*/, Json& value) {
        if (value.is_number_float()) value = static_cast<float>(std::clamp(value.get<double>(), -1e38, 1e38));
        return true;
    });
}

/// A line with the type of the request that awaits its answer, and then the message.
void checkServerMessage(std::string_view input) {
    const proto::Request* asked = requestOfType(takeLine(input), proto::Requests{});
    const std::string once = relayed(input, asked);
    if (once.empty()) return;
    // The server writes boards and the keys of maps without escapes, as they are its own.
    if (input.find('\\') != std::string_view::npos) return;
    require(jsonOf(once).is_object(), "a message is written as JSON in UTF-8");
    require(roundedJsonOf(relayed(once, asked)) == roundedJsonOf(once), "a client reads all that the server writes");
}

void checkMessages(std::string_view input) {
    if (isFor("client", input)) return checkServerMessage(input);
    checkRequest(input);
}

}  // namespace

NOUGHTS_FUZZ_TARGET(messages, checkMessages)

}  // namespace noughts::fuzz
