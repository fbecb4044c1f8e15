// The server's reading of requests. It is strict, and each refusal names the field.

#include <algorithm>
#include <ctime>
#include <limits>
#include <span>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include <boost/json/monotonic_resource.hpp>
#include <boost/json/serialize.hpp>

#include "proto/codec/server.hpp"
#include "proto/codec/syntax.hpp"
#include "proto/messages.hpp"

namespace noughts::proto {

namespace {

using Json = boost::json::value;

/// Ends the reading of a request with a sentence for its sender.
class BadField : public std::runtime_error {
public:
    explicit BadField(Sentence sentence) : std::runtime_error(sentence.english), why(std::move(sentence)) {}

    Sentence why;
};

/// Where a value stands in the message. It is only spelt out for an error.
struct Path {
    const Path* parent = nullptr;
    std::string_view key;

    [[nodiscard]] std::string spelt() const {
        return (parent != nullptr ? parent->spelt() + '.' : "") + std::string(key);
    }
    [[noreturn]] void mustBe(std::string_view what) const { throw BadField(badField(spelt(), what)); }
    [[noreturn]] void isMissing() const {
        throw BadField(malformed("The field \"" + spelt() + "\" is missing.", spelt()));
    }
};

std::string spelt(Range range) {
    return std::to_string(range.min) + " to " + std::to_string(range.max);
}

constexpr Range kAnyInt{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};

bool isIntegerIn(const Json& json, Range range) {
    return json.is_int64() && json.get_int64() >= range.min && json.get_int64() <= range.max;
}

bool isIntegers(const Json& json, std::size_t count) {
    return json.is_array() && json.get_array().size() == count &&
           std::ranges::all_of(json.get_array(), [](const Json& each) { return isIntegerIn(each, kAnyInt); });
}

Cell cellIn(const Json& integers, std::size_t first) {
    return {static_cast<int>(integers.at(first).get_int64()), static_cast<int>(integers.at(first + 1).get_int64())};
}

/// Reads each field that a struct lists.
class FieldReader {
public:
    FieldReader(const Json& object, const Path* path) : object_(&object), path_(path) {}

    void operator()(std::string_view key, auto& value, auto... notes) const {
        if (noteOr(OnlyIf{}, notes...).holds) readField(key, value, noteOr(Range{}, notes...));
    }

private:
    void readField(std::string_view key, auto& value, Range range) const {
        const Path path{path_, key};
        const Json* json = memberOf(*object_, key);
        if (json == nullptr) path.isMissing();
        read(*json, path, value, range);
    }

    template <class Value>
    void readField(std::string_view key, std::optional<Value>& value, Range range) const {
        if (const Json* json = memberOf(*object_, key)) read(*json, Path{path_, key}, value.emplace(), range);
    }

    static void read(const Json& json, const Path& path, std::string& value, Range /*range*/) {
        if (!json.is_string()) path.mustBe("a string");
        value = std::string_view(json.get_string());
    }

    static void read(const Json& json, const Path& path, bool& value, Range /*range*/) {
        if (!json.is_bool()) path.mustBe("true or false");
        value = json.get_bool();
    }

    static void read(const Json& json, const Path& path, int& value, Range range) {
        range = {std::max(range.min, kAnyInt.min), std::min(range.max, kAnyInt.max)};
        if (!isIntegerIn(json, range)) path.mustBe("an integer from " + spelt(range));
        value = static_cast<int>(json.get_int64());
    }

    /// Only as the server writes one, so a day that does not exist is not taken for another.
    static void read(const Json& json, const Path& path, Timestamp& value, Range /*range*/) {
        constexpr const char* kForm = "%Y-%m-%dT%H:%M:%SZ";
        const std::string text(json.is_string() ? std::string_view(json.get_string()) : "");
        std::tm parts{};
        const bool isRead = ::strptime(text.c_str(), kForm, &parts) != nullptr;
        value = Timestamp(std::chrono::seconds(::timegm(&parts)));
        std::array<char, 32> again{};
        if (!isRead || text != std::string_view(again.data(), std::strftime(again.data(), again.size(), kForm, &parts)))
            path.mustBe("a time in UTC, such as \"2027-03-05T17:00:00Z\"");
    }

    static void read(const Json& json, const Path& path, Cell& value, Range /*range*/) {
        if (!isIntegers(json, 2)) path.mustBe("[row, col], two small integers");
        value = cellIn(json, 0);
    }

