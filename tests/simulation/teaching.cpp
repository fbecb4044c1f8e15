// What the teacher does with her two classes.

#include "proto/classes/classes.hpp"
#include "proto/classes/pupils.hpp"
#include "tests/simulation/players.hpp"

namespace noughts::simulation {

proto::Request anyActOfATeacher(Dice& dice, const Player& player, const Gossip& gossip) {
    if (player.classes.size() < 2) {
        if (dice.oneIn(3)) return proto::ClassList{};
        return proto::ClassCreate{fmt::format("Class {}", dice.below(3))};
    }
    // Most pupils are in the first, so that they find each other.
    const bool isFirst = !dice.oneIn(4);
    const std::string& id = player.classes[isFirst ? 0 : 1];
    const std::string pupil = gossip.pupils.any(dice);
    const int roll = gossip.pupils.isEmpty() ? 0 : dice.below(60);
    if (roll < 2) return proto::ClassAdd{.classId = id, .pupils = {{"Maya"}, {"Jo"}, {"Sam"}}};
    if (roll < 22) return proto::ClassEditPupil{.classId = id, .name = pupil, .sheltered = dice.oneIn(2)};
    if (roll < 28) return proto::ClassEdit{.classId = id, .sheltered = dice.oneIn(2)};
    if (roll < 34) return proto::ClassEdit{.classId = id, .archived = dice.oneIn(5)};
    if (roll < 40) return proto::ClassEdit{.classId = id, .joining = proto::Joining::On};
    if (roll < 48) return proto::ClassMove{id, {pupil}, player.classes[isFirst ? 1 : 0]};
    if (roll < 54) return proto::ClassArchivePupil{id, {pupil}, dice.oneIn(4)};
    if (roll < 56) return proto::ClassRemove{id, {gossip.names.any(dice)}};
    if (roll < 57) return proto::ClassRelease{id, pupil};
    return proto::ClassList{};
}

}  // namespace noughts::simulation
