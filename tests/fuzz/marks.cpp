// What players keep as JSON: a mark, as it is sent and as it is stored, and the desktop's memory file.

#include "client/desktop/local/state_file.hpp"
#include "proto/accounts/preferences.hpp"
#include "proto/codec/server.hpp"
#include "tests/fuzz/json.hpp"
#include "tests/fuzz/target.hpp"

namespace noughts::fuzz {

namespace {

/// The rules for a shape, apart from the codec.
bool isShape(const Json& shape) {
    const auto isOneOf = [&](const char* key, std::initializer_list<const char*> words) {
        return shape.contains(key) && std::ranges::any_of(words, [&](const char* word) { return shape[key] == word; });
    };
    const auto isOnSquare = [&](const char* key) {
        if (!shape.contains(key) || !shape[key].is_number_integer()) return false;
        const auto number = shape[key].get<double>();
        return number >= 0 && number <= 100;
    };
    return isOneOf("kind", {"line", "rectangle", "circle"}) &&
           isOneOf("colour", {"red", "orange", "yellow", "green", "blue", "purple", "pink", "white"}) &&
           shape.contains("filled") && shape["filled"].is_boolean() && isOnSquare("x1") && isOnSquare("y1") &&
           isOnSquare("x2") && isOnSquare("y2");
}

bool isMark(const Json& mark) {
    if (!mark.contains("shapes")) return false;
    const Json& shapes = mark["shapes"];
    return shapes.is_array() && !shapes.empty() && shapes.size() <= 32 && std::ranges::all_of(shapes, isShape);
}

void checkMark(std::string_view text) {
    const Json given = jsonOf(text);
    const auto mark = proto::decodeMark(text);
    if (hasExtremeNumber(text)) return;
    require(mark.has_value() == (isMark(given) && depthOf(text) <= proto::kMaxDepth),
            "a mark is accepted exactly if it keeps to the rules");
    if (!mark) return;

    const std::string stored = proto::encodeMark(*mark);
    require(isPartOf(jsonOf(stored), given) && isMark(jsonOf(stored)), "the stored mark is the one that was given");
    const auto sent = proto::decodeRequest(R"({"type":"mark.set","mark":)" + stored + '}').request;
    require(sent && proto::encodeMark(sent->get<proto::MarkSet>().mark.value()) == stored,
            "a stored mark can be sent again");
}

void checkMemoryFile(std::string_view text) {
    using namespace desktop::local;
    const auto remembered = rememberedIn(text);
    if (!remembered) return require(isFitForTerminal(remembered.error()), "the damage is named in one line");
    const std::string written = textOf(*remembered);
    require(isPartOf(jsonOf(written), jsonOf(text)), "what is remembered is what the file holds");
    require(rememberedIn(written) == *remembered, "the file survives writing and reading");

    Remembered changed = *remembered;
    changed.signIn("wss://games.example/ws", {"Ann", "person", "token"});
    changed.choose(changed.servers.back().key);
    require(!faultOf(changed), "a file that was read can take another sign-in");
}

void checkMarks(std::string_view input) {
    if (isFor("memory", input)) return checkMemoryFile(input);
    checkMark(input);
}

}  // namespace

NOUGHTS_FUZZ_TARGET(marks, checkMarks)

}  // namespace noughts::fuzz
