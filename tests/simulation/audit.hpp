// Holds all that a database shows against a recount from its games.
#pragma once

#include "server/core/games/game_ids.hpp"
#include "tests/simulation/ledger.hpp"
#include "tests/simulation/recount.hpp"

namespace noughts::simulation {

class Audit {
public:
    /// Nothing may be written while it exists.
    Audit(const std::filesystem::path& file, core::Timestamp date, const History& history, Ledger& ledger);

    /// Throws at the first fault. Gives counts of what the database holds.
    [[nodiscard]] Counts run();

    /// Only that part of it.
    void checkTournaments();
    void checkFriends();

private:
    void checkPairing(const core::GameRow& game);
    void checkClasses();
    void checkUploads();
    void checkRematch(const core::GameRow& game, const core::GameRow& previous);

    void checkProfile(const core::AccountRow& account);
    void checkRatings(const core::AccountRow& account, const proto::Profile& profile);
    void checkAchievement(const core::AccountRow& account, const proto::Achievement& shown);
    void checkPastGames(const core::AccountRow& account);

    [[nodiscard]] bool isKept(const BoardName& board) const;
    [[nodiscard]] std::vector<proto::Entry> shownOn(const BoardName& board);
    void checkBoard(const BoardName& board, const std::map<core::AccountId, CountedEntry>& counted);

    std::filesystem::path file_;
    core::Timestamp date_;
    const History* history_;
    Ledger* ledger_;
    Inspector inspector_;
    core::GameIds ids_{core::Digest{}};
    Games games_;
    std::map<core::AccountId, core::AccountRow> accounts_;
    Recount recount_;
    std::map<std::pair<core::AccountId, std::string>, proto::Rating> ratings_;  ///< As the profiles show them.
    Counts counts_;
};

[[nodiscard]] std::string tallyText(const proto::Tally& tally);

/// Ends the run unless the two are equal.
void requireRecounted(const std::string& what, const std::string& shown, const std::string& counted);

}  // namespace noughts::simulation
