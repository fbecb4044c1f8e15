// How the settings that admins choose combine with those that the server was started with.
#pragma once

#include "proto/admin/hosting.hpp"
#include "server/core/hosting/records.hpp"
#include "server/core/runtime/attempt.hpp"
#include "server/core/settings.hpp"

namespace noughts::core {

/// `settings` with each choice that no flag, variable or config key overrules.
[[nodiscard]] Settings withChoices(Settings settings, const ChosenSettings& chosen);

/// What a request sets, with all that it implies. Refuses a setting that is fixed or not valid.
[[nodiscard]] Attempt<ChosenSettings> choicesIn(const proto::AdminConfigure& request, const Settings& present);

/// For the audit log: `SETTING=VALUE` for each that differs, and a bare `invitation-code` for a new code.
[[nodiscard]] std::vector<std::string> differences(const Settings& before, const Settings& after);

[[nodiscard]] proto::ServerSettings shownToAdmins(const Settings& settings);

}  // namespace noughts::core
