// A bot's part in a tournament.
#pragma once

#include <functional>
#include <string>

#include "client/sdk/client.hpp"

namespace noughts::sdk {

/// Keeps the account in one tournament until that is over. Its games arrive as any others do.
class BotTournament {
public:
    using Log = std::function<void(const std::string&)>;

    /// Is called once: with the final standings, or with why the bot has no part in them.
    using Ended = std::function<void(const Result<proto::TournamentShown, std::string>&)>;

    BotTournament(Loop& loop, Client& client, std::string code, Log log, Ended ended);

    void hear(const Event& event);

private:
    /// Joins, which does no harm to one who is in, and then finds out what was missed.
    void enter();
    void judge(const Reply<proto::TournamentJoin>& joined, const proto::TournamentShown& shown);
    void hearOwn(const std::optional<proto::Entrant>& entry);
    /// True if the error says nothing of the tournament, and it will be asked again.
    [[nodiscard]] bool triesAgainAfter(const Error& error);
    void end(const Result<proto::TournamentShown, std::string>& outcome);

    Client* client_;
    std::string code_;
    Log log_;
    Ended ended_;
    Timer retry_;
    bool announced_ = false;
};

}  // namespace noughts::sdk
