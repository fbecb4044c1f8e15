// A request to the module. It is not JSON, because a parser for that would be a large part of the download.
#pragma once

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "common/basics.hpp"
#include "proto/shared/error.hpp"

namespace noughts::device {

/// A value, or the error that the page gets in its place.
template <class Value>
using Checked = Result<Value, proto::Error>;

/// Reads text such as `do=move variant=classic moves=1,1;0,0 ply=2 move=0,2`, which must outlive it.
class Fields {
public:
    explicit Fields(std::string_view request);

    /// Empty if the field is left out.
    [[nodiscard]] std::string_view text(std::string_view key) const;

    /// Each of these gives nothing for a field that is left out, and notes one that it cannot read as a fault.
    [[nodiscard]] std::optional<int> number(std::string_view key);
    [[nodiscard]] std::vector<int> numbers(std::string_view key);
    [[nodiscard]] std::vector<Move> moves(std::string_view key);

    template <class Enum>
    [[nodiscard]] std::optional<Enum> named(std::string_view key) {
        return noted(key, proto::valueNamed<Enum>(text(key)));
    }

    /// The error for the last field that could not be read, if there is one.
    [[nodiscard]] const std::optional<proto::Error>& fault() const { return fault_; }

    /// Notes that a field is wrong, or is missing although it is needed.
    void blame(std::string_view key);

private:
    template <class Value>
    std::optional<Value> noted(std::string_view key, std::optional<Value> value) {
        if (!value && !text(key).empty()) blame(key);
        return value;
    }

    std::vector<std::string_view> words_;
    std::optional<proto::Error> fault_;
};

}  // namespace noughts::device
