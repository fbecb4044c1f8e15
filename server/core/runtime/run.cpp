#include "server/core/call.hpp"

#include "server/core/admission.hpp"
#include "server/core/names.hpp"
#include "server/core/queue.hpp"

namespace noughts::core {

namespace {

Step<void> stopFor(Millis wait) {
    if (wait > Millis::zero()) return stop(slowDown(wait));
    return {};
}

ErrorCode errorCodeOf(match::Error error) {
    switch (error) {
        case match::Error::NotAPlayer:
            return ErrorCode::NotAPlayer;
        case match::Error::GameOver:
            return ErrorCode::GameOver;
        case match::Error::StalePly:
            return ErrorCode::StalePly;
        case match::Error::NotYourTurn:
            return ErrorCode::NotYourTurn;
        case match::Error::IllegalMove:
            return ErrorCode::IllegalMove;
        case match::Error::TooMany:
            return ErrorCode::TooMany;
        case match::Error::Forbidden:
            break;
    }
    return ErrorCode::Forbidden;
}

}  // namespace

proto::Error refusal(ErrorCode code, std::string_view message) {
    return {.code = code, .message = std::string(message)};
}

proto::Error refusal(const match::Refusal& refused) {
    return refusal(errorCodeOf(refused.error), refused.advice);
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

proto::Error noHouseBots() {
    return refusal(ErrorCode::Forbidden, "This server's house bots are turned off. Choose another opponent.");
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

Step<Account*> Call::player(std::string_view name) {
    auto found = account(ByName{nameKey(name).value_or("")});
    if (found && *found == nullptr) {
        return stop(refusal(ErrorCode::NotFound, "There is no player of that name. Check its spelling."));
    }
    return found;
}

Step<std::vector<Account*>> Call::botsOf(const Account& owner) {
    std::vector<Account*> bots;
    for (const AccountId id : owner.bots) {
        Account* bot = world.memory.account(id);
        if (bot == nullptr || !world.memory.hasGamesOf(*bot)) {
            wanted = Key{BotsOf{owner.row.id}};
            return stop(std::nullopt);
        }
        bots.push_back(bot);
    }
    return bots;
}

Step<Account*> Call::tokenHolder(const Digest& token) {
    auto holder = account(ByToken{token});
    if (!holder || *holder == nullptr) return holder;
    const auto row = std::ranges::find((*holder)->tokens, token, &TokenRow::digest);
    return world.dateFor(limits::kUnusedTokenLife) - row->usedAt < limits::kUnusedTokenLife ? *holder : nullptr;
}

Step<Account*> Call::seatedBy(const Digest& token) {
    auto holder = tokenHolder(token);
    if (holder && (*holder == nullptr || whyShutOut(world, **holder))) {
        return stop(refusal(ErrorCode::BadCredentials, "The other player is signed out. Ask them to sign in again."));
    }
    return holder;
}

Step<void> Call::checkTokens(const Setup& setup) {
    for (const Side side : kSides) {
        if (const auto& token = setup.seats[side].token) {
            if (auto holder = seatedBy(*token); !holder) return stop(holder.error());
        }
    }
    return {};
}

Step<void> Call::checkRoom(const Setup& setup) {
    for (const AccountId id : {sender().row.id, setup.seats.x.account, setup.seats.o.account}) {
        const auto found = account(id);
        if (!found) return stop(found.error());
        if (!(*found)->hasRoomForAGame()) return stop(tooManyGames(**found, sender()));
    }
    return {};
}

Step<void> Call::countNewGame(std::size_t givenMoves) {
    const int games = 1 + static_cast<int>(givenMoves / limits::kGivenMovesAsAGame);
    const Millis wait = world.throttle.newGames(connection.origin, games, world.now.instant);
    if (wait > Millis::zero()) return stop(slowDown(wait));
    return {};
}

Step<void> Call::loadGamesOf(const Account& account) {
    if (world.memory.hasGamesOf(account)) return {};
    wanted = Key{account.row.id};
    return stop(std::nullopt);
}

Step<Game*> Call::anyGame(std::string_view id) {
    if (Game* found = world.memory.gameWithId(id)) return found;
    if (const auto number = world.memory.numberOf(id)) {
        if (auto loaded = load(*number); !loaded) return stop(loaded.error());
    }
    return stop(refusal(ErrorCode::NotFound, "There is no such game. Check the link or the id."));
}

Step<Game*> Call::game(std::string_view id) {
    auto found = anyGame(id);
    if (!found || (*found)->includes(viewer)) return found;
    if (auto allowed = checkMayBrowse(*this); !allowed) return stop(allowed.error());
    if ((*found)->setup.isSecret(world.now.date)) {
        return stop(
            refusal(ErrorCode::Forbidden, "This is an attempt at today's puzzle. Come back after midnight UTC."));
    }
    return found;
}

Step<Game*> Call::ownGame(std::string_view id) {
    auto found = anyGame(id);
    if (found && !(*found)->isMovedBy(&sender())) {
        return stop(refusal(match::kNotAPlayer));
    }
    return found;
}

Step<Game*> Call::runningGame(std::string_view id) {
    auto found = ownGame(id);
    if (found && (*found)->isOver()) return stop(refusal(match::kGameOver));
    return found;
}

Step<void> Call::countGuess(const std::string& nameKey) {
    if (std::exchange(findings.counted, true)) return {};
    return stopFor(world.throttle.guess(connection.origin, nameKey, world.now.instant));
}

void Call::guessedRight(const std::string& nameKey) {
    if (!std::exchange(findings.refunded, true)) world.throttle.guessedRight(connection.origin, nameKey);
}

Step<void> Call::countNewAccount() {
    if (std::exchange(findings.counted, true)) return {};
    return stopFor(world.throttle.newAccount(connection.origin, world.now.instant));
}

Step<void> Call::countReview() {
    if (std::exchange(findings.counted, true)) return {};
    return stopFor(world.throttle.review(connection.origin, world.now.instant));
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
    return answerFrom(BrowseJob{connection.id, std::move(question)});
}

Step<std::optional<Cursor>> Call::cursor(const std::optional<std::string>& text) {
    const auto parsed = text ? Cursor::parse(*text) : std::nullopt;
    if (text && !parsed) {
        return stop(
            refusal(ErrorCode::BadRequest, "The field \"cursor\" must be the next or prev of an earlier page."));
    }
    return parsed;
}

Step<Terms> Call::terms(std::string_view variant, std::optional<proto::TimeControl> time) {
    const auto parsed = rules::parseVariant(variant);
    if (!parsed) return stop(refusal(ErrorCode::BadVariant, parsed.error()));
    return Terms{*parsed, time};
}

Step<std::vector<Cell>> Call::opening(const Terms& terms, const std::optional<std::vector<Cell>>& moves) {
    if (!moves) return {};
    rules::Position position(terms.variant);
    for (const Cell move : *moves) {
        const auto next = position.play(move);
        if (!next || next->outcome()) {
            return stop(
                refusal(ErrorCode::IllegalMove,
                        fmt::format("Move {} of \"moves\", [{}, {}], {}. Start from an unfinished position.",
                                    position.ply() + 1, move.row, move.col, next ? "ends the game" : "is not legal")));
        }
        position = *next;
    }
    return *moves;
}

}  // namespace noughts::core
