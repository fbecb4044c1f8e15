// An account's settings and its own mark.

#include "server/core/call.hpp"

namespace noughts::core {

Handled handle(Call& call, const proto::SettingsSet& request) {
    Account& account = call.sender();
    proto::Settings& settings = account.preferences.settings;
    settings = {.sound = request.sound.value_or(settings.sound),
                .music = request.music.value_or(settings.music),
                .vibration = request.vibration.value_or(settings.vibration),
                .theme = request.theme.value_or(settings.theme),
                .emotes = request.emotes.value_or(settings.emotes),
                .customMarks = request.customMarks.value_or(settings.customMarks)};
    call.world.memory.savePreferences(account);
    call.world.tell(account, proto::SettingsChanged{settings});
    return proto::Done{};
}

Handled handle(Call& call, const proto::MarkSet& request) {
    Account& account = call.sender();
    account.preferences.mark = request.mark;
    call.world.memory.savePreferences(account);
    call.world.tell(account, proto::MarkChanged{request.mark});
    return proto::Done{};
}

}  // namespace noughts::core
