// The checks that the handlers of classes share. No refusal quotes a real name.
#pragma once

#include "server/core/classes/classes.hpp"

namespace noughts::core {

[[nodiscard]] Stop noSuchClass();

/// A class that the viewer is in. Everyone else gets `not_found`, whether or not it exists.
[[nodiscard]] Attempt<const Class*> ownClass(const Classes& classes, const Call& call, std::string_view id);

/// The same, but a pupil is refused a class that is archived.
[[nodiscard]] Attempt<const Class*> visibleClass(const Classes& classes, const Call& call, std::string_view id);

/// The same, but every pupil is refused.
[[nodiscard]] Attempt<const Class*> taughtClass(const Classes& classes, const Call& call, std::string_view id);

/// Refuses a class that is archived, or has no room for so many more pupils.
[[nodiscard]] Attempt<> checkTakesPupils(const Class& group, std::size_t more);

[[nodiscard]] Attempt<> checkRoomForAClass(const Account& account);

/// A fully loaded account that may be made a teacher of a class.
[[nodiscard]] Attempt<const Account*> teacherNamed(Call& call, std::string_view name);

/// The class's teachers who are not banned.
[[nodiscard]] Attempt<std::vector<const Account*>> actingTeachersOf(Call& call, const Class& group);

/// All of the class's teachers and pupils, fully loaded.
[[nodiscard]] Attempt<std::vector<const Account*>> membersOf(Call& call, const Class& group);

/// The class's pupils of these names, in that order and fully loaded.
[[nodiscard]] Attempt<std::vector<const Account*>> pupilsNamed(Call& call, const Class& group,
                                                               const std::vector<std::string>& names);

[[nodiscard]] Attempt<> checkManages(const Class& group, const Account& pupil);

/// As pupilsNamed(), if the class manages them all.
[[nodiscard]] Attempt<std::vector<const Account*>> managedPupilsNamed(Call& call, const Class& group,
                                                                      const std::vector<std::string>& names);

/// Each gives the text as it is kept. A real name may be empty.
[[nodiscard]] Attempt<std::string> checkRealName(std::string_view typed);
[[nodiscard]] Attempt<std::string> checkClassName(std::string_view typed);

}  // namespace noughts::core
