// Signing up, in and out.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/accounts/user.hpp"
#include "proto/shared/language.hpp"
#include "proto/shared/message.hpp"

namespace noughts::proto {

// It holds the account's games too, so it is defined above the features, in service/signed_in.hpp.
struct SignedIn;

inline constexpr Range kUtcOffsets{-1440, 1440};

struct AuthGuest {
    static constexpr std::string_view kType = "auth.guest";
    static constexpr std::string_view kAbout = "Signs in as a new guest.";
    static constexpr Policy kPolicy{.access = Access::Visitors};
    using Reply = SignedIn;
    std::optional<int> utcOffsetMin;
    std::optional<std::string> language;

    static void fields(auto& self, auto& field) {
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
        field("language", self.language, kLanguageOfWords);
    }

    [[nodiscard]] std::string conflict() const { return faultOfLanguage(language); }
};

struct AuthRegister {
    static constexpr std::string_view kType = "auth.register";
    static constexpr std::string_view kAbout =
        "Makes an account. A guest keeps their games, and their earlier tokens end.";
    static constexpr Policy kPolicy{.access = Access::Visitors};
    using Reply = SignedIn;
    std::string name;
    std::string password;
    std::optional<int> utcOffsetMin;
    std::optional<std::string> code;

    static void fields(auto& self, auto& field) {
        field("name", self.name, kNewName);
        field("password", self.password);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
        field("code", self.code, "The server's invitation code, or the one that makes its first admin.");
    }
};

struct AuthLogin {
    static constexpr std::string_view kType = "auth.login";
    static constexpr std::string_view kAbout = "Signs in by name and password.";
    static constexpr Policy kPolicy{.access = Access::Visitors};
    using Reply = SignedIn;
    std::string name;
    std::string password;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

struct AuthResume {
    static constexpr std::string_view kType = "auth.resume";
    static constexpr std::string_view kAbout = "Signs in by token.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = SignedIn;
    std::string token;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("token", self.token);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

struct AuthRecover {
    static constexpr std::string_view kType = "auth.recover";
    static constexpr std::string_view kAbout =
        "Sets a new password by the recovery code, signs in, and ends every other token.";
    static constexpr Policy kPolicy{.access = Access::Visitors};
    using Reply = SignedIn;
    std::string name;
    std::string recoveryCode;
    std::string newPassword;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("recovery_code", self.recoveryCode);
        field("new_password", self.newPassword);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

struct AuthLogout {
    static constexpr std::string_view kType = "auth.logout";
    static constexpr std::string_view kAbout = "Ends the token and signs out every connection that used it.";
    static constexpr Policy kPolicy{.access = Access::Visitors};
    using Reply = Done;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) { field("utc_offset_min", self.utcOffsetMin, kUtcOffsets); }
};

struct LinkMade {
    static constexpr std::string_view kAbout = "A code that signs a guest in on another device.";
    std::string code;
    Timestamp expiresAt;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("expires_at", self.expiresAt);
    }
};

struct AuthLink {
    static constexpr std::string_view kType = "auth.link";
    static constexpr std::string_view kAbout =
        "Makes a code that signs this guest in once more, elsewhere, within a day. It replaces any earlier one.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = LinkMade;
};

struct AuthClaim {
    static constexpr std::string_view kType = "auth.claim";
    static constexpr std::string_view kAbout = "Signs in by the code of auth.link.";
    static constexpr Policy kPolicy{.access = Access::Visitors};
    using Reply = SignedIn;
    std::string code;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

struct SignedOut {
    static constexpr std::string_view kType = "auth.signed_out";
    static constexpr std::string_view kAbout = "This connection's token was ended from another connection.";
};

using AuthRequests = List<AuthGuest, AuthRegister, AuthLogin, AuthResume, AuthRecover, AuthLogout, AuthLink, AuthClaim>;
using AuthEvents = List<SignedOut>;

}  // namespace noughts::proto
