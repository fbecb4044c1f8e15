#include "server/app/engine.hpp"

#include <algorithm>
#include <exception>
#include <future>

#include <sodium.h>
#include <spdlog/spdlog.h>
#include <boost/asio/post.hpp>

#include "server/app/painter.hpp"
#include "server/app/passwords.hpp"
#include "server/core/limits.hpp"
#include "server/core/puzzles.hpp"
#include "server/core/secrets.hpp"
#include "server/store/long_read.hpp"

namespace noughts::app {

namespace {

using namespace std::chrono_literals;

constexpr std::size_t kPicturesWaiting = 64;
constexpr auto kTidyingAtRest = 1000ms;
constexpr auto kBetweenPortions = 10ms;

core::Now now() {
    // Unlike the steady clock, this one goes on while a laptop sleeps, so the core sees that as a freeze.
    timespec sinceBoot{};
    ::clock_gettime(CLOCK_BOOTTIME, &sinceBoot);
    const auto time = std::chrono::seconds(sinceBoot.tv_sec) + std::chrono::nanoseconds(sinceBoot.tv_nsec);
    return {core::Instant(std::chrono::floor<core::Millis>(time)),
            std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
}

/// For hashing, and as many for thinking. One core is left for moves, and each thread takes up to 19 MiB.
unsigned workerThreads() {
    return std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1;
}

}  // namespace

Engine::Engine(boost::asio::io_context& io, net::Gateway* gateway, const std::filesystem::path& database,
               core::Settings settings, const std::filesystem::path& backups)
    : io_(&io),
      gateway_(gateway),
      settings_(std::move(settings)),
      database_(database),
      writer_(database, backups),
      startupReader_(database),
      loadReader_(database),
      archive_(database),
      thinker_(workerThreads()),
      stalls_(gateway),
      alarm_(io),
      probeAlarm_(io),
      tidyAlarm_(io),
      writing_("write", 1, 0),
      loading_("load", 1, 0),
      browsing_("browse", 1, 5),
      hashing_("hash", workerThreads(), 10),
      thinking_("think", workerThreads(), 10),
      puzzling_("puzzle", 1, 5),
      reviewing_("review", 1, 10),
      drawing_("draw", 1, 10) {
    core::Digest seed{};
    randombytes_buf(seed.data(), seed.size());
    core::Random random(seed);
    settings_.setupCode = core::grouped(core::newCode(random, core::kRecoveryCodeLength));
    settings_.setupCodeExpiresAt = now().date + core::limits::kSetupCodeLife;
    settings_.serving = gateway != nullptr;
    bool isCopy = false;
    if (settings_.serving) tryWriting([&] { isCopy = writer_.adoptIfCopied(database); });
    if (isCopy) {
        spdlog::warn(
            "the database has been copied since a server last ran on it; if that server was running, this copy lacks "
            "its latest changes, so use a backup instead");
    }
    startCore();
}

void Engine::operate(proto::Request request, std::function<void(proto::Answer)> done) {
    if (draining_) return;
    const core::ConnectionId id{++lastOperation_};
    operations_.emplace(id, std::move(done));
    core_->operatorConnected(id);
    std::ignore = core_->request(id, {{"0"}, std::move(request)}, now());
    pumpSoon();
}

std::optional<std::string> Engine::setupCode() const {
    return core_->needsFirstAdmin() ? std::optional(settings_.setupCode) : std::nullopt;
}

void Engine::setReachable(bool reachable) {
    settings_.reachable = reachable;
    core_->setReachable(reachable, now());
    pumpSoon();
}

void Engine::startCore() {
    ++generation_;
    pictureTakers_.clear();
    randombytes_buf(settings_.seed.data(), settings_.seed.size());
    core_.reset();
    auto startup = startupReader_.startup();
    core_ = std::make_unique<core::Service>(settings_, std::move(startup), now());
    if (settings_.serving) tidyAfter(kTidyingAtRest);
    pumpSoon();
}

void Engine::drain(std::function<void()> done) {
    core_->stopping(now());
    draining_ = true;
    thinker_.stop();
    drained_ = std::move(done);
    pumpSoon();
}

void Engine::opened(core::ConnectionId connection, std::string address) {
    core_->connected(connection, std::move(address), now());
    pumpSoon();
}

bool Engine::received(core::ConnectionId connection, proto::Decoded&& request) {
    if (draining_) return false;
    metrics_.received(connection, request);
    pumpSoon();
    return core_->request(connection, std::move(request), now());
}

void Engine::closed(core::ConnectionId connection) {
    if (draining_) return;
    metrics_.closed(connection);
    core_->disconnected(connection, now());
    pumpSoon();
}

void Engine::measured(core::ConnectionId connection, core::Millis roundTrip) {
    if (draining_) return;
    core_->measured(connection, roundTrip, now());
    pumpSoon();
}

net::Health Engine::health() const {
    return settings_.writable ? stalls_.health() : net::Health{false, "Changes cannot be stored."};
}

std::string Engine::metrics() const {
    return metrics_.text(census(), *gateway_, health().canStore, dataHealth_.report());
}

bool Engine::draw(const proto::Game& game, net::PictureFormat format, std::function<void(std::string)> done) {
    if (pictureTakers_.size() >= kPicturesWaiting) return false;
    // `done` holds a session, which must end on this thread.
    pictureTakers_.push_back(std::move(done));
    runOn(drawing_, [this, game, format] {
        return [this, bytes = paint(game, format)]() mutable {
            pictureTakers_.front()(std::move(bytes));
            pictureTakers_.pop_front();
        };
    });
    return true;
}

void Engine::runOn(Pool& pool, std::function<std::function<void()>()> work) {
    pool.submit([this, generation = generation_, work = std::move(work)] {
        std::function<void()> then;
        try {
            then = work();
        } catch (...) {
            boost::asio::post(*io_, [error = std::current_exception()] { std::rethrow_exception(error); });
            return;
        }
        boost::asio::post(*io_, [this, generation, then = std::move(then)] {
            if (generation != generation_) return;
            then();
            pump();
        });
    });
}

void Engine::runJob(Pool& pool, const auto& work, const auto& report) {
    runOn(pool, [this, work, report] {
        return [this, report, result = work()]() mutable {
            if (!draining_) report(std::move(result));
        };
    });
}

template <class Read>
Result<std::invoke_result_t<Read>, proto::Error> Engine::tryReading(const Read& read) {
    try {
        return read();
    } catch (const store::StoreError& error) {
        if (!error.isDamage()) throw;
        dataHealth_.foundDamage(error.what());
        return tl::unexpected(
            proto::Error{.code = proto::ErrorCode::Unavailable,
                         .message = "This part of the server's data is damaged. Its admin has been told.",
                         .retryAfter = 1min});
    }
}

std::optional<store::StoreError> Engine::tryWriting(const std::function<void()>& write) {
    try {
        write();
        return std::nullopt;
    } catch (const store::StoreError& error) {
        if (!error.isDamage() && !error.isRefusedWrite()) throw;
        if (error.isDamage()) dataHealth_.foundDamage(error.what());
        return error;
    }
}

void Engine::letLogCatchUp() {
    if (store::logSizeOf(database_) <= store::kUsualLogSize) return;
    const auto checkpoint =
        std::make_shared<std::packaged_task<void()>>([this] { tryWriting([&] { writer_.checkpoint(); }); });
    auto done = checkpoint->get_future();
    writing_.submit([checkpoint] { (*checkpoint)(); });
    done.get();
}

void Engine::start(const core::LoadJob& job) {
    runJob(
        loading_, [this, job] { return tryReading([&] { return loadReader_.load(job.key); }); },
        [this, job](Result<core::Loaded, proto::Error> found) {
            if (found) {
                core_->loaded(job.key, std::move(*found), now());
            } else {
                core_->loadFailed(job.key, found.error(), now());
            }
        });
}

void Engine::start(const core::BrowseJob& job) {
    runJob(
        browsing_,
        [this, job]() -> proto::Answer {
            letLogCatchUp();
            auto found = tryReading([&] { return archive_.answer(job.question); });
            if (!found) return found.error();
            if (auto* figures = found->as<proto::Figures>()) {
                const DataHealth::Report report = dataHealth_.report();
                if (report.backupAge) figures->backupAgeS = report.backupAge->count();
                figures->problems = report.problems();
            }
            return std::move(*found);
        },
        [this, to = job.connection](proto::Answer answer) { core_->browsed(to, std::move(answer), now()); });
}

void Engine::start(const core::PasswordJob& job) {
    runJob(
        hashing_, [job] { return runPasswordJob(job); },
        [this, to = job.connection](core::PasswordVerdict verdict) { core_->hashed(to, std::move(verdict), now()); });
}

void Engine::start(const core::ThinkJob& job) {
    runJob(
        thinking_, [this, job, queuedAt = thinker_.expect()] { return thinker_.move(job, queuedAt); },
        [this, job](Cell move) { core_->thought(job, move, now()); });
}

void Engine::start(const core::HintJob& job) {
    const auto report = [this, to = job.connection](const proto::Hint& hint) { core_->hinted(to, hint, now()); };
    if (const rules::Missile* puzzle = job.thinking.position.puzzle()) {
        runJob(puzzling_, [position = *puzzle] { return core::hintFor(position); }, report);
    } else {
        runJob(
            thinking_, [this, job, queuedAt = thinker_.expect()] { return thinker_.hint(job.thinking, queuedAt); },
            report);
    }
}

void Engine::start(const core::PuzzleJob& job) {
    runJob(
        puzzling_, [job] { return ai::missile::generate(job.seed, job.difficulty); },
        [this, to = job.connection](const ai::missile::Generated& puzzle) { core_->generated(to, puzzle, now()); });
}

void Engine::start(const core::ReviewJob& job) {
    // Only draining leaves a review unfinished.
    runJob(
        reviewing_, [this, job] { return thinker_.review(job); },
        [this, to = job.connection](std::optional<proto::Review> review) {
            core_->reviewed(to, std::move(review).value(), now());
        });
}

void Engine::pumpSoon() {
    if (std::exchange(pumpPosted_, true)) return;
    boost::asio::post(*io_, [this] {
        pumpPosted_ = false;
        pump();
    });
}

void Engine::pump() {
    core::Gate& gate = core_->gate();
    commitWhenDue();
    stalls_.waitingForDisk(core_->waitForDisk());
    for (const core::Output* output = nullptr; (output = gate.peek()) != nullptr; gate.pop()) carry(*output);
    if (gateway_ != nullptr) gateway_->flush();
    metrics_.flushed();
    if (!draining_) {
        setAlarm();
    } else if (gate.settled() && drained_) {
        std::exchange(drained_, {})();
    }
}

void Engine::carry(const core::Output& output) {
    std::visit(Overloaded{[](std::monostate) {}, [&](const core::Answering& answering) { answer(answering); },
                          [&](const core::Announcing& announcing) {
                              if (gateway_ != nullptr) gateway_->send(announcing.to, announcing.event);
                          },
                          [&](const core::Resuming& resuming) {
                              if (gateway_ != nullptr) gateway_->resume(resuming.connection);
                          },
                          [&](const core::Measuring& measuring) { gateway_->measure(measuring.connection); },
                          [&](const core::Stall& stall) {
                              stalls_.ended(stall);
                              metrics_.stalled(stall);
                          },
                          [&](const core::QueueWait& wait) { metrics_.waitedInQueue(wait.time); },
                          [](const core::LogLine& line) {
                              const auto usual = line.debug ? spdlog::level::debug : spdlog::level::info;
                              spdlog::log(line.warning ? spdlog::level::warn : usual, line.text);
                          },
                          [&](const auto& job) { start(job); }},
               output);
}

void Engine::answer(const core::Answering& answering) {
    auto operation = operations_.extract(answering.to);
    if (operation.empty()) {
        metrics_.answered(answering.to, answering.reply);
        return gateway_->send(answering.to, answering.reply);
    }
    // The core must not be entered while its gate is being emptied.
    boost::asio::post(*io_, [this, generation = generation_, id = answering.to, done = std::move(operation.mapped()),
                             found = answering.reply.answer]() mutable {
        if (generation == generation_) closed(id);
        done(std::move(found));
    });
}

void Engine::commitWhenDue() {
    core::Gate& gate = core_->gate();
    if (napping_ || gate.ready() == 0) return;
    if (!linger_.isWorthIt(gate.ready())) return commit(core_->takeBatch());
    napping_ = true;
    // Every answer now waits for this batch, so nothing is lost by sleeping, and a wake-up for each request is saved.
    boost::asio::post(*io_, [this] {
        std::this_thread::sleep_for(Linger::kNap);
        afterReading([this] {
            napping_ = false;
            pump();
        });
    });
}

void Engine::afterReading(std::function<void()> then) {
    // Asio looks at the sockets between these two, and queues what it finds before the second.
    boost::asio::post(*io_, [this, then = std::move(then)]() mutable { boost::asio::post(*io_, std::move(then)); });
}

void Engine::commit(std::vector<core::Record> batch) {
    // Expiry would meet the same damage every minute, and each time cost everyone their connection.
    if (writeMetDamage_) {
        std::erase_if(batch, [](const auto& record) { return std::holds_alternative<core::DropExpired>(record); });
    }
    runOn(writing_, [this, batch = std::move(batch)] {
        const auto began = Stopwatch::now();
        auto outcome = tryWriting([&] { writer_.commit(batch); });
        return [this, refusal = std::move(outcome), time = Stopwatch::now() - began] {
            if (refusal) {
                recover(*refusal);
            } else {
                metrics_.committed(time);
                dataHealth_.watchLog();
                core_->committed(now());
            }
        };
    });
}

void Engine::recover(const store::StoreError& reason) {
    writeMetDamage_ = writeMetDamage_ || reason.isDamage();
    spdlog::error(fmt::format(
        "cannot store: {}; changes are refused and clocks stand until the disk takes writes again", reason.what()));
    core_->writeFailed();
    pump();
    if (gateway_ != nullptr) gateway_->closeAll(net::CloseCode::TryAgainLater);
    metrics_.coreFailed(census().totals);
    settings_.writable = false;
    startCore();
    probeLater();
}

void Engine::probeLater() {
    probeAlarm_.expires_after(1s);
    probeAlarm_.async_wait([this](boost::system::error_code cancelled) {
        if (cancelled || draining_) return;
        runOn(writing_, [this] {
            return [this, refusal = tryWriting([&] { writer_.probe(); })] {
                if (refusal || draining_) {
                    probeLater();
                    return;
                }
                spdlog::warn("the disk takes writes again; play goes on");
                settings_.writable = true;
                core_->writesWork(now());
            };
        });
    });
}

void Engine::tidyAfter(std::chrono::milliseconds pause) {
    tidyAlarm_.expires_after(pause);
    tidyAlarm_.async_wait([this](boost::system::error_code cancelled) {
        if (cancelled || draining_) return;
        runOn(writing_, [this] {
            bool didSome = false;
            // A portion that the disk refuses is only put off.
            std::ignore = tryWriting([&] { didSome = writer_.tidy(); });
            return [this, didSome] {
                if (!draining_) tidyAfter(didSome ? kBetweenPortions : kTidyingAtRest);
            };
        });
    });
}

void Engine::setAlarm() {
    // An alarm that is too early costs one idle tick, which is less than moving it after every move.
    const core::Instant due = core_->nextTick();
    if (due >= alarmAt_) return;
    alarmAt_ = due;
    alarm_.expires_after(due - now().instant);
    alarm_.async_wait([this](boost::system::error_code cancelled) {
        if (cancelled || draining_) return;
        alarmAt_ = core::kNever;
        core_->tick(now());
        pump();
    });
}

}  // namespace noughts::app
