#include "server/core/renames.hpp"

#include "proto/accounts/account.hpp"
#include "server/core/call.hpp"
#include "server/core/names.hpp"
#include "server/core/presence.hpp"
#include "server/core/sign_in.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

void renameAccount(Call& call, Account& account, const std::string& name) {
    if (name == account.row.name) return;
    World& world = call.world;
    const std::string known = renamedFrom(account).value_or(account.row.name);
    world.memory.rename(account, name, nameKey(name).value());
    world.memory.setFormerName(account, known, known != name && &account != call.viewer);
    world.tell(account, proto::AccountChanged{userOf(account), renamedFrom(account)});
    presenceChanged(world, account);
}

std::optional<std::string> renamedFrom(const Account& account) {
    return account.formerName.isNews ? std::optional(account.formerName.name) : std::nullopt;
}

Step<Account*> accountNowOrOnceNamed(Call& call, const std::string& nameKey) {
    auto holder = call.account(ByName{nameKey});
    return holder && *holder == nullptr ? call.account(ByFormerName{nameKey}) : holder;
}

Step<void> checkPresentName(Call& call, const Account& account, const std::string& nameKey) {
    if (account.row.nameKey == nameKey) return {};
    return stop(failSignIn(call, &account, "former-name",
                           fmt::format("An admin has changed your name to \"{}\". Use that name.", account.row.name)));
}

Handled handle(Call& call, const proto::AccountNameSeen& request) {
    Account& account = call.sender();
    // The account may have been renamed again since.
    if (account.formerName.isNews && request.name == account.row.name) {
        call.world.memory.setFormerName(account, account.formerName.name, false);
        call.world.tell(account, proto::AccountChanged{userOf(account), std::nullopt});
    }
    return proto::Done{};
}

}  // namespace noughts::core
