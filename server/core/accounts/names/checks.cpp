#include "server/core/naming.hpp"

#include "server/core/awards.hpp"
#include "server/core/lookalikes.hpp"
#include "server/core/text.hpp"

namespace noughts::core {

Step<std::string> allowedName(Call& call, std::string_view typed, std::optional<Side> seat) {
    const auto name = checkName(typed);
    if (name) return *name;
    if (Account* sender = call.connection.account) {
        if (name.error() == NameFault::Profane) awardForDeed(call.world, *sender, Deed::TriedProfaneName);
        if (name.error() == NameFault::Reserved && seat == Side::O && lettersAndDigits(typed) == "aiplayer") {
            awardForDeed(call.world, *sender, Deed::TriedComputersName);
        }
    }
    proto::Error refused = refusal(ErrorCode::BadName, advice(name.error()));
    refused.seat = seat;
    return stop(refused);
}

Step<std::string> freeName(Call& call, std::string_view typed) {
    auto name = allowedName(call, typed);
    if (!name) return name;
    if (auto free = checkFree(call, *name); !free) return stop(free.error());
    return name;
}

Step<std::string> nameFromAdmin(std::string_view typed) {
    const auto name = checkName(typed, NamedBy::Admin);
    if (!name) return stop(refusal(ErrorCode::BadName, advice(name.error())));
    return *name;
}

Step<void> checkFree(Call& call, const std::string& name, const Account* owner) {
    if (const auto why = whyTaken(call.world.memory, name, owner)) return stop(refusal(ErrorCode::NameTaken, *why));
    // What this finds on disk is in memory when the handler runs again.
    return call.load(ByNames{{name}});
}

Step<void> checkFreeAsNickname(Call& call, const std::string& name) {
    if (!whyTaken(call.world.memory, name)) return call.load(ByNames{{name}});
    return stop(refusal(ErrorCode::NameTaken,
                        "An account has that name, or one just like it. Add an initial, or sign in if it is yours."));
}

std::optional<std::string_view> whyTaken(Memory& memory, const std::string& name, const Account* owner) {
    if (const Account* holder = memory.account(ByName{nameKey(name).value()})) {
        // Whoever has a name may respell it, even where an older release has let a lookalike in.
        if (holder != owner) return "That name is taken. Choose another.";
        if (lookOf(name) == holder->look) return std::nullopt;
    }
    for (const Account* each : memory.accountsWithLook(lookOf(name))) {
        if (each != owner && areLookalikes(name, each->row.name)) {
            return "That name looks just like one that is taken. Choose another.";
        }
    }
    return std::nullopt;
}

}  // namespace noughts::core
