// Who is in which class as each game starts. It reads the records alone, and shares no code with the server's rule.
#pragma once

#include <set>

#include "server/store/reader.hpp"
#include "tests/simulation/basics.hpp"

namespace noughts::simulation {

class Classrooms {
public:
    /// Ends the run if the record seats a sheltered pupil with an outsider. `reader` must see all earlier batches.
    void note(const core::Record& record, store::Reader& reader);

    /// What was noted last may have been lost.
    void coreReplaced() { members_.clear(); }

    [[nodiscard]] std::int64_t gamesAmongClassmates() const { return gamesAmongClassmates_; }

private:
    struct Member {
        bool sheltered = false;
        bool isHouseBot = false;
        std::set<core::ClassId> classes;  ///< Without those that are archived, for the member or for all.
    };

    Member& memberOf(core::AccountId account, store::Reader& reader);
    void checkSeated(core::AccountId one, core::AccountId another, store::Reader& reader);

    std::map<core::AccountId, Member> members_;
    std::int64_t gamesAmongClassmates_ = 0;
};

/// Ends the run if a game goes on between a sheltered pupil and someone who has become an outsider.
void auditShelter(store::Database& database);

}  // namespace noughts::simulation
