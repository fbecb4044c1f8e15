// What the stored games do not tell: the order in which they began and ended, and who their players were just then.
#pragma once

#include <set>
#include <span>
#include <vector>

#include "server/store/reader.hpp"
#include "tests/simulation/classrooms.hpp"

namespace noughts::simulation {

[[nodiscard]] inline core::Day dayOf(core::Timestamp date) {
    return std::chrono::floor<std::chrono::days>(date);
}

/// The start or the end of a game.
struct Moment {
    struct Sitter {
        proto::Kind kind = proto::Kind::Guest;  ///< Of the seat's account.
        std::string name;                       ///< Empty for the computer.
        std::optional<int> utcOffsetMin;
        bool isHouseBot = false;
    };

    core::GameNumber game{};
    bool isEnd = false;
    BySide<Sitter> sitters;
};

/// It reads each batch on its way to the disk, and takes no score from it. A batch may then be lost: what it says of
/// a game is overruled by a later one, or belongs to a start or an end that is not stored.
class History {
public:
    /// `reader` must see all earlier batches.
    void note(std::span<const core::Record> batch, store::Reader& reader);
    void noteDate(core::Timestamp date);

    /// Accounts and tournaments may be as they were some batches ago.
    void coreReplaced() {
        accounts_.clear();
        states_.clear();
        classrooms_.coreReplaced();
    }

    /// In their order, without those that were overruled.
    [[nodiscard]] std::vector<const Moment*> moments() const;
    [[nodiscard]] const core::Setup& setupOf(core::GameNumber game) const { return setups_.at(game); }

    [[nodiscard]] bool isBotAt(core::GameNumber game, Side side) const {
        return moments_.at(startOf(game)).sitters[side].kind == proto::Kind::Bot;
    }

    /// The upload that gave a stored game, or null.
    [[nodiscard]] const core::UploadRow* uploadOf(core::GameNumber game) const {
        return uploads_.contains(game) ? &uploads_.at(game) : nullptr;
    }

    /// Places in the order of all moments. A tournament's end has that of the next moment.
    [[nodiscard]] std::size_t startOf(core::GameNumber game) const { return lastMoments_.at({game, false}); }
    [[nodiscard]] std::size_t endOf(core::GameNumber game) const { return lastMoments_.at({game, true}); }
    [[nodiscard]] std::size_t endOf(core::TournamentId tournament) const { return tournamentEnds_.at(tournament); }

    [[nodiscard]] core::AccountId holderOf(const std::string& token) const;

    /// Whether the core has had cause to drop this token or challenge.
    [[nodiscard]] bool mayBeGone(const core::Digest& token) const { return ends_.at(token) <= latest_; }
    [[nodiscard]] bool mayBeGone(const std::string& code) const;

    /// Whether the core has ever had cause to take this account off a tournament's list before its start.
    [[nodiscard]] bool mayHaveLeft(core::AccountId account, const std::string& code) const;

    [[nodiscard]] const Classrooms& classrooms() const { return classrooms_; }
    [[nodiscard]] core::Timestamp latestDate() const { return latest_; }

    /// Whether the date has left this day and come back to it.
    [[nodiscard]] bool wasRevisited(core::Day day) const { return revisited_.contains(day); }

private:
    void requireRunning(core::TournamentId tournament) const;
    void add(core::GameNumber game, bool isEnd, store::Reader& reader);

    Classrooms classrooms_;
    std::vector<Moment> moments_;
    std::map<std::pair<core::GameNumber, bool>, std::size_t> lastMoments_;
    std::map<core::GameNumber, core::Setup> setups_;
    std::map<core::GameNumber, core::UploadRow> uploads_;
    std::map<core::AccountId, core::AccountRow> accounts_;
    std::map<core::TournamentId, proto::TournamentState> states_;
    std::map<core::TournamentId, std::size_t> tournamentEnds_;
    std::map<std::string, core::TournamentId> tournaments_;  ///< By their codes.
    std::map<std::pair<core::TournamentId, int>, std::set<core::AccountId>> entrants_;
    std::set<std::pair<core::TournamentId, core::AccountId>> left_;
    std::map<core::Digest, core::AccountId> holders_;
    std::map<core::Digest, core::Timestamp> ends_;  ///< Of tokens by their digest, and of challenges by their code's.
    std::map<core::AccountId, std::vector<core::Digest>> challengesTo_;
    core::Timestamp latest_;
    core::Day today_;
    std::set<core::Day> visited_;
    std::set<core::Day> revisited_;
};

}  // namespace noughts::simulation
