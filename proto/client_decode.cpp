#include <algorithm>
#include <array>
#include <ctime>
#include <type_traits>
#include <utility>

#include <nlohmann/json.hpp>

#include "proto/client_codec.hpp"

namespace noughts::proto {

namespace {

using Json = nlohmann::json;

/// Reads the fields that a struct lists. Each `read` says whether it understood the value.
class FieldReader {
public:
    explicit FieldReader(const Json& object) : object_(&object) {}

    void operator()(std::string_view key, auto& value, auto... /*rules for the sender*/) const {
        if (const Json* found = find(key)) read(*found, value);
    }

    template <class To>
    void operator()(std::string_view key, auto& value, GoingTo<To> going) const {
        const Json* found = find(key);
        if (found != nullptr && read(*found, value)) readOnward(*found, *going.to);
    }

    template <class Struct>
    [[nodiscard]] Struct as() const {
        Struct value;
        if constexpr (!std::is_empty_v<Struct>) Struct::fields(value, *this);
        return value;
    }

private:
    [[nodiscard, gnu::noinline]] const Json* find(std::string_view key) const {
        const auto found = object_->find(key);
        return found == object_->end() ? nullptr : &*found;
    }

    static void readOnward(const Json& move, std::optional<Cell>& to) {
        if (Cell cell; move.is_array() && move.size() >= 4 && read(move[2], cell.row) && read(move[3], cell.col))
            to = cell;
    }

    static void readOnward(const Json& moves, std::vector<Cell>& to) {
        for (const Json& move : moves) {
            std::optional<Cell> each;
            readOnward(move, each);
            if (each) to.push_back(*each);
        }
    }

    static bool read(const Json& json, std::string& value) {
        if (json.is_string()) value = json.get_ref<const std::string&>();
        return json.is_string();
    }

    static bool read(const Json& json, bool& value) {
        if (json.is_boolean()) value = json.get<bool>();
        return json.is_boolean();
    }

    static bool read(const Json& json, double& value) {
        if (json.is_number()) value = json.get<double>();
        return json.is_number();
    }

    template <std::signed_integral Integer>
    static bool read(const Json& json, Integer& value) {
        const bool fits = json.is_number_unsigned()
                              ? std::in_range<Integer>(json.get<std::uint64_t>())
                              : json.is_number_integer() && std::in_range<Integer>(json.get<std::int64_t>());
        if (fits) value = json.get<Integer>();
        return fits;
    }

    template <class Enum>
        requires std::is_enum_v<Enum>
    static bool read(const Json& json, Enum& value) {
        const auto named = json.is_string() ? valueNamed<Enum>(json.get_ref<const std::string&>()) : std::nullopt;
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

    static bool read(const Json& json, Cell& value) {
        return json.is_array() && json.size() >= 2 && read(json[0], value.row) && read(json[1], value.col);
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
        if (json.contains("quick_s")) return read(json, value.emplace<Quick>());
        return json.contains("initial_s") && read(json, value.emplace<Fischer>());
    }

    template <class Value>
    static bool read(const Json& json, std::optional<Value>& value) {
        if (!read(json, value.emplace())) value.reset();
        return value.has_value();
    }

    template <class Item>
    static bool read(const Json& json, std::vector<Item>& items) {
        if (!json.is_array()) return false;
        items.reserve(json.size());
        for (const Json& each : json) {
            if (!read(each, items.emplace_back())) items.pop_back();
        }
        return true;
    }

    template <class Value>
    static bool read(const Json& json, std::vector<Keyed<Value>>& members) {
        if (!json.is_object()) return false;
        for (const auto& [key, each] : json.get_ref<const Json::object_t&>()) {
            if (Value value; read(each, value)) members.push_back({key, value});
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

    template <class Struct>
        requires requires(Struct& value, const FieldReader& reader) { Struct::fields(value, reader); }
    static bool read(const Json& json, Struct& value) {
        const FieldReader reader(json);
        Struct::fields(value, reader);
        return json.is_object();
    }

    const Json* object_;
};

template <class... Events>
ServerMessage readEvent(std::string_view type, const FieldReader& reader,
                        std::type_identity<std::variant<Events...>> /*events*/) {
    static constexpr std::array kTypes{Events::kType...};
    static constexpr std::array kReaders{+[](const FieldReader& fields) { return Event(fields.as<Events>()); }...};
    const auto* known = std::ranges::find(kTypes, type);
    if (known == kTypes.end()) return Ignored{};
    return kReaders.at(known - kTypes.begin())(reader);
}

template <class Fields>
Answer readAnswer(const FieldReader& reader) {
    return reader.as<Fields>();
}

template <class... Asked>
Answer readOk(const std::variant<Asked...>& request, const FieldReader& reader) {
    static constexpr std::array kReaders{&readAnswer<ReplyTo<Asked>>...};
    return kReaders.at(request.index())(reader);
}

}  // namespace

ServerMessage decodeServerMessage(std::string_view text, const FindRequest& findRequest) {
    // Parsing and destroying do not recurse, and the tree is never copied, so its depth needs no limit.
    const Json json = Json::parse(text, nullptr, false);
    const FieldReader reader(json);
    std::string type;
    reader("type", type);
    if (type != "ok" && type != "error") return readEvent(type, reader, std::type_identity<Event>{});

    std::optional<std::int64_t> id;
    reader("id", id);
    const Request* request = id ? findRequest(*id) : nullptr;
    if (request == nullptr) return Ignored{};
    return Answered{*id, type == "ok" ? readOk(*request, reader) : reader.as<Error>()};
}

}  // namespace noughts::proto
