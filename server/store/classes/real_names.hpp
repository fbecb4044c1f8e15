// Pupils' real names.
//
// When SQLite moves rows between pages it can leave copies of them behind, even with secure_delete. So a row of
// `real_names` is appended once, and then never deleted or resized. Erasing it overwrites its bytes where they lie.
#pragma once

#include "server/core/classes/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// For use in the writer's transactions.
class RealNameChanges {
public:
    explicit RealNameChanges(Database& database) : database_(&database) {}

    void set(const core::RealNameRow& row);
    void move(const core::MoveRealName& move);
    void erase(core::ClassId id, core::AccountId account);
    void eraseAllOf(core::ClassId id);
    void eraseAllOf(core::AccountId account);
    void age(const core::AgeUntaughtClasses& ageing);

    /// If so, the write-ahead log may still hold what was erased.
    [[nodiscard]] bool hasErased() const { return hasErased_; }

private:
    Database* database_;
    bool hasErased_ = false;
};

[[nodiscard]] bool hasErasedRealNames(Database& database);

/// Only that class's teachers may be told it.
[[nodiscard]] std::optional<std::string> readRealName(Database& database, core::ClassId id, core::AccountId account);

}  // namespace noughts::store
