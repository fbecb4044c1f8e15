// Reads a reply that another process has encoded. Its id is 0.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "proto/codec/client.hpp"
#include "proto/shared/error.hpp"

namespace noughts::net {

/// The answer that `reply` gives to `request`. Text that is no such reply gives `unavailable`.
[[nodiscard]] inline proto::Answer answerIn(std::string_view reply, const proto::Request& request) {
    auto message = proto::decodeServerMessage(reply, [&](std::int64_t) { return &request; });
    auto* answered = std::get_if<proto::Answered>(&message);
    if (answered == nullptr)
        return proto::Error{proto::ErrorCode::Unavailable, proto::forOperator("The leader's answer was unreadable.")};
    // A later release's code would have no HTTP status.
    auto* error = answered->answer.as<proto::Error>();
    if (error != nullptr && error->code == proto::kUnknown<proto::ErrorCode>)
        error->code = proto::ErrorCode::BadRequest;
    return std::move(answered->answer);
}

/// The fields of an `ok` as an object, exactly as they were written. Decoding could round a fraction's last digit, and
/// would drop a later release's fields.
[[nodiscard]] inline std::optional<std::string> fieldsOfOk(std::string_view reply) {
    constexpr std::string_view kStart = R"({"type":"ok","id":0,)";
    if (!reply.starts_with(kStart)) return std::nullopt;
    return std::string("{").append(reply.substr(kStart.size()));
}

}  // namespace noughts::net
