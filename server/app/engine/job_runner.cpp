#include "server/app/engine/job_runner.hpp"

#include <algorithm>

#include "server/app/passwords.hpp"
#include "server/class_list/preview/preview.hpp"
#include "views/puzzles.hpp"

namespace noughts::app {

namespace {

/// The size of the hashing pool and of the thinking pool. One processor is left for moves, and each thread takes up to
/// 19 MiB.
unsigned workerThreads() {
    return std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1;
}

}  // namespace

JobRunner::JobRunner(CoreLoop& core, DatabaseWriter& writer, const std::filesystem::path& database)
    : core_(core),
      writer_(writer),
      loadReader_(database),
      queryReader_(database),
      search_(workerThreads()),
      hashing_("hash", workerThreads(), 10),
      thinking_("think", workerThreads(), 10) {}

JobRunner::~JobRunner() {
    // Otherwise each pool would go on starting jobs while an earlier one is waited for.
    for (Pool* pool : {&loading_, &browsing_, &hashing_, &thinking_, &listing_, &puzzling_, &reviewing_}) pool->stop();
    search_.stop();
}

void JobRunner::runJob(Pool& pool, const auto& work, const auto& report) {
    core_.runOn(pool, work, [this, report](auto result) {
        if (!core_.isStopping()) report(std::move(result));
    });
}

template <class Read>
Result<std::invoke_result_t<Read>, proto::Error> JobRunner::tryReading(const Read& read) {
    try {
        return read();
    } catch (const store::StoreError& error) {
        if (!error.isDamage()) throw;
        writer_.health().foundDamage(error.what());
        return tl::unexpected(
            proto::Error{proto::ErrorCode::Unavailable,
                         phrase("data_damaged", "This part of the server's data is damaged. Its admin has been told."),
                         {.retryAfter = std::chrono::minutes(1)}});
    }
}

void JobRunner::start(const core::LoadJob& job) {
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

void JobRunner::start(const core::QueryJob& job) {
    runJob(
        browsing_,
        [this, job]() -> proto::Answer {
            writer_.waitIfLogIsLong();
            auto found = tryReading([&] { return queryReader_.answer(job.query); });
            if (!found) return found.error();
            if (auto* figures = found->as<proto::Figures>()) {
                const DataHealth::Report report = writer_.health().report();
                if (report.backupAge) figures->backupAgeS = report.backupAge->count();
                for (const Sentence& problem : report.problems()) {
                    figures->problems.push_back(problem.english);
                    figures->problemPhrases.push_back(proto::phraseOf(problem));
                }
            }
            return std::move(*found);
        },
        [this, to = job.connection](proto::Answer answer) {
            core_->finished<core::QueryJob>(to, std::move(answer), now());
        });
}

void JobRunner::start(const core::PasswordJob& job) {
    runJob(
        hashing_, [job] { return runPasswordJob(job); },
        [this, to = job.connection](core::PasswordVerdict verdict) {
            core_->finished<core::PasswordJob>(to, std::move(verdict), now());
        });
}

void JobRunner::start(const core::ThinkJob& job) {
    runJob(
        thinking_, [this, job, queuedAt = search_.noteQueued()] { return search_.move(job, queuedAt); },
        [this, job](Cell move) { core_->thought(job, move, now()); });
}

void JobRunner::start(const core::HintJob& job) {
    const auto report = [this, to = job.connection](const proto::Hint& hint) {
        core_->finished<core::HintJob>(to, hint, now());
    };
    const auto solve = [&](const rules::Missile& position) {
        runJob(puzzling_, [position] { return views::hintFor(position); }, report);
    };
    const auto search = [&] {
        runJob(
            thinking_, [this, job, queuedAt = search_.noteQueued()] { return search_.hint(job.thinking, queuedAt); },
            report);
    };
    job.thinking.position.visit(Overloaded{solve, [&](const rules::MarkingBoard auto&) { search(); }});
}

void JobRunner::start(const core::ListJob& job) {
    runJob(
        listing_, [job] { return lists::previewOf(*job.text, job.choices); },
        [this, to = job.connection](core::ListJob::Result preview) {
            core_->finished<core::ListJob>(to, std::move(preview), now());
        });
}

void JobRunner::start(const core::PuzzleJob& job) {
    runJob(
        puzzling_, [job] { return ai::missile::generate(job.seed, job.difficulty); },
        [this, to = job.connection](const ai::missile::Generated& puzzle) {
            core_->finished<core::PuzzleJob>(to, puzzle, now());
        });
}

void JobRunner::start(const core::ReviewJob& job) {
    // Only stopping leaves a review unfinished.
    runJob(
        reviewing_, [this, job] { return search_.review(job); },
        [this, to = job.connection](std::optional<proto::Review> review) {
            core_->finished<core::ReviewJob>(to, std::move(review).value(), now());
        });
}

}  // namespace noughts::app
