#pragma once

#include "server/core/accounts/sessions.hpp"
#include "server/core/classes/table.hpp"

namespace noughts::core {

/// Tells watchers that their class has changed, and accounts that their roles have. Both are told on the next tick, so
/// that many changes make one event.
class ClassNews {
public:
    ClassNews(Runtime& runtime, const AccountTable& accounts, const Sessions& sessions, const ClassTable& table)
        : runtime_(runtime),
          accounts_(accounts),
          sessions_(sessions),
          table_(table),
          watched_(runtime.connections.slots) {}

    /// In place of any class that the connection watches. It must be signed in until unwatch().
    void watch(const Connection& connection, ClassId id);
    void unwatch(const Connection& connection);
    [[nodiscard]] bool watches(const Connection& connection, ClassId id) const { return watched_[connection] == id; }

    void changed(ClassId id);
    /// Something that its classes show of the account has changed.
    void memberChanged(const Account& account);
    void rolesChanged(const Account& account);

    void tick();
    [[nodiscard]] Instant nextDue() const;

private:
    struct Audience {
        std::vector<const Connection*> watchers;
        Instant quietUntil;
    };

    void tellWatchers(ClassId id);

    Runtime& runtime_;
    const AccountTable& accounts_;
    const Sessions& sessions_;
    const ClassTable& table_;
    PerConnection<std::optional<ClassId>> watched_;
    std::map<ClassId, Audience> audiences_;
    std::set<std::pair<Instant, ClassId>> due_;  ///< Each class that has changed, by its audience's `quietUntil`.
    std::set<AccountId> withNewRoles_;
};

}  // namespace noughts::core
