#include <type_traits>

#include <nlohmann/json.hpp>

#include "proto/client_codec.hpp"

namespace noughts::proto {

namespace {

using Json = nlohmann::json;

template <class Value>
constexpr bool kIsList = false;
template <class Item>
constexpr bool kIsList<std::vector<Item>> = true;

/// Gathers the fields that a struct lists, leaving out the empty ones.
struct FieldWriter {
    Json object = Json::object();

    [[gnu::noinline]] void put(std::string_view key, Json value) { object[key] = std::move(value); }

    void operator()(std::string_view key, const auto& value, Range /*range*/ = {}) { put(key, toJson(value)); }

    template <class Value>
    void operator()(std::string_view key, const std::optional<Value>& value, Range /*range*/ = {}) {
        if (value) put(key, toJson(*value));
    }

    void operator()(std::string_view key, Cell cell, GoingTo<const std::optional<Cell>> going) {
        const std::optional<Cell>& to = *going.to;
        put(key, to ? Json::array({cell.row, cell.col, to->row, to->col}) : toJson(cell));
    }

    template <class Value>
    static Json toJson(const Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            return nameOf(value);
        } else if constexpr (std::is_same_v<Value, Cell>) {
            return Json::array({value.row, value.col});
        } else if constexpr (kIsList<Value>) {
            Json list = Json::array();
            for (const auto& item : value) list.push_back(toJson(item));
            return list;
        } else if constexpr (std::is_same_v<Value, TimeControl>) {
            return std::visit([](const auto& kind) { return toJson(kind); }, value);
        } else if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
            return value;
        } else {
            FieldWriter writer;
            if constexpr (!std::is_empty_v<Value>) Value::fields(value, writer);
            return std::move(writer.object);
        }
    }
};

}  // namespace

std::string encodeRequest(const Request& request, std::int64_t id) {
    auto [json, type] =
        std::visit([](const auto& each) { return std::pair(FieldWriter::toJson(each), each.kType); }, request);
    json["type"] = type;
    json["id"] = id;
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace noughts::proto
