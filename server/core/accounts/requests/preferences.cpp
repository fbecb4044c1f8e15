// An account's settings and its own mark.
#include "server/core/accounts/requests/preferences.hpp"

namespace noughts::core {

Response setSettings(Accounts& accounts, Call& call, const proto::SettingsSet& request) {
    const Account& account = call.sender();
    const proto::Settings& old = account.preferences.settings;
    const proto::Settings settings{.sound = request.sound.value_or(old.sound),
                                   .music = request.music.value_or(old.music),
                                   .vibration = request.vibration.value_or(old.vibration),
                                   .theme = request.theme.value_or(old.theme),
                                   .emotes = request.emotes.value_or(old.emotes),
                                   .customMarks = request.customMarks.value_or(old.customMarks),
                                   .challenges = request.challenges.value_or(old.challenges),
                                   .language = request.language.value_or(old.language)};
    accounts.table.setPreferences(account, settings, account.preferences.mark);
    call.runtime.tell(account.connections, proto::SettingsChanged{settings});
    return proto::Done{};
}

Response handle(Accounts& accounts, Call& call, const proto::MarkSet& request) {
    const Account& account = call.sender();
    accounts.table.setPreferences(account, account.preferences.settings, request.mark);
    call.runtime.tell(account.connections, proto::MarkChanged{request.mark});
    return proto::Done{};
}

}  // namespace noughts::core
