#pragma once

#include "server/core/runtime/requests.hpp"
#include "server/core/service/features.hpp"

namespace noughts::core {

/// Runs each request's handler, if the request's policy lets the sender ask this now.
///
/// A handler is a function `Response handle(Games&, Call&, const proto::GameMove&)` in this namespace, whose first
/// parameter is its feature. No header declares it, and a missing one is a link error.
class FeatureDispatcher final : public Dispatcher {
public:
    explicit FeatureDispatcher(Features& features) : features_(features) {}

    [[nodiscard]] Response dispatch(const Run& run, const proto::Request& request, const std::string& bearer) override;

private:
    Features& features_;
};

}  // namespace noughts::core
