// From a client's text to a JSON value, or to what is wrong with it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <boost/json/value.hpp>

namespace noughts::proto {

/// Empty unless `text` is one JSON value, within the limits on nesting and on numbers.
[[nodiscard]] std::optional<boost::json::value> parseJson(std::string_view text, boost::json::storage_ptr memory = {});

struct SyntaxError {
    std::string id;  ///< As JSON, if the request's id comes before the fault.
    std::string message;
};

/// For text that parseJson() has refused.
[[nodiscard]] SyntaxError explainSyntaxError(std::string_view text);

}  // namespace noughts::proto
