// nlohmann's parser as the judge of what our codec reads and writes.
#pragma once

#include <algorithm>
#include <string_view>
#include <tuple>

#include <nlohmann/json.hpp>

namespace noughts::fuzz {

using Json = nlohmann::json;

/// Discarded unless all of the text is JSON in UTF-8. The parser alone would end at a NUL.
[[nodiscard]] inline Json jsonOf(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) return Json::value_t::discarded;
    return Json::parse(text, nullptr, false);
}

/// Whether the text may have a number beyond the range of a double. JSON lets each parser set its own limits there.
[[nodiscard]] inline bool hasExtremeNumber(std::string_view text) {
    for (auto at = text.find_first_of("eE"); at != std::string_view::npos; at = text.find_first_of("eE", at + 1)) {
        const std::string_view exponent = text.substr(at + 1, 10);
        if (exponent.size() == 10 && exponent.find_first_not_of("+-0123456789") == std::string_view::npos) return true;
    }
    try {
        std::ignore = Json::parse(text);
        return false;
    } catch (const Json::exception& error) {
        return dynamic_cast<const Json::out_of_range*>(&error) != nullptr;
    }
}

/// Of JSON text, where the outermost value is 1. A member that a later one of its name replaces counts too.
[[nodiscard]] inline int depthOf(std::string_view text) {
    int deepest = 0;
    std::ignore = Json::parse(text, [&](int depth, Json::parse_event_t event, const Json& /*value*/) {
        if (event == Json::parse_event_t::object_start || event == Json::parse_event_t::array_start) {
            deepest = std::max(deepest, depth + 1);
        }
        return true;
    });
    return deepest;
}

/// Whether `whole` is `part`, perhaps with more members in its objects. An integer is no float here.
[[nodiscard]] inline bool isPartOf(const Json& part, const Json& whole) {
    if (part.is_array()) return whole.is_array() && std::ranges::equal(part, whole, isPartOf);
    if (!part.is_object()) return part == whole && part.is_number_float() == whole.is_number_float();
    const auto& members = part.get_ref<const Json::object_t&>();
    return whole.is_object() && std::ranges::all_of(members, [&](const auto& member) {
               return whole.contains(member.first) && isPartOf(member.second, whole[member.first]);
           });
}

}  // namespace noughts::fuzz
