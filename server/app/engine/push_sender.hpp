#pragma once

#include <atomic>
#include <deque>
#include <filesystem>
#include <functional>

#include "server/app/monitoring/metrics.hpp"
#include "server/core/push/jobs.hpp"
#include "server/core/push/records.hpp"
#include "server/core/settings.hpp"
#include "server/net/push/client.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::app {

/// Sends the core's notifications, and tries again where that may help. Apart from send() and counts(), it runs on the
/// client's thread. What still waits when it is destroyed is lost.
class PushSender {
public:
    /// `expired` is called on that thread, with an endpoint that its push service no longer knows.
    PushSender(const std::filesystem::path& database, core::PushSettings settings,
               std::function<void(std::string)> expired);

    void send(core::PushJob job);
    [[nodiscard]] PushCounts counts() const;

private:
    /// One message on its way to one browser.
    struct Delivery {
        core::PushJob job;
        core::Digest token{};
        int attempts = 0;
    };

    void fanOut(const core::PushJob& job);
    void startWaiting();
    void attempt(Delivery delivery);
    void answered(Delivery delivery, const std::string& endpoint, const std::string& host,
                  const net::PushResponse& response);
    [[nodiscard]] std::vector<core::PushSubscriptionRow> subscriptionsOf(core::AccountId account);
    void fail(const std::string& why);

    core::PushSettings settings_;
    std::function<void(std::string)> expired_;
    store::Database database_;
    core::Digest databaseKey_;
    std::optional<push::KeyPair> key_;  ///< Made for the first message.
    std::deque<Delivery> waiting_;
    std::size_t sending_ = 0;
    std::size_t resting_ = 0;  ///< Between two attempts.
    Stopwatch::time_point nextWarning_;
    std::atomic<std::size_t> unread_ = 0;  ///< Jobs whose subscriptions have not been read yet.
    std::atomic<std::int64_t> sent_ = 0;
    std::atomic<std::int64_t> failed_ = 0;
    std::atomic<std::int64_t> gone_ = 0;
    std::atomic<std::int64_t> retries_ = 0;
    net::PushClient client_;  ///< Last, so that its thread has ended before what it uses is destroyed.
};

}  // namespace noughts::app
