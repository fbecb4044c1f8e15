#include <algorithm>
#include <limits>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "proto/codec.hpp"

namespace noughts::proto {

namespace {

using Json = nlohmann::json;

/// Ends the reading of a request with a sentence for its sender.
class BadField : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Where a value stands in the message. It is only spelt out for an error.
struct Path {
    const Path* parent = nullptr;
    std::string_view key;

    [[nodiscard]] std::string spelt() const {
        return parent != nullptr ? fmt::format("{}.{}", parent->spelt(), key) : std::string(key);
    }
    [[noreturn]] void mustBe(std::string_view what) const {
        throw BadField(fmt::format("The field \"{}\" must be {}.", spelt(), what));
    }
};

const Json* present(const Json& object, std::string_view key) {
    const auto found = object.find(key);
    return found == object.end() || found->is_null() ? nullptr : &*found;
}

constexpr Range kAnyInt{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

bool isIntegerIn(const Json& json, Range range) {
    if (!json.is_number_integer()) return false;
    if (json.is_number_unsigned() && std::cmp_greater(json.get<std::uint64_t>(), range.max)) return false;
    const auto number = json.get<std::int64_t>();
    return number >= range.min && number <= range.max;
}

template <class Struct>
void readFields(const Json& json, const Path* path, Struct& value);

void read(const Json& json, const Path& path, std::string& value) {
    if (!json.is_string()) path.mustBe("a string");
    value = json.get_ref<const std::string&>();
}

void read(const Json& json, const Path& path, bool& value) {
    if (!json.is_boolean()) path.mustBe("true or false");
    value = json.get<bool>();
}

void read(const Json& json, const Path& path, int& value, Range range) {
    if (!isIntegerIn(json, range)) path.mustBe(fmt::format("an integer from {} to {}", range.min, range.max));
    value = json.get<int>();
}

void read(const Json& json, const Path& path, Cell& value) {
    if (!json.is_array() || json.size() != 2 || !isIntegerIn(json[0], kAnyInt) || !isIntegerIn(json[1], kAnyInt)) {
        path.mustBe("[row, col], two small integers");
    }
    value = {json[0].get<int>(), json[1].get<int>()};
}

void read(const Json& json, const Path& path, Cell& value, GoingTo<std::optional<Cell>> going) {
    const auto isSmall = [](const Json& each) { return isIntegerIn(each, kAnyInt); };
    if (!json.is_array() || (json.size() != 2 && json.size() != 4) || !std::all_of(json.begin(), json.end(), isSmall)) {
        path.mustBe("[row, col], two small integers, or in the puzzle [row, col, to_row, to_col]");
    }
    value = {json[0].get<int>(), json[1].get<int>()};
    if (json.size() == 4) *going.to = Cell{json[2].get<int>(), json[3].get<int>()};
}

void read(const Json& json, const Path& path, std::vector<Cell>& value) {
    if (!json.is_array()) path.mustBe("a list of moves, each [row, col]");
    for (const Json& each : json) {
        const std::string index = std::to_string(value.size());
        read(each, Path{&path, index}, value.emplace_back());
    }
}

template <class Enum>
    requires std::is_enum_v<Enum>
void read(const Json& json, const Path& path, Enum& value) {
    const auto named = json.is_string() ? valueNamed<Enum>(json.get_ref<const std::string&>()) : std::nullopt;
    if (!named) path.mustBe(fmt::format("one of \"{}\"", fmt::join(kNames<Enum>, "\", \"")));
    value = *named;
}

void read(const Json& json, const Path& path, TimeControl& value) {
    const bool quick = present(json, "quick_s") != nullptr;
    const bool fischer = present(json, "initial_s") != nullptr || present(json, "increment_s") != nullptr;
    if (quick == fischer) path.mustBe("either {initial_s, increment_s} or {quick_s}");
    if (quick) {
        readFields(json, &path, value.emplace<Quick>());
    } else {
        readFields(json, &path, value.emplace<Fischer>());
    }
}

void read(const Json& json, const Path& path, Seat& value) {
    constexpr std::string_view kSeats = "one of {}, {name}, {token} and {computer}";
    if (!json.is_object()) path.mustBe(kSeats);
    readFields(json, &path, value);
    const std::array given{value.name.has_value(), value.token.has_value(), value.computer.has_value()};
    if (std::ranges::count(given, true) > 1) path.mustBe(kSeats);
}

void read(const Json& json, const Path& path, std::vector<Shape>& value) {
    if (!json.is_array() || json.empty() || json.size() > Mark::kMostShapes) {
        path.mustBe(fmt::format("a list of 1 to {} shapes", Mark::kMostShapes));
    }
    for (const Json& each : json) {
        const std::string index = std::to_string(value.size());
        const Path item{&path, index};
        if (!each.is_object()) item.mustBe("{kind, colour, filled, x1, y1, x2, y2}");
        readFields(each, &item, value.emplace_back());
    }
}

void read(const Json& json, const Path& path, std::vector<SignInSlip>& value) {
    if (!json.is_array()) path.mustBe("a list of {name, password}");
    for (const Json& each : json) {
        const std::string index = std::to_string(value.size());
        const Path item{&path, index};
        if (!each.is_object()) item.mustBe("{name, password}");
        readFields(each, &item, value.emplace_back());
    }
}

void read(const Json& json, const Path& path, Mark& value) {
    if (!json.is_object()) path.mustBe("{shapes}");
    readFields(json, &path, value);
}

/// Reads each field that a struct lists.
class FieldReader {
public:
    FieldReader(const Json& object, const Path* path) : object_(&object), path_(path) {}

    template <class Value>
    void operator()(std::string_view key, Value& value, auto... range) const {
        const Path path{path_, key};
        const Json* json = present(*object_, key);
        if (json == nullptr) throw BadField(fmt::format("The field \"{}\" is missing.", path.spelt()));
        read(*json, path, value, range...);
    }

    template <class Value>
    void operator()(std::string_view key, std::optional<Value>& value, auto... range) const {
        if (const Json* json = present(*object_, key)) read(*json, Path{path_, key}, value.emplace(), range...);
    }

private:
    const Json* object_;
    const Path* path_;
};

template <class Struct>
void readFields(const Json& json, const Path* path, Struct& value) {
    if constexpr (!std::is_empty_v<Struct>) {
        const FieldReader reader(json, path);
        Struct::fields(value, reader);
    }
}

/// Refuses fields that do not go together.
void checkTogether(const auto& /*request*/) {}

void checkTogether(const LeaderboardGet& request) {
    if (request.board == Ranking::Rating) {
        if (!request.variant) Path{nullptr, "variant"}.mustBe("given for a rating board");
        if (request.period > Period::All) Path{nullptr, "period"}.mustBe("left out for a rating board");
    }
    if (request.board == Ranking::Daily) {
        if (request.variant && request.variant != kPuzzle)
            Path{nullptr, "variant"}.mustBe("left out for the daily board");
        if (request.period > Period::All) Path{nullptr, "period"}.mustBe("left out for the daily board");
    }
    const std::array given{request.cursor.has_value(), request.around.has_value(), request.search.has_value()};
    if (std::ranges::count(given, true) > 1) throw BadField(R"(Give only one of "cursor", "around" and "search".)");
}

void checkTogether(const GameCreate& request) {
    if (request.x.computer && request.o.computer) throw BadField(R"(Give the computer only one of "x" and "o".)");
    if (request.variant != kPuzzle) return;
    if (request.time) Path{nullptr, "time"}.mustBe("left out for a puzzle");
    if (request.moves) Path{nullptr, "moves"}.mustBe("left out for a puzzle");
    const std::array given{request.seed.has_value(), request.daily == true, request.difficulty.has_value()};
    if (std::ranges::count(given, true) > 1) throw BadField(R"(Give only one of "seed", "daily" and "difficulty".)");
}

void checkTogether(const ChallengeCreate& request) {
    if (request.rated == true && request.moves && !request.moves->empty()) {
        Path{nullptr, "moves"}.mustBe("left out for a rated game");
    }
}

void checkTogether(const ActivityReport& request) {
    if (request.what == Activity::Rate && !request.stars) Path{nullptr, "stars"}.mustBe("given to rate the game");
}

struct RequestReader {
    std::string_view type;
    Request (*read)(const Json&);
};

template <class... Requests>
constexpr auto readersOf(std::type_identity<std::variant<Requests...>> /*requests*/) {
    return std::array{RequestReader{Requests::kType, [](const Json& json) -> Request {
                                        Requests request;
                                        readFields(json, nullptr, request);
                                        checkTogether(request);
                                        return request;
                                    }}...};
}

constexpr auto kReaders = readersOf(std::type_identity<Request>{});

/// Whether valid JSON is nested deeper than the limit. The text is scanned because walking the tree would recurse.
bool isTooDeep(std::string_view text) {
    int depth = 0;
    bool inString = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char character = text[i];
        if (character == '"') {
            inString = !inString;
        } else if (inString) {
            if (character == '\\') ++i;
        } else if (character == '[' || character == '{') {
            if (++depth > kMaxDepth) return true;
        } else if (character == ']' || character == '}') {
            --depth;
        }
    }
    return false;
}

bool isId(const Json& json) {
    return json.is_number_integer() || json.is_string();
}

tl::unexpected<Error> badRequest(std::string message) {
    return tl::unexpected(Error{.code = ErrorCode::BadRequest, .message = std::move(message)});
}

/// Reads text that did not parse once more, for its id and for the place where it goes wrong.
Decoded explainSyntaxError(std::string_view text) {
    RequestId id;
    std::string key;
    const auto note = [&](int depth, Json::parse_event_t event, const Json& json) {
        if (depth == 1 && event == Json::parse_event_t::key) key = json.get<std::string>();
        if (depth == 1 && event == Json::parse_event_t::value && key == "id" && isId(json)) id.json = json.dump();
        return true;
    };
    std::string message = "Send one JSON object: this text has a NUL byte in it.";
    try {
        std::ignore = Json::parse(text, note);
    } catch (const Json::out_of_range&) {
        message = fmt::format("The field \"{}\" holds a number that is too large.", key);
    } catch (const Json::parse_error& error) {
        message = fmt::format("Send one JSON object: this text stops being JSON at byte {}.", error.byte);
    }
    return {id, badRequest(message)};
}

Result<Request, Error> readRequest(const Json& json) try {
    std::string type;
    FieldReader(json, nullptr)("type", type);
    const auto* reader = std::ranges::find(kReaders, type, &RequestReader::type);
    if (reader == kReaders.end()) {
        return tl::unexpected(
            Error{.code = ErrorCode::UnknownType, .message = "Choose a \"type\" of request from /api/schema."});
    }
    return reader->read(json);
} catch (const BadField& error) {
    return badRequest(error.what());
}

}  // namespace

Result<Request, Error> requestFrom(std::string_view type, const Parameters& parameters) {
    Json json = Json::object();
    for (const auto& [key, value] : parameters)
        std::visit([&, &name = key](const auto& each) { json[name] = each; }, value);
    json["type"] = type;
    return readRequest(json);
}

std::optional<Mark> decodeMark(std::string_view text) try {
    Mark mark;
    read(Json::parse(text, nullptr, false), Path{}, mark);
    return mark;
} catch (const BadField&) {
    return std::nullopt;
}

Decoded decodeRequest(std::string_view text) {
    const Json json = Json::parse(text, nullptr, false);
    // The parser takes a NUL for the end of its input.
    if (json.is_discarded() || text.find('\0') != std::string_view::npos) return explainSyntaxError(text);
    if (!json.is_object()) return {{}, badRequest("Send a JSON object with a \"type\".")};

    RequestId id;
    if (const Json* given = present(json, "id")) {
        if (!isId(*given)) return {{}, badRequest("The field \"id\" must be an integer or a string.")};
        id.json = given->dump();
    }
    if (isTooDeep(text)) return {id, badRequest(fmt::format("Nest a message no deeper than {}.", kMaxDepth))};
    return {std::move(id), readRequest(json)};
}

}  // namespace noughts::proto
