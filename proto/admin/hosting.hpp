// What admins can do as hosts: name the server, say whom it lets in, and download a backup.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/shared/server.hpp"

namespace noughts::proto {

struct FixedSettings {
    static constexpr std::string_view kAbout =
        "For each setting, the flag, variable or line of a config file that fixes it, or null if admins may set it.";
    std::optional<std::string> name;
    std::optional<std::string> isPrivate;
    std::optional<std::string> guests;
    std::optional<std::string> registration;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("private", self.isPrivate);
        field("guests", self.guests);
        field("registration", self.registration, "It fixes the invitation code too.");
    }
};

struct ServerSettings {
    static constexpr std::string_view kAbout = "The server's name and whom it lets in, as they are in effect.";
    std::string name;
    bool isPrivate = false;
    bool guests = true;
    Registration registration = Registration::Open;
    std::optional<std::string> invitationCode;
    FixedSettings fixed;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("private", self.isPrivate);
        field("guests", self.guests);
        field("registration", self.registration);
        field("invitation_code", self.invitationCode, "Null unless registration is by a code that an admin has set.");
        field("fixed", self.fixed);
    }
};

struct AdminSettings {
    static constexpr std::string_view kType = "admin.settings";
    static constexpr std::string_view kAbout = "The server's name, and whom it lets in.";
    static constexpr Policy kPolicy{.access = Access::Admins, .needsNoWrite = true};
    using Reply = ServerSettings;
};

struct AdminConfigure {
    static constexpr std::string_view kType = "admin.configure";
    static constexpr std::string_view kAbout = "Changes the settings that are given, or none if one of them is fixed.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = ServerSettings;
    std::optional<std::string> name;
    std::optional<bool> isPrivate;
    std::optional<bool> guests;
    std::optional<Registration> registration;
    std::optional<std::string> invitationCode;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("private", self.isPrivate,
              "Turning it on also turns guests off and closes open registration, unless those are given.");
        field("guests", self.guests);
        field("registration", self.registration);
        field("invitation_code", self.invitationCode, "With it, registration is by code.");
    }

    [[nodiscard]] std::string conflict() const {
        const bool asksForNoCode = registration && registration != Registration::Code;
        return invitationCode && asksForNoCode ? mustBe("invitation_code", "left out unless registration is by code")
                                               : "";
    }
};

struct BackupBegun {
    static constexpr std::string_view kAbout = "A backup that is being made.";
    std::string ticket;

    static void fields(auto& self, auto& field) { field("ticket", self.ticket); }
};

struct AdminBackup {
    static constexpr std::string_view kType = "admin.backup";
    static constexpr std::string_view kAbout = "Begins a backup for the sender to download. A cluster refuses it.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = BackupBegun;
    std::string password;

    static void fields(auto& self, auto& field) { field("password", self.password, "The sender's own."); }
};

struct BackupState {
    static constexpr std::string_view kAbout = "How far a backup is.";
    std::string ticket;
    std::optional<std::int64_t> bytes;

    static void fields(auto& self, auto& field) {
        field("ticket", self.ticket);
        field("bytes", self.bytes,
              "Null while it is being made. Then its size, and /api/admin/backups/TICKET gives it once.");
    }
};

struct AdminBackupState {
    static constexpr std::string_view kType = "admin.backup_state";
    static constexpr std::string_view kAbout =
        "Whether a backup is ready, or why it has failed. One that nobody asks about for two minutes is dropped.";
    static constexpr Policy kPolicy{.access = Access::Admins, .needsNoWrite = true};
    using Reply = BackupState;
    std::string ticket;

    static void fields(auto& self, auto& field) { field("ticket", self.ticket); }
};

using AdminHostingRequests = List<AdminSettings, AdminConfigure, AdminBackup, AdminBackupState>;

}  // namespace noughts::proto
