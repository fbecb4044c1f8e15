// What admins do about teachers and classes. None of it shows a real name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/shared/message.hpp"

namespace noughts::proto {

struct AdminAppoint {
    static constexpr std::string_view kType = "admin.appoint";
    static constexpr std::string_view kAbout =
        "Makes a person a teacher, or dismisses them, which takes them from their classes unless they are an admin.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Done;
    std::string name;
    bool teacher = true;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("teacher", self.teacher);
    }
};

struct ClassSummary {
    static constexpr std::string_view kAbout = "A class, as an admin sees it.";
    std::string id;
    std::string name;
    bool archived = false;
    std::int64_t pupilCount = 0;
    std::vector<std::string> teachers;
    std::optional<Timestamp> namesEndAt;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("name", self.name);
        field("archived", self.archived);
        field("pupil_count", self.pupilCount);
        field("teachers", self.teachers, "Those who are not banned.");
        field("names_end_at", self.namesEndAt, OmitEmpty{}, "If it has no teacher: when its real names are erased.");
    }
};

struct ClassesPage {
    static constexpr std::string_view kAbout = "A page of classes, oldest first.";
    std::vector<ClassSummary> classes;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("classes", self.classes);
        field("next", self.next);
    }
};

struct AdminClasses {
    static constexpr std::string_view kType = "admin.classes";
    static constexpr std::string_view kAbout = "All classes, 200 a page.";
    static constexpr Policy kPolicy{.access = Access::Admins, .needsNoWrite = true};
    using Reply = ClassesPage;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) { field("cursor", self.cursor); }
};

struct AdminHandOver {
    static constexpr std::string_view kType = "admin.hand_over";
    static constexpr std::string_view kAbout = "Gives a class that has no teacher to a teacher.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Done;
    std::string classId;
    std::string name;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("name", self.name);
    }
};

struct AdminDeleteClass {
    static constexpr std::string_view kType = "admin.delete_class";
    static constexpr std::string_view kAbout = "As class.delete, for a class that has no teacher.";
    static constexpr Policy kPolicy{.access = Access::Admins};
    using Reply = Done;
    std::string classId;

    static void fields(auto& self, auto& field) { field("class_id", self.classId); }
};

using AdminClassRequests = List<AdminAppoint, AdminClasses, AdminHandOver, AdminDeleteClass>;

}  // namespace noughts::proto
