// Random players. Each knows only what its own connection has told it, and the ids, codes and tokens that go round.
#pragma once

#include <deque>
#include <functional>

#include "common/games/missile/rules.hpp"
#include "proto/games/game.hpp"
#include "proto/games/take_backs.hpp"
#include "server/core/accounts/records.hpp"
#include "tests/simulation/basics.hpp"

namespace noughts::simulation {

inline constexpr const char* kOnlyPassword = "plum-kettle-47";

/// Some pairs of them earn an achievement.
inline constexpr std::array kPeopleNames{"Romeo", "juliet", "Boris", "BOBBY", "Obi-Wan", "Anakin", "Ada", "Grace"};

inline constexpr const char* kTeachersName = "Elena";

enum class Role : std::uint8_t { Person, Guest, Bot, Operator, Teacher, Pupil };

struct Player {
    /// What lasts only as long as a connection.
    struct Visit {
        core::ConnectionId connection{};
        bool waiting = false;  ///< The core has asked for no more requests for now.
        bool signedIn = false;
        int signingIn = 0;  ///< Unanswered requests that may change its account.
        std::map<std::string, proto::OwnGame> games;
        std::optional<std::string> shows;  ///< Empty for no game. Without a value it has sent no game.look.
        core::Millis lag{};
        core::Instant silentUntil;  ///< It sends nothing before, and answers no ping.
        std::optional<core::Instant> pingedAt;
    };

    Role role = Role::Guest;
    std::string name;  ///< Under which a person signs in.
    std::string token;
    std::string accountKey;
    std::optional<Visit> visit;
    std::string organised;             ///< The code of its latest tournament, until that is over.
    std::vector<std::string> classes;  ///< The ids of those that it teaches.
    std::string lastFinished;
    bool wantsRematch = false;
    std::optional<proto::GameAcceptTakeBack> agreement;  ///< To a request that it has heard.
    std::optional<proto::Request> followUp;              ///< Its next step towards a friend who has asked.
    std::vector<proto::Request> earlier;
};

/// Things of one kind that have been heard of.
class Rumours {
public:
    void add(const std::string& item);

    /// Mostly a recent one.
    [[nodiscard]] std::string any(Dice& dice) const;
    [[nodiscard]] bool isEmpty() const { return items_.size() == 1; }

private:
    std::vector<std::string> items_{"none"};
};

struct Gossip {
    Rumours games;
    Rumours codes;
    Rumours tournaments;
    Rumours tokens;
    Rumours names;
    Rumours pupils;
    Rumours cards;
    Rumours joinCodes;
    std::deque<std::string> banned;
};

/// Any request of a player who is signed in, other than a move.
[[nodiscard]] proto::Request anyRequest(Dice& dice, const Player& player, const Gossip& gossip);
[[nodiscard]] proto::Request anyUpload(Dice& dice, const Player& player, const Gossip& gossip);
[[nodiscard]] proto::Request anyActOfAnOrganiser(Dice& dice, const Player& player, const Gossip& gossip);
[[nodiscard]] proto::Request anyActOfATeacher(Dice& dice, const Player& player, const Gossip& gossip);
[[nodiscard]] proto::Request anyActOfAnOperator(Dice& dice, Gossip& gossip);

class Players {
public:
    /// `puzzleOf` tells the luck of a puzzle, without which nobody would solve it.
    Players(Dice& dice, Counts& counts, std::function<rules::Puzzle(const std::string&)> puzzleOf);

    [[nodiscard]] std::vector<Player>& all() { return players_; }
    [[nodiscard]] Player& next();
    [[nodiscard]] Player* at(core::ConnectionId connection);

    /// What a connected player sends now, if anything: also what it has sent before, just now or long ago.
    [[nodiscard]] std::optional<proto::Request> wish(Player& player);

    /// Has two people play more games with each other than give points in a day.
    void startBinge() { bingeLeft_ = 60; }

    void hear(Player& player, const proto::Request& request, const proto::Answer& answer);
    void hear(Player& player, const proto::Event& event);

private:
    [[nodiscard]] std::optional<proto::Request> newWish(Player& player);
    [[nodiscard]] std::optional<proto::Request> signIn(Player& player);
    [[nodiscard]] std::optional<proto::Request> play(Player& player);
    [[nodiscard]] Move moveIn(const proto::Game& game);
    [[nodiscard]] bool isBinging(const Player& player) const;

    Dice* dice_;
    Counts* counts_;
    std::function<rules::Puzzle(const std::string&)> puzzleOf_;
    std::vector<Player> players_;
    Gossip gossip_;
    std::vector<std::string> botTokens_;
    int bingeLeft_ = 0;
};

}  // namespace noughts::simulation
