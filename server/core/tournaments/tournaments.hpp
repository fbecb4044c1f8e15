// Tournaments: arenas, Swiss, round robins and knockouts. The unfinished are in memory, and the finished only on disk.
#pragma once

#include "server/core/tournaments/classes/weekly.hpp"

namespace noughts::core {

/// What tournaments announce. service/features.cpp says who hears it.
class TournamentHooks {
public:
    /// An admin, or if null the operator, has done something to another's tournament.
    virtual void adminIntervened(const Account* admin, std::string what) = 0;

protected:
    ~TournamentHooks() = default;
};

/// What the rest of the core tells tournaments, and asks of them.
class Tournaments {
public:
    Tournaments(Games& played, TournamentHooks& listener, TournamentId last)
        : games(played), hooks(listener), table(played, last) {}

    /// Takes in the unfinished and weekly tournaments at start-up. Their accounts and games must be in memory.
    void adopt(const StoredTournaments& stored);

    /// Lets the running tournaments go on, now that clocks run.
    void resumeAll();

    /// Stores how much time each arena has left, before the server stops.
    void saveArenaTimes();

    /// Does one portion of what is due.
    void tick();
    [[nodiscard]] Instant nextDue() const { return std::min(table.nextDue(), weekly.nextDue()); }

    /// The account has come, gone or changed its name.
    void presenceChanged(const Account& account);

    /// Takes the account from the tournaments of classes that it has left, and if it is sheltered from all those of no
    /// class. It also ends those of an archived class.
    void classesChanged(const Account& account);

    void classDeleted(ClassId classId);

    /// The person becomes the organiser of all of the guest's tournaments.
    void takeOver(const Account& guest, const Account& person);

    /// The account is banned, or is being deleted.
    void withdraw(const Account& account);

    // Each of the rest does nothing for a game of no tournament.

    void countResultOf(const Game& game);
    void countMissedFirstMove(const Game& game);
    void countAutomaticMove(const Game& game);

    /// A tournament pairs those who are still expected back after an interruption, so its new games wait for them too.
    void noteInterruption() { lastInterrupted_ = table.last(); }
    [[nodiscard]] bool inheritsInterruption(const Game& game) const;

    [[nodiscard]] Attempt<> checkMayRematch(const Game& game) const;
    [[nodiscard]] static std::optional<std::string> nicknameAt(const Game& game, Side side);
    [[nodiscard]] static std::optional<proto::GameTournament> shownIn(const Game& game, const Account* viewer);

    Games& games;
    TournamentHooks& hooks;
    TournamentTable table;
    WeeklyTournaments weekly{games, table};

private:
    void endAllOf(ClassId classId);

    /// Null unless this game's result is still to count.
    [[nodiscard]] Tournament* awaiting(const Game& game);

    TournamentId lastInterrupted_{};  ///< The newest tournament at the last restart or long stall.
};

}  // namespace noughts::core
