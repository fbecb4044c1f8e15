#include "server/core/dispatch.hpp"

#include "proto/messages.hpp"
#include "server/core/admission.hpp"
#include "server/core/secrets.hpp"

namespace noughts::core {

namespace {

/// Lets the token of an HTTP request stand for a sign-in, as far as reading goes.
Step<void> findViewer(Call& call, const std::string& bearer) {
    if (bearer.empty()) return {};
    const auto holder = call.tokenHolder(digestOf(bearer));
    if (!holder) return stop(holder.error());
    if (*holder != nullptr && !whyShutOut(call.world, **holder)) call.viewer = *holder;
    return {};
}

Step<void> checkAccess(const Call& call, proto::Access access) {
    if (access == proto::Access::Visitors) return {};
    if (access == proto::Access::Admins && call.connection.isOperator) return {};
    const Account* sender = call.connection.account;
    if (sender == nullptr) {
        return stop(refusal(ErrorCode::NotSignedIn, call.world.settings.server.guests
                                                        ? "Sign in first, as a guest if you like."
                                                        : "Sign in first."));
    }
    if (access == proto::Access::Admins && !sender->row.admin)
        return stop(refusal(ErrorCode::Forbidden, "Only an admin of this server can do that."));
    return {};
}

}  // namespace

/// Declares the request's handler and calls it. So no header lists the handlers, and a missing one is a link error.
template <class Asked>
Handled runHandler(Call& call, const Asked& request) {
    Handled handle(Call&, const Asked&);
    return handle(call, request);
}

Handled dispatch(Call& call, const proto::Request& request, const std::string& bearer) {
    const proto::Policy& policy = request.type().policy;
    if (auto found = findViewer(call, bearer); !found) return found.error();
    if (auto allowed = checkAccess(call, policy.access); !allowed) return allowed.error();
    if (auto allowed = policy.listsOthers ? checkMayBrowse(call) : Step<void>(); !allowed) return allowed.error();
    if (!policy.needsNoWrite && !call.world.isWritable()) return cannotStore();
    return proto::visit<Handled>(proto::Requests{}, request, [&](const auto& each) { return runHandler(call, each); });
}

}  // namespace noughts::core