    static void read(const Json& json, const Path& path, Move& value, Range /*range*/) {
        if (isIntegers(json, 2)) {
            value = cellIn(json, 0);
        } else if (isIntegers(json, 4)) {
            value = {cellIn(json, 0), cellIn(json, 2)};
        } else {
            path.mustBe("[row, col], two small integers, or in the puzzle [row, col, to_row, to_col]");
        }
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    static void read(const Json& json, const Path& path, Enum& value, Range /*range*/) {
        const auto named = json.is_string() ? valueNamed<Enum>(json.get_string()) : std::nullopt;
        if (!named) path.mustBe("one of " + quoted(kNames<Enum>));
        value = *named;
    }

    static void read(const Json& json, const Path& path, TimeControl& value, Range range) {
        const bool quick = memberOf(json, "quick_s") != nullptr;
        const bool fischer = memberOf(json, "initial_s") != nullptr || memberOf(json, "increment_s") != nullptr;
        const bool strict = memberOf(json, "move_ms") != nullptr;
        const bool byDays = memberOf(json, "days") != nullptr;
        if (std::ranges::count(std::array{fischer, quick, strict, byDays}, true) != 1) {
            path.mustBe("one of {initial_s, increment_s}, {quick_s}, {days} and {move_ms}");
        }
        if (quick) {
            read(json, path, value.emplace<Quick>(), range);
        } else if (byDays) {
            read(json, path, value.emplace<ByDays>(), range);
        } else if (strict) {
            read(json, path, value.emplace<Strict>(), range);
        } else {
            read(json, path, value.emplace<Fischer>(), range);
        }
    }

    template <class Item>
    static void read(const Json& json, const Path& path, std::vector<Item>& items, Range lengths) {
        const auto length = json.is_array() ? std::ssize(json.get_array()) : -1;
        if (length < lengths.min || length > lengths.max) {
            const bool isLimited = lengths.max != Range{}.max;
            path.mustBe("a list of " + (isLimited ? spelt(lengths) + ' ' : "") + std::string(path.key));
        }
        for (const Json& each : json.get_array()) {
            const std::string index = std::to_string(items.size());
            read(each, Path{&path, index}, items.emplace_back(), Range{});
        }
    }

    template <Described Struct>
    static void read(const Json& json, const Path& path, Struct& value, Range /*range*/) {
        if (!json.is_object()) {
            std::vector<std::string_view> keys;
            const auto note = [&](std::string_view key, const auto&... /*rest*/) { keys.push_back(key); };
            forEachField(value, note);
            path.mustBe("an object, whose fields are " + quoted(keys));
        }
        const FieldReader reader(json, &path);
        forEachField(value, reader);
    }

    static std::string quoted(std::span<const std::string_view> words) {
        std::string text;
        for (const std::string_view word : words) text += (text.empty() ? "\"" : ", \"") + std::string(word) + '"';
        return text;
    }

    const Json* object_;
    const Path* path_;
};

template <class Asked>
Request readAs(const FieldReader& reader) {
    Asked request;
    forEachField(request, reader);
    if constexpr (requires { request.conflict(); }) {
        if (const std::string conflict = request.conflict(); !conflict.empty()) throw BadField(malformed(conflict));
    }
    return request;
}

struct RequestReader {
    std::string_view type;
    Request (*read)(const FieldReader&);
};

template <class... Asked>
constexpr auto readersOf(List<Asked...> /*requests*/) {
    return std::array{RequestReader{Asked::kType, &readAs<Asked>}...};
}

constexpr auto kReaders = readersOf(Requests{});

tl::unexpected<Error> refusal(Sentence why, ErrorCode code = ErrorCode::BadRequest) {
    return tl::unexpected(Error{code, std::move(why)});
}

Result<Request, Error> readRequest(const Json& json) try {
    const FieldReader fields(json, nullptr);
    std::string type;
    fields("type", type);
    const auto* reader = std::ranges::find(kReaders, std::string_view(type), &RequestReader::type);
    if (reader != kReaders.end()) return reader->read(fields);
    return refusal(malformed("Choose a \"type\" of request from /api/schema.", "type"), ErrorCode::UnknownType);
} catch (const BadField& error) {
    return refusal(error.why);
}

/// Empty if the value can be no id.
RequestId idFrom(const Json& given) {
    if (given.is_int64()) return {std::to_string(given.get_int64())};
    return {given.is_uint64() || given.is_string() ? boost::json::serialize(given) : ""};
}

}  // namespace

Result<Request, Error> requestFrom(std::string_view type, const Parameters& parameters) {
    boost::json::object fields;
    for (const auto& [key, value] : parameters)
        std::visit([&, &name = key](const auto& each) { fields[name] = each; }, value);
    fields["type"] = type;
    return readRequest(std::move(fields));
}

std::optional<Mark> decodeMark(std::string_view text) try {
    const Json json = parseJson(text, kMaxDepth).value_or(Json());
    const FieldReader reader(json, nullptr);
    Mark mark;
    forEachField(mark, reader);
    return mark;
} catch (const BadField&) {
    return std::nullopt;
}

Decoded decodeRequest(std::string_view text) {
    std::array<unsigned char, 1024> room;  // NOLINT(cppcoreguidelines-pro-type-member-init): a move needs no more.
    boost::json::monotonic_resource memory(room.data(), room.size());
    const auto json = parseJson(text, kMaxDepth, &memory);
    if (!json) {
        Complaint complaint = complaintAbout(text, json.error());
        return {idFrom(complaint.id), refusal(malformed(std::move(complaint.message)))};
    }
    if (!json->is_object()) return {{}, refusal(malformed("Send a JSON object with a \"type\"."))};

    const Json* given = memberOf(*json, "id");
    RequestId id = given != nullptr ? idFrom(*given) : RequestId{};
    if (given != nullptr && id.json.empty()) return {{}, refusal(badField("id", "an integer or a string"))};
    return {std::move(id), readRequest(*json)};
}

}  // namespace noughts::proto
