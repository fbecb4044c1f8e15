#include <algorithm>
#include <limits>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include <fmt/format.h>
#include <boost/json/monotonic_resource.hpp>
#include <boost/json/serialize.hpp>

#include "proto/codec.hpp"
#include "proto/syntax.hpp"

namespace noughts::proto {

namespace {

using Json = boost::json::value;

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
    const Json* found = object.is_object() ? object.get_object().if_contains(key) : nullptr;
    return found == nullptr || found->is_null() ? nullptr : found;
}

std::string_view textOf(const Json& json) {
    return json.as_string();
}

int intOf(const Json& json) {
    return static_cast<int>(json.as_int64());
}

constexpr Range kAnyInt{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

bool isIntegerIn(const Json& json, Range range) {
    return json.is_int64() && json.get_int64() >= range.min && json.get_int64() <= range.max;
}

template <class Struct>
void readFields(const Json& json, const Path* path, Struct& value);

void read(const Json& json, const Path& path, std::string& value) {
    if (!json.is_string()) path.mustBe("a string");
    value = textOf(json);
}

void read(const Json& json, const Path& path, bool& value) {
    if (!json.is_bool()) path.mustBe("true or false");
    value = json.get_bool();
}

void read(const Json& json, const Path& path, int& value, Range range) {
    if (!isIntegerIn(json, range)) path.mustBe(fmt::format("an integer from {} to {}", range.min, range.max));
    value = intOf(json);
}

void read(const Json& json, const Path& path, Cell& value) {
    if (!json.is_array() || json.get_array().size() != 2 || !isIntegerIn(json.at(0), kAnyInt) ||
        !isIntegerIn(json.at(1), kAnyInt)) {
        path.mustBe("[row, col], two small integers");
    }
    value = {intOf(json.at(0)), intOf(json.at(1))};
}

void read(const Json& json, const Path& path, Cell& value, GoingTo<std::optional<Cell>> going) {
    const auto isSmall = [](const Json& each) { return isIntegerIn(each, kAnyInt); };
    if (!json.is_array() || (json.get_array().size() != 2 && json.get_array().size() != 4) ||
        !std::ranges::all_of(json.get_array(), isSmall)) {
        path.mustBe("[row, col], two small integers, or in the puzzle [row, col, to_row, to_col]");
    }
    value = {intOf(json.at(0)), intOf(json.at(1))};
    if (json.get_array().size() == 4) *going.to = Cell{intOf(json.at(2)), intOf(json.at(3))};
}

void read(const Json& json, const Path& path, std::vector<Cell>& value) {
    if (!json.is_array()) path.mustBe("a list of moves, each [row, col]");
    for (const Json& each : json.get_array()) {
        const std::string index = std::to_string(value.size());
        read(each, Path{&path, index}, value.emplace_back());
    }
}

template <class Enum>
    requires std::is_enum_v<Enum>
void read(const Json& json, const Path& path, Enum& value) {
    const auto named = json.is_string() ? valueNamed<Enum>(textOf(json)) : std::nullopt;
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
    if (!json.is_array() || json.get_array().empty() || json.get_array().size() > Mark::kMostShapes) {
        path.mustBe(fmt::format("a list of 1 to {} shapes", Mark::kMostShapes));
    }
    for (const Json& each : json.get_array()) {
        const std::string index = std::to_string(value.size());
        const Path item{&path, index};
        if (!each.is_object()) item.mustBe("{kind, colour, filled, x1, y1, x2, y2}");
        readFields(each, &item, value.emplace_back());
    }
}

void read(const Json& json, const Path& path, std::vector<SignInSlip>& value) {
    if (!json.is_array()) path.mustBe("a list of {name, password}");
    for (const Json& each : json.get_array()) {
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
    if (request.board != Ranking::Daily && request.yesterday == true) {
        Path{nullptr, "yesterday"}.mustBe("left out, but for the daily board");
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
    void (*read)(const Json&, AnyRequest&);
};

template <class... Requests>
constexpr auto readersOf(std::type_identity<std::variant<Requests...>> /*requests*/) {
    return std::array{RequestReader{Requests::kType, [](const Json& json, AnyRequest& into) {
                                        Requests request;
                                        readFields(json, nullptr, request);
                                        checkTogether(request);
                                        into = std::move(request);
                                    }}...};
}

constexpr auto kReaders = readersOf(std::type_identity<Request>{});

tl::unexpected<Error> badRequest(std::string message) {
    return tl::unexpected(Error{.code = ErrorCode::BadRequest, .message = std::move(message)});
}

Result<AnyRequest, Error> readRequest(const Json& json) {
    Result<AnyRequest, Error> request;
    try {
        std::string type;
        FieldReader(json, nullptr)("type", type);
        const auto* reader = std::ranges::find(kReaders, std::string_view(type), &RequestReader::type);
        if (reader != kReaders.end()) {
            reader->read(json, *request);
        } else {
            request = tl::unexpected(
                Error{.code = ErrorCode::UnknownType, .message = "Choose a \"type\" of request from /api/schema."});
        }
    } catch (const BadField& error) {
        request = badRequest(error.what());
    }
    return request;
}

}  // namespace

Result<AnyRequest, Error> requestFrom(std::string_view type, const Parameters& parameters) {
    boost::json::object fields;
    for (const auto& [key, value] : parameters)
        std::visit([&, &name = key](const auto& each) { fields[name] = each; }, value);
    fields["type"] = type;
    return readRequest(std::move(fields));
}

std::optional<Mark> decodeMark(std::string_view text) try {
    Mark mark;
    read(parseJson(text).value_or(Json()), Path{}, mark);
    return mark;
} catch (const BadField&) {
    return std::nullopt;
}

Decoded decodeRequest(std::string_view text) {
    std::array<unsigned char, 1024> room;  // NOLINT(cppcoreguidelines-pro-type-member-init): a move needs no more.
    boost::json::monotonic_resource memory(room.data(), room.size());
    const auto json = parseJson(text, &memory);
    if (!json) {
        SyntaxError error = explainSyntaxError(text);
        return {{std::move(error.id)}, badRequest(std::move(error.message))};
    }
    if (!json->is_object()) return {{}, badRequest("Send a JSON object with a \"type\".")};

    RequestId id;
    if (const Json* given = present(*json, "id")) {
        if (!given->is_int64() && !given->is_uint64() && !given->is_string()) {
            return {{}, badRequest("The field \"id\" must be an integer or a string.")};
        }
        id.json = given->is_int64() ? std::to_string(given->get_int64()) : boost::json::serialize(*given);
    }
    return {std::move(id), readRequest(*json)};
}

}  // namespace noughts::proto
