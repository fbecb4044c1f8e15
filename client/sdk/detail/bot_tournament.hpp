// A bot's part in a tournament.
#pragma once

#include <functional>
#include <string>
#include <utility>

#include "client/sdk/client.hpp"
#include "client/sdk/codes.hpp"

namespace noughts::sdk {

/// Keeps the account in one tournament until that is over. Its games arrive as any others do.
class BotTournament {
public:
    using Log = std::function<void(const std::string&)>;

    /// Is called once: with the standings when it is over or the bot is knocked out, or with why it has no part.
    using Ended = std::function<void(const Result<proto::TournamentShown, std::string>&)>;

    BotTournament(Loop& loop, Client& client, std::string code, Log log, Ended ended)
        : client_(&client), code_(std::move(code)), log_(std::move(log)), ended_(std::move(ended)), retry_(loop) {}

    void hear(const Event& event) {
        if (!ended_) return;
        if (std::holds_alternative<Connected>(event)) return enter();
        if (const auto* own = std::get_if<proto::TournamentEntryChanged>(&event)) {
            if (codeIn(own->code) == code_) hearOwn(own->entry);
        } else if (const auto* changed = std::get_if<proto::TournamentStateChanged>(&event)) {
            if (codeIn(changed->code) != code_) return;
            if (changed->state == proto::TournamentState::Over) return enter();
            log_("The tournament is " + std::string(proto::nameOf(changed->state)) + '.');
        }
    }

private:
    [[nodiscard]] static std::string placeIn(const proto::Tournament& tournament, const proto::Entrant& entry) {
        using std::to_string;
        const std::string merit =
            entry.strength ? "strength of " + to_string(*entry.strength) : "score of " + to_string(entry.score);
        return tournament.name + " is over. Place " + to_string(entry.rank) + " of " + to_string(tournament.players) +
               ", with a " + merit + ": won " + to_string(entry.tally.wins) + ", drawn " +
               to_string(entry.tally.draws) + ", lost " + to_string(entry.tally.losses) + '.';
    }

    /// Joins, which is harmless if the bot is already in, and then fetches the standings.
    void enter() {
        retry_.cancel();
        client_->ask(proto::TournamentJoin{code_}, [this](const Reply<proto::TournamentJoin>& joined) {
            if (!joined && triesAgainAfter(joined.error())) return;
            client_->ask(proto::TournamentGet{code_}, [this, joined](const Reply<proto::TournamentGet>& shown) {
                if (shown) return judge(joined, *shown);
                if (!triesAgainAfter(shown.error())) end(tl::unexpected(shown.error().message));
            });
        });
    }
    void judge(const Reply<proto::TournamentJoin>& joined, const proto::TournamentShown& shown) {
        if (!ended_) return;
        const proto::Tournament& tournament = shown.tournament;
        const bool listed = shown.entry && shown.entry->status != proto::EntrantStatus::Removed;
        if (listed && tournament.state == proto::TournamentState::Over) {
            log_(placeIn(tournament, *shown.entry));
            return end(shown);
        }
        if (listed && shown.entry->status == proto::EntrantStatus::Out) {
            log_("The bot is out of " + tournament.name + ", which goes on without it.");
            return end(shown);
        }
        if (!joined) return end(tl::unexpected(joined.error().message));
        if (!listed) return hearOwn(shown.entry);
        if (!std::exchange(announced_, true))
            log_("Joined " + tournament.name + ", which is " + std::string(proto::nameOf(tournament.state)) + '.');
    }
    void hearOwn(const std::optional<proto::Entrant>& entry) {
        using Status = proto::EntrantStatus;
        using Reason = tl::unexpected<std::string>;
        if (!entry || entry->status == Status::Withdrawn)
            return end(Reason("The bot was withdrawn from the tournament."));
        if (entry->status == Status::Removed) return end(Reason("The bot was removed from the tournament."));
        if (entry->status == Status::Out) return enter();
        if (entry->status != Status::Idle) return;
        log_("Missed a game of the tournament. Joining again.");
        enter();
    }
    /// True if the error says nothing of the tournament, and it will be asked again.
    [[nodiscard]] bool triesAgainAfter(const Error& error) {
        constexpr proto::Millis kPause{2000};
        // A lost connection is followed by Connected.
        if (error.fate != Fate::Refused) return true;
        if (error.code != proto::ErrorCode::RateLimited && error.code != proto::ErrorCode::Unavailable) return false;
        retry_.start(error.retryAfter.value_or(kPause), [this] { enter(); });
        return true;
    }
    void end(const Result<proto::TournamentShown, std::string>& outcome) {
        retry_.cancel();
        if (const Ended ended = std::exchange(ended_, nullptr)) ended(outcome);
    }

    Client* client_;
    std::string code_;
    Log log_;
    Ended ended_;
    Timer retry_;
    bool announced_ = false;
};

}  // namespace noughts::sdk
