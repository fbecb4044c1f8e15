#include "server/app/engine/push_sender.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "server/app/engine/core_loop.hpp"
#include "server/store/games/games.hpp"
#include "server/store/push/subscriptions.hpp"

namespace noughts::app {

namespace {

constexpr std::size_t kPushesWaiting = 10'000;
constexpr std::size_t kPushesAtOnce = 16;
constexpr int kPushAttempts = 6;
constexpr std::chrono::hours kLongestPushRest{1};

/// 1 s after the first attempt, and four times as long after each further one.
std::chrono::seconds restAfter(int attempts) {
    return std::chrono::seconds(std::int64_t{1} << (2 * (attempts - 1)));
}

}  // namespace

PushSender::PushSender(const std::filesystem::path& database, core::PushSettings settings,
                       std::function<void(std::string)> expired)
    : settings_(std::move(settings)),
      expired_(std::move(expired)),
      database_(database, store::Access::ReadOnly),
      databaseKey_(store::readGameIdKey(database_)) {}

void PushSender::send(core::PushJob job) {
    if (unread_ >= kPushesWaiting) {
        ++failed_;
        return;
    }
    ++unread_;
    client_.run([this, taken = std::move(job)] {
        --unread_;
        fanOut(taken);
    });
}

PushCounts PushSender::counts() const {
    return {.sent = sent_, .failed = failed_, .expired = gone_, .retries = retries_};
}

void PushSender::fanOut(const core::PushJob& job) {
    for (const core::PushSubscriptionRow& row : subscriptionsOf(job.account)) {
        if (waiting_.size() + resting_ < kPushesWaiting) {
            waiting_.push_back({job, row.token});
        } else {
            fail("too many are waiting");
        }
    }
    startWaiting();
}

void PushSender::startWaiting() {
    while (sending_ < kPushesAtOnce && !waiting_.empty()) {
        Delivery next = std::move(waiting_.front());
        waiting_.pop_front();
        attempt(std::move(next));
    }
}

void PushSender::attempt(Delivery delivery) {
    // It is read again for each attempt, as the player may have signed out meanwhile.
    const auto rows = subscriptionsOf(delivery.job.account);
    const auto row = std::ranges::find(rows, delivery.token, &core::PushSubscriptionRow::token);
    if (row == rows.end()) return;
    const auto& [endpoint, p256dh, auth] = row->subscription;
    const auto to = push::allowedEndpoint(endpoint, settings_.services);
    if (!to) return fail("its push service is no longer allowed");
    const auto keys = push::parseKeys(p256dh, auth);
    auto contact = push::parseEndpoint(settings_.contact);
    if (!contact) contact = push::parseEndpoint(row->site);
    if (!keys || !contact) return fail("its subscription is damaged");
    if (!key_) key_ = core::vapidKeyOf(databaseKey_);

    ++sending_;
    ++delivery.attempts;
    push::Request request = push::requestFor(delivery.job.message, *to, *keys, *key_, *contact, now().date);
    client_.post(std::move(request), [this, sent = std::move(delivery), address = row->subscription.endpoint,
                                      host = to->host](const net::PushResponse& response) {
        --sending_;
        answered(sent, address, host, response);
        startWaiting();
    });
}

void PushSender::answered(Delivery delivery, const std::string& endpoint, const std::string& host,
                          const net::PushResponse& response) {
    const unsigned status = response.status;
    if (status / 100 == 2) {
        ++sent_;
        return;
    }
    if (status == 404 || status == 410) {
        expired_(endpoint);
        ++gone_;
        return;
    }
    const core::Timestamp date = now().date;
    const auto rest = std::max(restAfter(delivery.attempts), push::parseRetryAfter(response.retryAfter, date));
    const bool mayPass = status == 0 || status == 429 || status / 100 == 5;
    if (!mayPass || delivery.attempts == kPushAttempts || rest > kLongestPushRest ||
        date + rest >= delivery.job.message.expiresAt) {
        return fail(status == 0 ? fmt::format("{}: {}", host, response.failure)
                                : fmt::format("{} answered {}", host, status));
    }
    ++retries_;
    ++resting_;
    client_.runAfter(rest, [this, again = std::move(delivery)] {
        --resting_;
        waiting_.push_back(again);
        startWaiting();
    });
}

std::vector<core::PushSubscriptionRow> PushSender::subscriptionsOf(core::AccountId account) {
    try {
        return store::readPushSubscriptions(database_, account);
    } catch (const store::StoreError& error) {
        fail(error.what());
        return {};
    }
}

void PushSender::fail(const std::string& why) {
    if (Stopwatch::now() >= nextWarning_) {
        nextWarning_ = Stopwatch::now() + std::chrono::minutes(1);
        spdlog::warn("a notification was not sent: " + why);
    }
    ++failed_;
}

}  // namespace noughts::app
