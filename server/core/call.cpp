#include "server/core/call.hpp"

namespace noughts::core {

namespace {

Step<void> stopFor(Millis wait) {
    if (wait > Millis::zero()) return stop(slowDown(wait));
    return {};
}

}  // namespace

proto::Error refusal(ErrorCode code, std::string_view message) {
    return {.code = code, .message = std::string(message)};
}

proto::Error slowDown(Millis wait) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count();
    return {.code = ErrorCode::RateLimited,
            .message = fmt::format("That was too fast. Try again in {} second{}.", seconds, seconds == 1 ? "" : "s"),
            .retryAfter = wait};
}

proto::Error cannotStore() {
    return refusal(ErrorCode::Unavailable, "The server cannot save anything just now. Try again in a moment.");
}

Step<void> Call::load(const Key& key) {
    if (world.memory.account(key) != nullptr || world.memory.game(key) != nullptr ||
        std::ranges::count(findings.absent, key) > 0) {
        return {};
    }
    wanted = key;
    return stop(std::nullopt);
}

Step<Account*> Call::account(const Key& key) {
    if (auto loaded = load(key); !loaded) return stop(loaded.error());
    return world.memory.account(key);
}

Step<Account*> Call::tokenHolder(const Digest& token) {
    auto holder = account(ByToken{token});
    if (!holder || *holder == nullptr) return holder;
    const auto row = std::ranges::find((*holder)->tokens, token, &TokenRow::digest);
    return world.now.date - row->usedAt < limits::kUnusedTokenLife ? *holder : nullptr;
}

Step<void> Call::loadGamesOf(const Account& account) {
    if (world.memory.hasGamesOf(account)) return {};
    wanted = Key{account.row.id};
    return stop(std::nullopt);
}

Step<Game*> Call::game(std::string_view id) {
    if (const auto number = world.memory.numberOf(id)) {
        if (Game* found = world.memory.game(*number)) return found;
        if (auto loaded = load(*number); !loaded) return stop(loaded.error());
    }
    return stop(refusal(ErrorCode::NotFound, "There is no such game. Check the link or the id."));
}

Step<Game*> Call::ownGame(std::string_view id) {
    auto found = game(id);
    if (found && !(*found)->isMovedBy(&sender())) {
        return stop(refusal(ErrorCode::NotAPlayer, "Only this game's players can do that. You can watch it."));
    }
    return found;
}

Step<void> Call::countGuess(const std::string& nameKey) {
    if (std::exchange(findings.counted, true)) return {};
    return stopFor(world.throttle.guess(connection.origin, nameKey, world.now.instant));
}

Step<void> Call::countNewAccount() {
    if (std::exchange(findings.counted, true)) return {};
    return stopFor(world.throttle.newAccount(connection.origin, world.now.instant));
}

Step<const PasswordVerdict*> Call::hash(PasswordJob job) {
    if (!findings.password) {
        job.connection = connection.id;
        wanted = std::move(job);
        return stop(std::nullopt);
    }
    if (findings.password->failed) {
        return stop(refusal(ErrorCode::Unavailable, "The server is short of memory. Try again in a moment."));
    }
    return &*findings.password;
}

Handled Call::browse(Question question) {
    if (findings.browsed) return std::move(*findings.browsed);
    wanted = BrowseJob{connection.id, std::move(question)};
    return std::nullopt;
}

Step<Terms> Call::terms(std::string_view variant, std::optional<proto::TimeControl> time) {
    const auto parsed = rules::parseVariant(variant);
    if (!parsed) return stop(refusal(ErrorCode::BadVariant, parsed.error()));
    return Terms{*parsed, time};
}

}  // namespace noughts::core
