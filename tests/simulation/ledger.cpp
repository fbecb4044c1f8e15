#include "tests/simulation/ledger.hpp"

#include <algorithm>

#include "proto/messages.hpp"
#include "server/core/accounts/secrets.hpp"

namespace noughts::simulation {

namespace {

bool isNothing(const core::Loaded& found) {
    return found.accounts.empty() && found.games.empty();
}

}  // namespace

std::optional<std::string> deedOf(const proto::Request& request) {
    if (const auto* report = request.as<proto::ActivityReport>()) {
        if (report->what == proto::Activity::NewGame) return "new-game-plus";
        return report->what == proto::Activity::OpenGuide ? "helpful-guide" : "ego-booster";
    }
    const auto* create = request.as<proto::GameCreate>();
    if (create != nullptr && create->o.name == kProfaneName) return "stinker";
    if (create != nullptr && create->o.name == "AI Player") return "cheaty-mccheaterson";
    return std::nullopt;
}

proto::RequestId Ledger::sent(core::ConnectionId from, const proto::Request& request) {
    Line& line = lines_[from];
    if (const auto deed = deedOf(request); deed && line.account) ++deeds_[{*line.account, *deed}].sent;
    ++(*counts_)["requests"];
    return {line.unanswered.emplace_back(std::to_string(++lastRequest_), request).first};
}

proto::Request Ledger::answered(const core::SendReply& answering) {
    const auto& [id, answer] = answering.reply;
    Line& line = lines_[answering.to];
    require(!line.unanswered.empty() && line.unanswered.front().first == id.json,
            "request {} was answered twice, or out of its turn", id.json);
    proto::Request request = std::move(line.unanswered.front().second);
    line.unanswered.pop_front();

    std::string text;
    proto::encode(answering.reply, text);
    transcribe(answering.to, text);

    const auto* error = answer.as<proto::Error>();
    if (const auto deed = deedOf(request); deed && (error == nullptr || error->code == proto::ErrorCode::BadName)) {
        ++deeds_[{line.account.value(), *deed}].acknowledged;
    }
    if (const auto* upload = request.as<proto::GameUpload>()) uploaded(*upload, answer);
    if (error != nullptr) {
        refused(line, request, *error);
    } else {
        given(line, answer);
        granted(line, request);
    }
    return request;
}

void Ledger::refused(Line& line, const proto::Request& request, const proto::Error& error) {
    ++(*counts_)[fmt::format("refused: {}", proto::nameOf(error.code))];
    // Limits on rates are off, but for that on emotes.
    require(error.code != proto::ErrorCode::RateLimited || request.is<proto::GameEmote>(),
            "a handler never got what it asked for");
    const bool isSignIn =
        request.is<proto::AuthLogin>() || request.is<proto::AuthResume>() || request.is<proto::AuthCard>();
    if (isSignIn && error.code == proto::ErrorCode::BadCredentials) line.account.reset();
}

void Ledger::given(Line& line, const proto::Answer& answer) {
    const Overloaded note{
        [&](const proto::SignedIn& signedIn) {
            line.account = history_->holderOf(signedIn.token);
            line.token = signedIn.token;
            promiseToken(signedIn.token);
            for (const proto::OwnGame& own : signedIn.games) games_.shown(own.game);
        },
        [&](const proto::PasswordChanged& changed) { promiseToken(line.token = changed.token); },
        [&](const proto::BotToken& bot) { promiseToken(bot.token); },
        [&](const proto::OwnGame& own) { games_.shown(own.game); },
        [&](const proto::GamesListed& listed) {
            for (const proto::OwnGame& own : listed.games) games_.shown(own.game);
        },
        [&](const proto::TournamentMade& made) { tournaments_.reached(made.code, proto::TournamentState::Waiting); },
        [&](const proto::TournamentShown& shown) { tournaments_.shown(shown.tournament); },
        [&](const proto::ChallengeMade& made) {
            promises_.push_back({"challenge " + made.code, [this, code = core::bareCode(made.code)](Inspector& disk) {
                                     return history_->mayBeGone(code) || !isNothing(disk.load(core::ByCode{code}));
                                 }});
        },
        [](const auto&) {}};
    proto::visit(proto::Answers{}, answer, note);
}

void Ledger::granted(Line& line, const proto::Request& request) {
    const auto promiseGone = [&](std::string what, const core::Key& key) {
        promises_.push_back({std::move(what), [key](Inspector& disk) { return isNothing(disk.load(key)); }});
    };
    const Overloaded note{
        [&](const proto::GameMove& move) { games_.accepted(move); },
        [&](const proto::QueueJoin&) { queued_.insert(line.account.value()); },
        [&](const proto::QueueLeave&) { queued_.erase(line.account.value()); },
        [&](const proto::ChallengeCancel& cancel) {
            promiseGone("the end of challenge " + cancel.code, core::ByCode{core::bareCode(cancel.code)});
        },
        [&](const proto::AuthLogout&) {
            if (std::exchange(line.account, {})) promiseGone("a sign-out", core::ByToken{core::digestOf(line.token)});
        },
        [&](const proto::AuthRegister&) {
            promiseOf(line.account.value(), "the registration",
                      [](const core::StoredAccount& stored) { return stored.row.kind == proto::Kind::Person; });
        },
        [&](const proto::AccountDelete&) {
            promiseOf(line.account.value(), "the deletion",
                      [](const core::StoredAccount& stored) { return stored.row.deleted; });
        },
        [&](const proto::TournamentJoin& join) {
            promises_.push_back(
                {"an entry to tournament " + join.code,
                 [this, account = line.account.value(), code = core::bareCode(join.code)](Inspector& disk) {
                     return history_->mayHaveLeft(account, code) || disk.isEntrant(account, code);
                 }});
        },
        [&](const proto::TournamentLeave&) { ++(*counts_)["tournaments: withdrawals"]; },
        [&](const proto::TournamentPause&) { ++(*counts_)["tournaments: pauses"]; },
        [&](const proto::TournamentRemove&) { ++(*counts_)["tournaments: removals"]; },
        [&](const proto::AdminBan& ban) { ++(*counts_)[ban.banned ? "bans" : "bans lifted"]; },
        [](const auto&) {}};
    proto::visit(proto::Requests{}, request, note);
}

void Ledger::announced(const core::SendEvent& announcing) {
    if (announcing.to.empty()) return;
    std::string text;
    proto::encode(announcing.event, text);
    for (const core::ConnectionId to : announcing.to) transcribe(to, text);

    Line& first = lines_[announcing.to.front()];
    const Overloaded note{
        [&](const proto::SignedOut&) { first.account.reset(); },
        [&](const proto::GameStarted& game) { started(first.account.value(), game); },
        [&](const proto::GameMoved& moved) {
            games_.moved(moved);
            ++(*counts_)[moved.automatic ? "moves by quick mode" : "moves"];
        },
        [&](const proto::GameOver& over) { games_.ended(over); },
        [&](const proto::TournamentChanged& changed) { tournaments_.shown(changed.tournament); },
        [&](const proto::TournamentStateChanged& changed) { tournaments_.reached(changed.code, changed.state); },
        [&](const proto::TournamentEntryChanged& changed) {
            if (changed.entry) tournaments_.entered(changed.code, *changed.entry);
        },
        [&](const proto::AchievementUnlocked& unlocked) {
            const std::string& id = unlocked.achievement.id;
            require(unlocks_.emplace(first.account.value(), id).second, "{} was unlocked twice", id);
            promiseOf(*first.account, id, [id](const core::StoredAccount& stored) {
                return stored.row.deleted ||
                       std::ranges::count(stored.standing.unlocks, id, &core::UnlockRow::achievement) > 0;
            });
        },
        [](const auto&) {}};
    proto::visit(proto::Events{}, announcing.event, note);
}

void Ledger::started(core::AccountId account, const proto::GameStarted& started) {
    const proto::Game& game = started.own.game;
    games_.shown(game);
    if (const auto& origin = started.code ? started.code : started.rematchOf) {
        require(offspring_.try_emplace(*origin, game.id).first->second == game.id, "paired twice: {} gave two games",
                started.code ? "a challenge" : "a rematch");
    } else if (game.online && !game.tournament) {
        require(queued_.erase(account) == 1, "paired twice: game {} came of no place in the queue", game.id);
    }
}

void Ledger::uploaded(const proto::GameUpload& upload, const proto::Answer& answer) {
    const auto* made = answer.as<proto::GameMade>();
    if (const auto earlier = uploads_.find({upload.owner, upload.key}); earlier != uploads_.end()) {
        require(made == nullptr, "counted twice: the upload of game {}", earlier->second);
        require(answer.get<proto::Error>().gameId.value_or(earlier->second) == earlier->second,
                "a repeat of game {} was taken for another", earlier->second);
    }
    if (made == nullptr) return;
    if (upload.result) uploads_[{upload.owner, upload.key}] = made->gameId;
    promises_.push_back({"the upload of game " + made->gameId, [id = made->gameId, upload](Inspector& disk) {
                             const auto game = disk.game(id);
                             return game && (!upload.result || game->result) &&
                                    std::ranges::mismatch(upload.moves, game->moves).in1 == upload.moves.end();
                         }});
}

void Ledger::promiseToken(const std::string& token) {
    promises_.push_back({"a token", [this, digest = core::digestOf(token)](Inspector& disk) {
                             return history_->mayBeGone(digest) || !isNothing(disk.load(core::ByToken{digest}));
                         }});
}

void Ledger::promiseOf(core::AccountId account, std::string what,
                       std::function<bool(const core::StoredAccount&)> holds) {
    promises_.push_back(
        {fmt::format("{} of account {}", std::move(what), static_cast<std::int64_t>(account)),
         [account, holds = std::move(holds)](Inspector& disk) { return holds(disk.load(account).accounts.at(0)); }});
}

void Ledger::transcribe(core::ConnectionId to, const std::string& text) {
    transcript_ = rules::scramble(transcript_ + static_cast<std::uint64_t>(to)) ^ std::hash<std::string>()(text);
}

void Ledger::requireAllAnswered(core::ConnectionId connection) {
    const auto& unanswered = lines_[connection].unanswered;
    if (!unanswered.empty()) require(false, "request {} was never answered", unanswered.front().first);
}

void Ledger::coreReplaced() {
    lines_.clear();
    queued_.clear();
}

void Ledger::check(Inspector& inspector, bool all) {
    games_.check(inspector, all);
    tournaments_.check(inspector, all);
    for (const Promise& promise : std::span(promises_).subspan(all ? 0 : promisesChecked_)) {
        require(promise.isKept(inspector), "lost: {}", promise.what);
    }
    promisesChecked_ = promises_.size();
}

Attempts Ledger::attempts(core::AccountId account, const std::string& deed) const {
    const auto found = deeds_.find({account, deed});
    return found == deeds_.end() ? Attempts{} : found->second;
}

}  // namespace noughts::simulation
