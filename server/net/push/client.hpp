#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "server/push/message.hpp"

namespace noughts::net {

struct PushResponse {
    unsigned status = 0;  ///< 0 if none came.
    std::string retryAfter;
    std::string failure;  ///< Why none came.
};

/// An https client on a thread of its own, on which all its callbacks run. They must not throw. It verifies
/// certificates against the system's, follows no redirect, and reads only the head of a response.
class PushClient {
public:
    /// For a whole request, from looking up the host to the response.
    static constexpr std::chrono::seconds kTimeout{10};

    PushClient();
    /// Drops all that is unfinished.
    ~PushClient();
    PushClient(const PushClient&) = delete;
    PushClient& operator=(const PushClient&) = delete;

    /// Any thread may call this.
    void run(std::function<void()> work);

    /// Only callbacks may call these.
    void runAfter(std::chrono::seconds wait, std::function<void()> work);
    void post(push::Request request, std::function<void(const PushResponse&)> done);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace noughts::net
