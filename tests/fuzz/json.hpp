// nlohmann's parser as the judge of what our codec reads and writes.
#pragma once

#include <algorithm>
#include <string_view>

#include <nlohmann/json.hpp>

namespace noughts::fuzz {

using Json = nlohmann::json;

/// Discarded unless all of the text is JSON in UTF-8. The parser alone would end at a NUL.
[[nodiscard]] inline Json jsonOf(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) return Json::value_t::discarded;
    return Json::parse(text, nullptr, false);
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
