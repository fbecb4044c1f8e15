// A teacher with a class of two pupils, and an admin's terminal.
#pragma once

#include "tests/server/core/rig.hpp"

namespace noughts::test {

class Classroom : public CoreTest {
protected:
    using CoreTest::CoreTest;

    Client& teacherNamed(const std::string& name) {
        Client& appointed = person(name);
        terminal.ok("admin.appoint", {{"name", name}, {"teacher", true}});
        return appointed;
    }

    static std::string classOf(Client& owner, const std::string& name) {
        return owner.ok("class.create", {{"name", name}})["class_id"].get<std::string>();
    }

    /// The fields of a request about the class.
    [[nodiscard]] Json in(Json fields = Json::object()) const {
        fields["class_id"] = id;
        return fields;
    }
    [[nodiscard]] Json about(const Client& pupil, Json fields = Json::object()) const {
        fields["names"] = Json::array({pupil.name});
        return in(fields);
    }

    static Json entriesFor(const std::vector<std::string>& realNames) {
        Json entries = Json::array();
        for (const std::string& each : realNames) entries.push_back({{"real_name", each}});
        return entries;
    }

    Json add(const std::vector<std::string>& realNames) {
        return teacher.ok("class.add", in({{"pupils", entriesFor(realNames)}}))["pupils"];
    }

    Client& holderOf(const Json& pupil) { return connect().signIn("auth.card", {{"card", pupil["card"]}}); }
    Json tryCard(const Json& pupil) { return connect().ask("auth.card", {{"card", pupil["card"]}}); }
    std::string openJoining() {
        return teacher.ok("class.edit", in({{"joining", "on"}}))["class"]["join_code"].get<std::string>();
    }
    Json roster() { return teacher.ok("class.get", in())["pupils"]; }

    Client& terminal = operatorsCommand();
    Client& teacher = teacherNamed("Elena");
    std::string id = classOf(teacher, "5A");
    Json cards = add({"Maya Quintanilla", "Dick Vandersloot"});
    Client& maya = holderOf(cards[0]);
    Client& dick = holderOf(cards[1]);
};

}  // namespace noughts::test
