// What a restore carries over about classes, so that it brings back no lost card, dismissed teacher or deleted class.
#pragma once

#include "server/core/classes/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

struct LaterClassChanges {
    std::vector<core::CardRow> newCards;
    std::vector<core::AccountId> released;
    std::vector<core::AccountId> dismissed;
    std::vector<core::ClassId> deleted;

    [[nodiscard]] std::size_t count() const {
        return newCards.size() + released.size() + dismissed.size() + deleted.size();
    }
};

/// `later` is of this format, and may in truth be the older of the two.
[[nodiscard]] LaterClassChanges classChangesIn(Database& later, std::size_t format, Database& backup);

/// The core removes the members of the deleted classes when it next runs.
void carryOver(Database& backup, const LaterClassChanges& changes);

}  // namespace noughts::store
