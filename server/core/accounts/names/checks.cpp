#include "server/core/accounts/names/checks.hpp"

#include "server/core/accounts/names/lookalikes.hpp"

namespace noughts::core {

namespace {

Attempt<std::string> ifFree(Call& call, const std::string& name, const Account* owner) {
    if (const auto why = whyTaken(call.accounts.table, name, owner)) return refuse(ErrorCode::NameTaken, *why);
    // What this finds on disk is in memory when the handler runs again.
    TRY(call.load(ByNames{{name}}));
    return name;
}

}  // namespace

Attempt<std::string> allowedName(Call& call, std::string_view typed, std::optional<Side> seat) {
    const auto name = checkName(typed);
    if (name) return *name;
    if (const Account* sender = call.signedIn()) call.accounts.hooks.nameRefused(*sender, typed, name.error(), seat);
    return refuse(ErrorCode::BadName, advice(name.error()), {.seat = seat});
}

Attempt<std::string> freeName(Call& call, std::string_view typed) {
    const std::string name = TRY(allowedName(call, typed));
    return ifFree(call, name, nullptr);
}

Attempt<std::string> freeNameFor(Call& call, std::string_view typed, const Account& owner) {
    const auto name = checkName(typed);
    if (!name) return refuse(ErrorCode::BadName, advice(name.error()));
    return ifFree(call, *name, &owner);
}

Attempt<std::string> freeNameFromAdmin(Call& call, std::string_view typed, const Account* owner) {
    const auto name = checkName(typed, NamedBy::Admin);
    if (!name) return refuse(ErrorCode::BadName, advice(name.error()));
    return ifFree(call, *name, owner);
}

Attempt<> checkFreeAsNickname(Call& call, const std::string& name) {
    if (!whyTaken(call.accounts.table, name)) return call.load(ByNames{{name}});
    return refuse(ErrorCode::NameTaken,
                  phrase("nickname_of_account",
                         "An account has that name, or one just like it. Add an initial, or sign in if it is yours."));
}

std::optional<Wording> whyTaken(const AccountTable& table, const std::string& name, const Account* owner) {
    if (const Account* holder = table.find(ByName{nameKey(name).value()})) {
        if (holder != owner) return phrase("name_taken", "That name is taken. Choose another.");
        // Whoever has a name may respell it, even where an older release has let a lookalike in.
        if (lookOf(name) == holder->look) return std::nullopt;
    }
    for (const Account* each : table.withLook(lookOf(name))) {
        if (each != owner && areLookalikes(name, each->row.name)) {
            return phrase("name_lookalike", "That name looks just like one that is taken. Choose another.");
        }
    }
    return std::nullopt;
}

}  // namespace noughts::core
