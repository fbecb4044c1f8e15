#include "client/cli/bench/context.hpp"

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "common/games/catalogue.hpp"

namespace noughts::cli::bench {

Context::Context(Plan chosen) : plan(std::move(chosen)) {
    if (plan.traceFile.empty()) return;
    trace_.open(plan.traceFile);
    if (!trace_) throw Failure(fmt::format("Cannot write {}: {}.", plan.traceFile, lastError()));
    trace_ << "sent_unix_ms,latency_ms\n";
}

bool Context::isRated() const {
    return rules::hasRatings(rules::parseVariant(plan.variant).value());
}

std::chrono::milliseconds Context::pause() {
    return std::chrono::milliseconds(pick((2 * plan.think.count()) + 1));
}

std::size_t Context::pick(std::size_t count) {
    return std::uniform_int_distribution<std::size_t>(0, count - 1)(random_);
}

void Context::waited(Wait wait, Instant since) {
    if (phase != Phase::Measuring) return;
    const Milliseconds time = now() - since;
    tally.waits.at(static_cast<std::size_t>(wait)).add(time);
    if (wait != Wait::Move || !trace_.is_open()) return;
    const Milliseconds sent = std::chrono::system_clock::now().time_since_epoch() - time;
    trace_ << fmt::format("{:.3f},{:.3f}\n", sent.count(), time.count());
}

void Context::heard(Wait wait, const MoveTimes& times, const proto::GameMoved& moved) {
    // The computer's move is timed from the one that it answers.
    const auto found = times.sent.find(moved.position.ply - (wait == Wait::Computer ? 2 : 1));
    if (found != times.sent.end()) waited(wait, found->second);
}

void Context::fault(const std::string& cause, const std::string& message) {
    if (phase == Phase::Ending) return;
    ErrorCount& errorCount = tally.errors[cause];
    if (errorCount.count++ == 0) errorCount.first = message;
}

void Context::failed(std::string_view request, const sdk::Error& error) {
    if (error.code == proto::ErrorCode::RateLimited) tally.limited = true;
    const bool refused = error.fate == sdk::Fate::Refused;
    fault(fmt::format("{}: {}", request, refused ? proto::nameOf(error.code) : "no answer"), error.message);
}

void Context::lost(const sdk::Disconnected& event) {
    if (event.message.find("HTTP 429") != std::string::npos) tally.limited = true;
    fault("no connection", event.message);
}

std::shared_ptr<MoveTimes> Context::timesOf(const std::string& gameId) {
    auto& times = timesByGame_[gameId];
    if (!times) times = std::make_shared<MoveTimes>(MoveTimes{gameId});
    return times;
}

void Context::closeTrace() {
    if (!trace_.is_open()) return;
    trace_.close();
    if (!trace_) throw Failure(fmt::format("Cannot write all of {}. Is the disk full?", plan.traceFile));
}

}  // namespace noughts::cli::bench
