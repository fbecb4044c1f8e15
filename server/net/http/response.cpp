#include "server/net/http/response.hpp"

#include <fmt/core.h>

#include "proto/codec/server.hpp"

namespace noughts::net {

namespace {

unsigned statusOf(proto::ErrorCode code) {
    switch (code) {
        case proto::ErrorCode::NotSignedIn:
            return 401;
        case proto::ErrorCode::Forbidden:
            return 403;
        case proto::ErrorCode::NotFound:
            return 404;
        case proto::ErrorCode::RateLimited:
            return 429;
        case proto::ErrorCode::Unavailable:
            return 503;
        default:
            return 400;
    }
}

}  // namespace

HttpResponse HttpResponse::with(std::string_view name, std::string_view value) && {
    headers.emplace_back(name, value);
    return std::move(*this);
}

HttpResponse makeResponse(unsigned status, std::string_view type, std::string body, std::string_view caching,
                          std::string_view policy) {
    return {status,
            {{"Content-Type", std::string(type)},
             {"Cache-Control", std::string(caching)},
             {"Content-Security-Policy", std::string(policy)},
             {"Permissions-Policy", "camera=(), geolocation=(), microphone=()"},
             {"Referrer-Policy", "no-referrer"},
             {"X-Content-Type-Options", "nosniff"},
             {"X-Frame-Options", "DENY"}},
            std::move(body)};
}

HttpResponse attachment(std::string_view type, const std::string& name, std::string body) {
    return makeResponse(200, type, std::move(body)).with("Content-Disposition", "attachment; filename=\"" + name + '"');
}

HttpResponse textResponse(unsigned status, std::string_view sentence) {
    return makeResponse(status, "text/plain; charset=utf-8", std::string(sentence) + '\n');
}

HttpResponse jsonResponse(const proto::Answer& answer) {
    std::string body;
    proto::encodeBody(answer, body);
    const auto* error = answer.as<proto::Error>();
    auto result = makeResponse(error != nullptr ? statusOf(error->code) : 200, kJsonType, std::move(body));
    if (result.status == 401) result.headers.emplace_back("WWW-Authenticate", "Bearer");
    if (error != nullptr && error->retryAfter) {
        result.headers.emplace_back(
            "Retry-After", std::to_string(std::chrono::ceil<std::chrono::seconds>(*error->retryAfter).count()));
    }
    return result;
}

std::string escapedForHtml(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        const bool special = std::string_view("&<>\"'").find(character) != std::string_view::npos;
        escaped += special ? fmt::format("&#{};", static_cast<int>(character)) : std::string(1, character);
    }
    return escaped;
}

}  // namespace noughts::net
