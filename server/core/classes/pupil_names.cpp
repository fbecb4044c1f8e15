#include "server/core/classes/pupil_names.hpp"

#include <fmt/core.h>

#include "server/core/accounts/names/names.hpp"

namespace noughts::core {

namespace {

// None of them says anything of looks, size or wits, so that no child draws a name to be teased with.
constexpr auto kPupilQualities =
    proto::names("Amber", "Bold", "Brave", "Breezy", "Calm", "Cheery", "Cosmic", "Daring", "Eager", "Friendly",
                 "Gentle", "Glad", "Golden", "Happy", "Jolly", "Keen", "Kind", "Lively", "Loyal", "Lucky", "Magic",
                 "Merry", "Mighty", "Nimble", "Noble", "Polar", "Rapid", "Royal", "Silver", "Snowy", "Starry", "Sunny");
constexpr auto kPupilAnimals =
    proto::names("Badger", "Bison", "Cheetah", "Dolphin", "Dragon", "Eagle", "Falcon", "Finch", "Fox", "Gecko", "Hawk",
                 "Heron", "Jaguar", "Koala", "Lemur", "Lion", "Llama", "Lynx", "Otter", "Owl", "Panda", "Penguin",
                 "Puffin", "Rabbit", "Robin", "Seal", "Swan", "Tiger", "Toucan", "Wolf", "Wombat", "Zebra");

}  // namespace

std::string drawPupilName(Random& random, std::string_view given, int clashes) {
    // Without 0 and 1, which look like letters, and 6 and 8, which make rude numbers.
    const std::string number = random.text(2 + (clashes / 2), "234579");
    if (const auto allowed = checkName(given)) {
        if (auto name = checkName(fmt::format("{} {}", *allowed, number))) return std::move(*name);
    }
    const std::string_view quality = kPupilQualities[random.below(kPupilQualities.size())];
    return fmt::format("{} {} {}", quality, kPupilAnimals[random.below(kPupilAnimals.size())], number);
}

}  // namespace noughts::core
