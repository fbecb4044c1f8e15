// How a handler stops early: it refuses the request, or waits for something that it has asked for.
#pragma once

#include "proto/shared/error.hpp"
#include "proto/shared/message.hpp"
#include "server/core/runtime/basics.hpp"
#include "server/core/runtime/cursor.hpp"

namespace noughts::core {

using proto::ErrorCode;

/// Ends a handler's run, with the error for the sender. Without an error, the handler waits and will be run again.
using Stop = tl::unexpected<std::optional<proto::Error>>;

/// A value that a handler needs, or else a Stop.
template <class Value = void>
using Attempt = Result<Value, std::optional<proto::Error>>;

/// What a handler returns.
using Response = Attempt<proto::Answer>;

[[nodiscard]] Stop refuse(proto::Error error);
[[nodiscard]] Stop refuse(ErrorCode code, Sentence why, proto::ErrorDetails details = {});
[[nodiscard]] Stop slowDown(Millis wait);
[[nodiscard]] proto::Error cannotStore();

/// The cursor of an earlier page, if one is given; else `bad_request`.
[[nodiscard]] Attempt<std::optional<Cursor>> parseCursor(const std::optional<std::string>& text);

template <class Value>
Value valueOf(Attempt<Value>&& attempt) {
    if constexpr (!std::is_void_v<Value>) return *std::move(attempt);
}

}  // namespace noughts::core

/// Gives the value of an Attempt, or returns its Stop from the enclosing function. GCC and Clang both have the
/// statement expressions that this needs. Use it at most once in a statement, and never inside braces that build a
/// value.
#define TRY(...)                                                   \
    __extension__({                                                \
        auto attempted = (__VA_ARGS__);                            \
        if (!attempted) return Stop(std::move(attempted.error())); \
        valueOf(std::move(attempted));                             \
    })
