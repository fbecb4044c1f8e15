// From text to a JSON value, or to what is wrong with the text.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <boost/json/value.hpp>

#include "common/basics.hpp"

namespace noughts::proto {

struct SyntaxError {
    boost::json::error_code code;
    std::size_t offset = 0;  ///< The bytes before the fault.
};

/// The one JSON value that `text` is. The outermost value has depth 1.
[[nodiscard]] Result<boost::json::value, SyntaxError> parseJson(std::string_view text, int maxDepth,
                                                                boost::json::storage_ptr memory = {});

/// The member of this name. Null if there is none, if it is null, or if `object` is no object.
[[nodiscard]] inline const boost::json::value* memberOf(const boost::json::value& object, std::string_view key) {
    const auto* found = object.is_object() ? object.get_object().if_contains(key) : nullptr;
    return found == nullptr || found->is_null() ? nullptr : found;
}

/// What is told to the sender of a request that is no JSON, or is over a limit of the parser.
struct Complaint {
    boost::json::value id;  ///< Null unless the request has an `id` that can be read all the same.
    std::string message;
};

[[nodiscard]] Complaint complaintAbout(std::string_view request, const SyntaxError& error);

}  // namespace noughts::proto
