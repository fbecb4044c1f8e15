// Looking after one's own account: its password, its name and its deletion.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/accounts/user.hpp"
#include "proto/shared/message.hpp"

namespace noughts::proto {

struct PasswordChanged {
    static constexpr std::string_view kAbout = "The secrets that come with a new password.";
    std::string recoveryCode;
    std::string token;

    static void fields(auto& self, auto& field) {
        field("recovery_code", self.recoveryCode, "Replaces the earlier one.");
        field("token", self.token, "Replaces all earlier ones. The connection stays signed in.");
    }
};

struct ChangePassword {
    static constexpr std::string_view kType = "account.change_password";
    static constexpr std::string_view kAbout =
        "Changes the password and the recovery code, and replaces all tokens by a new one.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = PasswordChanged;
    std::string password;
    std::string newPassword;

    static void fields(auto& self, auto& field) {
        field("password", self.password);
        field("new_password", self.newPassword);
    }
};

struct RecoveryCodeMade {
    static constexpr std::string_view kAbout = "A new recovery code.";
    std::string recoveryCode;

    static void fields(auto& self, auto& field) {
        field("recovery_code", self.recoveryCode, "Replaces the earlier one.");
    }
};

struct NewRecoveryCode {
    static constexpr std::string_view kType = "account.new_recovery_code";
    static constexpr std::string_view kAbout = "Replaces the recovery code, and nothing else.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = RecoveryCodeMade;
    std::string password;

    static void fields(auto& self, auto& field) { field("password", self.password); }
};

struct AccountDelete {
    static constexpr std::string_view kType = "account.delete";
    static constexpr std::string_view kAbout = "Deletes the sender's account and signs out all of its connections.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::optional<std::string> password;

    static void fields(auto& self, auto& field) { field("password", self.password, "Needed for a person."); }
};

struct AccountNameSeen {
    static constexpr std::string_view kType = "account.name_seen";
    static constexpr std::string_view kAbout = "Says that the player has seen the new name that an admin gave them.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct AccountChanged {
    static constexpr std::string_view kType = "account.changed";
    static constexpr std::string_view kAbout =
        "An admin has renamed the account. Each of its connections is told, and again after account.name_seen.";
    User user;
    std::optional<std::string> renamedFrom;

    static void fields(auto& self, auto& field) {
        field("user", self.user);
        field("renamed_from", self.renamedFrom, OmitEmpty{}, "The name before, until account.name_seen.");
    }
};

using AccountRequests = List<ChangePassword, NewRecoveryCode, AccountDelete, AccountNameSeen>;
using AccountEvents = List<AccountChanged>;

}  // namespace noughts::proto
