#pragma once

#include "server/net/http/routes.hpp"

namespace noughts::test {

inline constexpr std::string_view kIdleMetrics = "noughts_healthy 1\n";

/// What routes see of a healthy server that is on no network and has no limits.
class IdleServer final : public net::RouteServices {
public:
    [[nodiscard]] std::optional<net::StreamedFile> takeBackup(std::string_view /*ticket*/) override { return {}; }
    [[nodiscard]] net::Health health() const override { return {}; }
    [[nodiscard]] std::string metrics() const override { return std::string(kIdleMetrics); }
    [[nodiscard]] std::vector<std::string> networkAddresses() const override { return {}; }
    [[nodiscard]] proto::Millis countQrCode() override { return {}; }
    void refusedOrigin(std::string_view /*origin*/, std::string_view /*host*/) override {}
};

}  // namespace noughts::test
