#include "tests/simulation/inspector.hpp"

namespace noughts::simulation {

namespace {

constexpr core::ConnectionId kInspectorsLine{1};

}  // namespace

Inspector::Inspector(const std::filesystem::path& file, core::Timestamp date)
    : date_(date),
      database_(file, store::Access::ReadOnly),
      reader_(file),
      core_({.rateLimits = false, .writable = false, .serving = false}, reader_.startup(), {{}, date}) {
    core_.operatorConnected(kInspectorsLine);
}

proto::Answer Inspector::run(proto::Request request, core::Timestamp date) {
    const core::Now now{{}, date};
    std::ignore = core_.request(kInspectorsLine, {{"1"}, std::move(request)}, now);
    std::optional<proto::Answer> found;
    const Overloaded carry{[&](const core::LoadJob& job) { core_.loaded(job.key, load(job.key), now); },
                           [&](const core::QueryJob& job) {
                               core_.finished<core::QueryJob>(kInspectorsLine, reader_.answer(job.query), now);
                           },
                           [&](const core::SendReply& answer) { found = answer.reply.answer; }, [](const auto&) {}};
    for (core::Gate& gate = core_.gate(); gate.peek() != nullptr;) {
        const core::Output output = *gate.peek();
        gate.pop();
        core::visitOutput(carry, output);
    }
    return std::move(found).value();
}

proto::Answer Inspector::answer(proto::Request request, core::Timestamp date) {
    proto::Answer found = run(std::move(request), date);
    if (const auto* error = found.as<proto::Error>()) require(false, "a read failed: {}", error->message);
    return found;
}

bool Inspector::isEntrant(core::AccountId account, const std::string& code) {
    return database_
        .value<int>("SELECT 1 FROM entrants JOIN tournaments ON id = tournament WHERE account = ? AND code = ?",
                    account, code)
        .has_value();
}

std::optional<proto::Game> Inspector::game(const std::string& id) {
    // By then no attempt at a daily puzzle is secret.
    proto::Answer found = run(proto::GameGet{id}, date_ + std::chrono::days(3650));
    auto* own = found.as<proto::OwnGame>();
    return own != nullptr ? std::optional(std::move(own->game)) : std::nullopt;
}

}  // namespace noughts::simulation
