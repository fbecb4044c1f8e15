// The games that a bot is playing.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "client/sdk/bot.hpp"
#include "client/sdk/client.hpp"

namespace noughts::sdk {

class Thinker;

/// Follows every game of the account, and answers each of its turns once.
class BotGames {
public:
    using Log = std::function<void(const std::string&)>;

    BotGames(Loop& loop, Client& client, Chooser choose, Chooser solve, Log log);
    ~BotGames();
    BotGames(const BotGames&) = delete;
    BotGames& operator=(const BotGames&) = delete;

    void hear(const Event& event);
    [[nodiscard]] std::size_t count() const { return games_.size(); }
    /// Whether any of them has a clock, and so will end.
    [[nodiscard]] bool hasClock() const;

private:
    struct Playing {
        proto::OwnGame own;
        std::unique_ptr<Thinker> thinker;
        int askedPly = -1;  ///< Keeps a reconnect from asking again for a move that is being found or sent.
        bool resigning = false;
    };

    void takeUp(const std::vector<proto::OwnGame>& games);
    void add(const proto::OwnGame& own);
    void leave(const std::string& id, const std::string& why);
    void consider(Playing& playing);
    void play(const std::string& id, int ply, const Result<Move, std::string>& choice);
    void resign(Playing& playing, const std::string& why);

    Loop* loop_;
    Client* client_;
    Chooser choose_;
    Chooser solve_;
    Log log_;
    std::map<std::string, Playing> games_;
    std::vector<std::unique_ptr<Thinker>> dismissed_;
};

}  // namespace noughts::sdk
