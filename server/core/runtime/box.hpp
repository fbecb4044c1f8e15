// How a feature's records, keys and jobs pass through code that does not know their types.
#pragma once

#include <any>
#include <array>
#include <cstddef>
#include <new>

#include "proto/shared/message.hpp"

namespace noughts::core {

/// Holds one struct or enum of any type. Unlike std::any, it needs no allocation for a small row of plain numbers.
/// `Purpose` keeps boxes for different uses apart.
template <class Purpose>
class Box {
    static constexpr std::size_t kInlineBytes = 72;

public:
    template <class Value>
    static constexpr bool kFitsInline =
        std::is_trivially_copyable_v<Value> && sizeof(Value) <= kInlineBytes && alignof(Value) <= alignof(void*);

    template <class Value>
        requires std::is_aggregate_v<Value> || std::is_enum_v<Value>
    Box(Value value) : type_(&typeTag<Value>) {  // NOLINT(google-explicit-constructor): it stands for its value.
        if constexpr (kFitsInline<Value>) {
            ::new (bytes_.data()) Value(value);
        } else {
            large_ = std::move(value);
        }
    }

    /// Equal for boxes that hold the same type.
    [[nodiscard]] const void* type() const { return type_; }

    /// The value if it is a `Value`, and else null.
    template <class Value>
    [[nodiscard]] const Value* as() const {
        if (type_ != &typeTag<Value>) return nullptr;
        if constexpr (kFitsInline<Value>) return std::launder(reinterpret_cast<const Value*>(bytes_.data()));
        return std::any_cast<Value>(&large_);
    }

private:
    template <class Value>
    static inline char typeTag = 0;

    const void* type_;
    std::any large_;
    alignas(void*) std::array<std::byte, kInlineBytes> bytes_{};
};

/// Calls `use` with the value in the box. It must take every type in the list, and the value's type must be there.
template <class... Values, class Purpose>
void unbox(proto::List<Values...> /*types*/, const auto& use, const Box<Purpose>& box) {
    const auto useIf = [&](const auto* value) {
        if (value != nullptr) use(*value);
        return value != nullptr;
    };
    invariant((useIf(box.template as<Values>()) || ...), "every record, key, query and job is in its feature's list");
}

}  // namespace noughts::core
