// Making, changing and deleting classes. Whoever is not in a class is told that there is no such class.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/classes/class.hpp"

namespace noughts::proto {

inline constexpr Named kClassName{"ClassName", "1 to 60 code points on one line. Its pupils and the admins see it."};

struct ClassMade {
    static constexpr std::string_view kAbout = "The id of a class.";
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

struct ClassCreate {
    static constexpr std::string_view kType = "class.create";
    static constexpr std::string_view kAbout =
        "Makes a class with the sender as its teacher. For teachers and admins. It gets duplicate if the sender "
        "teaches an unarchived class of that name.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = ClassMade;
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name, kClassName); }
};

struct ClassesListed {
    static constexpr std::string_view kAbout = "An account's classes, oldest first.";
    std::vector<ClassInfo> classes;

    static void fields(auto& self, auto& field) { field("classes", self.classes); }
};

struct ClassList {
    static constexpr std::string_view kType = "class.list";
    static constexpr std::string_view kAbout = "The classes in which the sender teaches or is a pupil.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = ClassesListed;
};

/// What to do with a class's join code. On keeps a code that there is.
enum class Joining : std::uint8_t { Off, On, New };
template <>
inline constexpr auto kNames<Joining> = names("off", "on", "new");

struct ClassEdited {
    static constexpr std::string_view kAbout = "A class as it now is.";
    ClassInfo info;

    static void fields(auto& self, auto& field) { field("class", self.info); }
};

struct ClassEdit {
    static constexpr std::string_view kType = "class.edit";
    static constexpr std::string_view kAbout = "Changes what is given. For the class's teachers.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = ClassEdited;
    std::string classId;
    std::optional<std::string> name;
    std::optional<bool> archived;
    std::optional<Joining> joining;
    std::optional<bool> sheltered;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("name", self.name, kClassName);
        field("archived", self.archived);
        field("joining", self.joining, "A new class has no join code. With new, the earlier code ends.");
        field("sheltered", self.sheltered, "Sets it for every managed pupil, present and future.");
    }
};

struct ClassDelete {
    static constexpr std::string_view kType = "class.delete";
    static constexpr std::string_view kAbout =
        "Deletes a class, its real names and its managed pupils' accounts. For the class's teachers.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

struct ClassAddTeacher {
    static constexpr std::string_view kType = "class.add_teacher";
    static constexpr std::string_view kAbout =
        "Gives the class another teacher, who must be a teacher or an admin already.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;
    std::string name;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("name", self.name);
    }
};

struct ClassRemoveTeacher {
    static constexpr std::string_view kType = "class.remove_teacher";
    static constexpr std::string_view kAbout =
        "Takes a teacher, who may be the sender, from the class. The last one must stay.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;
    std::string name;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("name", self.name);
    }
};

using ClassRequests = List<ClassCreate, ClassList, ClassEdit, ClassDelete, ClassAddTeacher, ClassRemoveTeacher>;

}  // namespace noughts::proto
