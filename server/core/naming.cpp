#include "server/core/naming.hpp"

#include "server/core/awards.hpp"
#include "server/core/names.hpp"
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
    const auto holder = call.account(ByName{nameKey(*name).value()});
    if (!holder) return stop(holder.error());
    if (*holder != nullptr) return stop(refusal(ErrorCode::NameTaken, "That name is taken. Choose another."));
    return name;
}

}  // namespace noughts::core
