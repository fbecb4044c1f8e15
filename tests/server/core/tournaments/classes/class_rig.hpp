// A tournament rig whose organiser teaches a class of three.
#pragma once

#include "tests/server/core/tournaments/tournament_rig.hpp"

namespace noughts::test {

class ClassTournamentTest : public TournamentTest {
protected:
    ClassTournamentTest() {
        appoint(*host);
        classId = newClass(*host, "7b");
        for (const char* name : {"Ada", "Ben", "Cy"}) players[name] = &addPupil(*host, classId, name);
    }

    Client& appoint(Client& client) {
        operatorsCommand().ok("admin.appoint", {{"name", client.name}, {"teacher", true}});
        return client;
    }

    static std::string newClass(Client& teacher, const std::string& name) {
        return teacher.ok("class.create", {{"name", name}})["class_id"].get<std::string>();
    }

    Client& addPupil(Client& teacher, const std::string& to, const std::string& name) {
        const Json pupil{{"real_name", "Real " + name}, {"name", name}};
        const Json added = teacher.ok("class.add", {{"class_id", to}, {"pupils", Json::array({pupil})}});
        return connect().signIn("auth.card", {{"card", added["pupils"][0]["card"]}});
    }

    Client& colleague() {
        Client& teacher = appoint(person("Colleague"));
        host->ok("class.add_teacher", ofClass({{"name", teacher.name}}));
        return teacher;
    }

    [[nodiscard]] Json ofClass(Json fields = Json::object()) const {
        fields["class_id"] = classId;
        return fields;
    }

    /// A tournament of the class, which these pupils enter.
    void openFor(const Json& format, const Names& pupils = {}) {
        code = host->ok("tournament.create", terms(format, ofClass()))["code"].get<std::string>();
        for (const std::string& name : pupils) players.at(name)->ok("tournament.join", with());
    }

    /// An arena of one game.
    void playCup(const std::string& winner, const std::string& loser) {
        openFor(kArena, {winner, loser});
        direct("start");
        beat(loser);
        direct("end");
    }

    static Json unfinished(Client& client) { return client.ok("tournament.mine")["tournaments"]; }
    Json season(const Json& more = Json::object()) { return host->ok("class.tournaments", ofClass(more)); }

    std::string classId;
};

}  // namespace noughts::test
