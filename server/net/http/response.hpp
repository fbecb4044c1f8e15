// HTTP responses, each with the headers that keep a browser safe.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "proto/shared/message.hpp"

namespace noughts::net {

inline constexpr std::string_view kJsonType = "application/json; charset=utf-8";

/// The Content-Security-Policy of a response that loads and runs nothing.
inline constexpr std::string_view kStrictestPolicy = "default-src 'none'; frame-ancestors 'none'";

struct HttpResponse {
    unsigned status = 200;
    std::vector<std::pair<std::string_view, std::string>> headers;
    std::string body;

    /// This response with one more header.
    [[nodiscard]] HttpResponse with(std::string_view name, std::string_view value) &&;
};

/// `policy` is the Content-Security-Policy.
[[nodiscard]] HttpResponse makeResponse(unsigned status, std::string_view type, std::string body,
                                        std::string_view caching = "no-store",
                                        std::string_view policy = kStrictestPolicy);

/// A file to be saved, which nobody may cache. `name` needs no escaping.
[[nodiscard]] HttpResponse attachment(std::string_view type, const std::string& name, std::string body = {});

[[nodiscard]] HttpResponse textResponse(unsigned status, std::string_view sentence);

/// The core's answer, with the status that fits an error's code.
[[nodiscard]] HttpResponse jsonResponse(const proto::Answer& answer);

[[nodiscard]] std::string escapedForHtml(std::string_view text);

}  // namespace noughts::net
