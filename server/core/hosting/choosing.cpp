#include "server/core/hosting/choosing.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/core/accounts/names/text.hpp"

namespace noughts::core {

namespace {

using proto::Registration;

Attempt<> checkNotFixed(bool isGiven, const std::optional<std::string>& fixedBy) {
    if (!isGiven || !fixedBy) return {};
    return refuse(ErrorCode::Forbidden,
                  phrase("setting_fixed", "That is fixed where the server is started ({setting}). Change it there.")
                      .with({{"setting", *fixedBy}}));
}

Attempt<std::string> codeIn(const proto::AdminConfigure& request, const Settings& present) {
    auto code = tidyLine(request.invitationCode.value_or(present.invitationCode), kLongestInvitationCode);
    if (code) return std::move(*code);
    return refuse(
        ErrorCode::BadRequest,
        phrase("bad_invitation_code", "Choose an invitation code of up to 100 characters, with a letter or digit."));
}

}  // namespace

Settings withChoices(Settings settings, const ChosenSettings& chosen) {
    proto::ServerInfo& server = settings.server;
    const SettingSources& fixedBy = settings.fixedBy;
    if (!fixedBy.name) server.name = chosen.name.value_or(server.name);
    if (!fixedBy.isPrivate) server.isPrivate = chosen.isPrivate.value_or(server.isPrivate);
    if (!fixedBy.guests) server.guests = chosen.guests.value_or(server.guests);
    if (!fixedBy.registration) {
        server.registration = chosen.registration.value_or(server.registration);
        settings.invitationCode = chosen.invitationCode.value_or(settings.invitationCode);
    }
    return settings;
}

Attempt<ChosenSettings> choicesIn(const proto::AdminConfigure& request, const Settings& present) {
    const SettingSources& fixedBy = present.fixedBy;
    TRY(checkNotFixed(request.name.has_value(), fixedBy.name));
    TRY(checkNotFixed(request.isPrivate.has_value(), fixedBy.isPrivate));
    TRY(checkNotFixed(request.guests.has_value(), fixedBy.guests));
    TRY(checkNotFixed(request.registration || request.invitationCode, fixedBy.registration));

    ChosenSettings chosen{.isPrivate = request.isPrivate,
                          .guests = request.guests,
                          .registration = request.invitationCode ? Registration::Code : request.registration};
    if (request.name) {
        chosen.name = tidyLine(*request.name, kLongestServerName);
        if (!chosen.name) {
            return refuse(ErrorCode::BadName,
                          phrase("bad_server_name", "Choose a name of up to 40 characters, with a letter or digit."));
        }
    }
    // These are stored even under a flag that overrules them, so that removing the flag opens nothing.
    if (request.isPrivate == true && !present.server.isPrivate) {
        chosen.guests = chosen.guests.value_or(false);
        if (fixedBy.registration || present.server.registration == Registration::Open) {
            chosen.registration = chosen.registration.value_or(Registration::Closed);
        }
    }
    if (chosen.registration) chosen.invitationCode = "";
    if (chosen.registration == Registration::Code) chosen.invitationCode = TRY(codeIn(request, present));
    return chosen;
}

std::vector<std::string> differences(const Settings& before, const Settings& after) {
    const proto::ServerInfo& was = before.server;
    const proto::ServerInfo& is = after.server;
    std::vector<std::string> changes;
    if (was.name != is.name) {
        // The server's log puts it in double quotes.
        std::ranges::replace(changes.emplace_back("name=" + is.name), '"', '\'');
    }
    if (was.isPrivate != is.isPrivate) changes.emplace_back(is.isPrivate ? "private=on" : "private=off");
    if (was.guests != is.guests) changes.emplace_back(is.guests ? "guests=on" : "guests=off");
    if (was.registration != is.registration) {
        changes.push_back(fmt::format("registration={}", proto::nameOf(is.registration)));
    } else if (before.invitationCode != after.invitationCode) {
        changes.emplace_back("invitation-code");
    }
    return changes;
}

proto::ServerSettings shownToAdmins(const Settings& settings) {
    const proto::ServerInfo& server = settings.server;
    const SettingSources& fixedBy = settings.fixedBy;
    // A code that the server was started with is its host's secret.
    const bool showsCode = server.registration == Registration::Code && !fixedBy.registration;
    return {.name = server.name,
            .isPrivate = server.isPrivate,
            .guests = server.guests,
            .registration = server.registration,
            .invitationCode = showsCode ? std::optional(settings.invitationCode) : std::nullopt,
            .fixed = {fixedBy.name, fixedBy.isPrivate, fixedBy.guests, fixedBy.registration}};
}

}  // namespace noughts::core
