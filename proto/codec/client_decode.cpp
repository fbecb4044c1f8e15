// A client's reading of replies and events. It is lenient, so that it understands later servers.

#include <algorithm>
#include <array>
#include <cmath>
#include <ctime>
#include <type_traits>
#include <utility>

#include "proto/codec/client.hpp"
#include "proto/codec/syntax.hpp"
#include "proto/messages.hpp"

namespace noughts::proto {

namespace {

using Json = boost::json::value;

/// Several times the depth of any message so far.
constexpr int kDeepestMessage = 64;

/// Reads the fields that a struct lists. Each `read` says whether it understood the value.
class FieldReader {
public:
    explicit FieldReader(const Json& object) : object_(&object) {}

    void operator()(std::string_view key, auto& value, auto... /*notes*/) const { readField(key, value); }

    template <class Struct>
    [[nodiscard]] Struct as() const {
        Struct value;
        forEachField(value, *this);
        return value;
    }

private:
    void readField(std::string_view key, auto& value) const {
        if (const Json* found = find(key)) read(*found, value);
    }

    [[nodiscard, gnu::noinline]] const Json* find(std::string_view key) const { return memberOf(*object_, key); }

    static bool read(const Json& json, std::string& value) {
        if (json.is_string()) value = std::string_view(json.get_string());
        return json.is_string();
    }

    static bool read(const Json& json, bool& value) {
        if (json.is_bool()) value = json.get_bool();
        return json.is_bool();
    }

    static bool read(const Json& json, double& value) {
        const bool fits = json.is_number() && std::isfinite(json.to_number<double>());
        if (fits) value = json.to_number<double>();
        return fits;
    }

    template <std::signed_integral Integer>
    static bool read(const Json& json, Integer& value) {
        const bool fits = json.is_int64() && std::in_range<Integer>(json.get_int64());
        if (fits) value = static_cast<Integer>(json.get_int64());
        return fits;
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    static bool read(const Json& json, Enum& value) {
        const auto named = json.is_string() ? valueNamed<Enum>(json.get_string()) : std::nullopt;
        value = named.value_or(kUnknown<Enum>);
        return named.has_value();
    }

    static bool read(const Json& json, Millis& value) {
        std::int64_t count = 0;
        if (!read(json, count)) return false;
        value = Millis(count);
        return true;
    }

    static bool read(const Json& json, Timestamp& value) {
        std::string text;
        std::tm parts{};
        if (!read(json, text) || ::strptime(text.c_str(), "%Y-%m-%dT%H:%M:%S", &parts) == nullptr) return false;
        value = Timestamp(std::chrono::seconds(::timegm(&parts)));
        return true;
    }

    /// Reads the row and the column that start at this index of a list.
    static bool read(const Json& json, Cell& value, std::size_t first = 0) {
        return json.is_array() && json.get_array().size() >= first + 2 && read(json.at(first), value.row) &&
               read(json.at(first + 1), value.col);
    }

    static bool read(const Json& json, Move& value) {
        if (Cell to; read(json, to, 2)) value.to = to;
        return read(json, value, 0);
    }

    static bool read(const Json& json, Rows& value) {
        std::vector<std::string> rows;
        if (!read(json, rows) || rows.empty() || rows.front().empty()) return false;
        const std::size_t width = rows.front().size();
        if (std::ranges::any_of(rows, [&](const std::string& row) { return row.size() != width; })) return false;
        value.width = width;
        for (const std::string& row : rows) value.cells += row;
        return true;
    }

    static bool read(const Json& json, TimeControl& value) {
        if (memberOf(json, "quick_s") != nullptr) return read(json, value.emplace<Quick>());
        if (memberOf(json, "move_ms") != nullptr) return read(json, value.emplace<Strict>());
        if (memberOf(json, "days") != nullptr) return read(json, value.emplace<ByDays>());
        return memberOf(json, "initial_s") != nullptr && read(json, value.emplace<Fischer>());
    }

    template <class Value>
    static bool read(const Json& json, std::optional<Value>& value) {
        if (!read(json, value.emplace())) value.reset();
        return value.has_value();
    }

    template <class Item>
    static bool read(const Json& json, std::vector<Item>& items) {
        if (!json.is_array()) return false;
        items.reserve(json.get_array().size());
        for (const Json& each : json.get_array()) {
            if (!read(each, items.emplace_back())) items.pop_back();
        }
        return true;
    }

    template <class Value>
    static bool read(const Json& json, std::vector<Keyed<Value>>& members) {
        if (!json.is_object()) return false;
        for (const auto& member : json.get_object()) {
            if (Value value; read(member.value(), value)) members.push_back({std::string(member.key()), value});
        }
        return true;
    }

    static bool read(const Json& json, Arguments& arguments) {
        if (!json.is_object()) return false;
        for (const auto& member : json.get_object()) {
            const std::string_view name = member.key();
            if (std::string text; read(member.value(), text)) arguments.emplace_back(name, text);
            if (std::int64_t number = 0; read(member.value(), number)) arguments.emplace_back(name, number);
        }
        return true;
    }

    template <class Value>
    static bool read(const Json& json, BySide<Value>& both) {
        const FieldReader field(json);
        field("x", both.x);
        field("o", both.o);
        return json.is_object();
    }

    template <Described Struct>
    static bool read(const Json& json, Struct& value) {
        const FieldReader reader(json);
        forEachField(value, reader);
        return json.is_object();
    }

    const Json* object_;
};

template <class Told>
Event readEventAs(const FieldReader& reader) {
    return reader.as<Told>();
}

template <class... Told>
ServerMessage readEvent(std::string_view type, const FieldReader& reader, List<Told...> /*events*/) {
    static constexpr std::array kTypes{Told::kType...};
    static constexpr std::array kReaders{&readEventAs<Told>...};
    const auto* known = std::ranges::find(kTypes, type);
    if (known == kTypes.end()) return Ignored{};
    return kReaders.at(known - kTypes.begin())(reader);
}

}  // namespace

ServerMessage decodeServerMessage(std::string_view text, const FindRequest& findRequest) {
    const Json json = parseJson(text, kDeepestMessage).value_or(Json());
    const FieldReader reader(json);
    std::string type;
    reader("type", type);
    if (type != "ok" && type != "error") return readEvent(type, reader, Events{});

    std::optional<std::int64_t> id;
    reader("id", id);
    const Request* request = id ? findRequest(*id) : nullptr;
    if (request == nullptr) return Ignored{};
    if (type == "error") return Answered{*id, reader.as<Error>()};
    const auto readOk = [&]<class Asked>(const Asked& /*asked*/) { return reader.as<ReplyTo<Asked>>(); };
    return Answered{*id, visit<Answer>(Requests{}, *request, readOk)};
}

}  // namespace noughts::proto
