#include "client/cli/bench/stage.hpp"

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "common/games/catalogue.hpp"

namespace noughts::cli::bench {

Stage::Stage(Plan chosen) : plan(std::move(chosen)) {
    if (plan.traceFile.empty()) return;
    trace_.open(plan.traceFile);
    if (!trace_) throw Failure(fmt::format("Cannot write {}: {}.", plan.traceFile, lastError()));
    trace_ << "sent_unix_ms,latency_ms\n";
}

bool Stage::isRated() const {
    return rules::hasRatings(rules::parseVariant(plan.variant).value());
}

std::chrono::milliseconds Stage::pause() {
    return std::chrono::milliseconds(pick((2 * plan.think.count()) + 1));
}

std::size_t Stage::pick(std::size_t count) {
    return std::uniform_int_distribution<std::size_t>(0, count - 1)(random_);
}

void Stage::waited(Wait wait, Instant since) {
    if (phase != Phase::Measuring) return;
    const Milliseconds time = now() - since;
    tally.waits.at(static_cast<std::size_t>(wait)).add(time);
    if (wait != Wait::Move || !trace_.is_open()) return;
    const Milliseconds sent = std::chrono::system_clock::now().time_since_epoch() - time;
    trace_ << fmt::format("{:.3f},{:.3f}\n", sent.count(), time.count());
}

void Stage::heard(Wait wait, const Timesheet& sheet, const proto::GameMoved& moved) {
    // The computer's move is timed from the one that it answers.
    const auto found = sheet.sent.find(moved.position.ply - (wait == Wait::Computer ? 2 : 1));
    if (found != sheet.sent.end()) waited(wait, found->second);
}

void Stage::fault(const std::string& cause, const std::string& message) {
    if (phase == Phase::Ending) return;
    Trouble& trouble = tally.errors[cause];
    if (trouble.count++ == 0) trouble.first = message;
}

void Stage::failed(std::string_view request, const sdk::Error& error) {
    if (error.code == proto::ErrorCode::RateLimited) tally.limited = true;
    const bool refused = error.fate == sdk::Fate::Refused;
    fault(fmt::format("{}: {}", request, refused ? proto::nameOf(error.code) : "no answer"), error.message);
}

void Stage::lost(const sdk::Disconnected& event) {
    if (event.message.find("HTTP 429") != std::string::npos) tally.limited = true;
    fault("no connection", event.message);
}

std::shared_ptr<Timesheet> Stage::sheetOf(const std::string& gameId) {
    auto& sheet = sheets_[gameId];
    if (!sheet) sheet = std::make_shared<Timesheet>(Timesheet{gameId});
    return sheet;
}

void Stage::closeTrace() {
    if (!trace_.is_open()) return;
    trace_.close();
    if (!trace_) throw Failure(fmt::format("Cannot write all of {}. Is the disk full?", plan.traceFile));
}

}  // namespace noughts::cli::bench
