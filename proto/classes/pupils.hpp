// What a class's teachers do with its pupils. A request that names several changes all of them or none.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/accounts/user.hpp"
#include "proto/classes/class.hpp"
#include "proto/shared/language.hpp"
#include "proto/shared/phrase.hpp"

namespace noughts::proto {

/// The most pupils of one class.add.
inline constexpr std::size_t kMostPupilsAdded = 200;

struct NewPupil {
    static constexpr std::string_view kAbout = "A pupil whose account is to be made.";
    std::string realName;
    std::optional<std::string> name;
    std::optional<std::string> givenName;

    static void fields(auto& self, auto& field) {
        field("real_name", self.realName, kRealName);
        field("name", self.name, "The account's name, which others see. If left out, it is like Brave Otter 27.");
        field("given_name", self.givenName, "Makes a generated name like Maya 27, if the rules for names allow it.");
    }
};

struct PupilCard {
    static constexpr std::string_view kAbout = "What a pupil's card shows. The server cannot show the code again.";
    std::string realName;
    std::string name;
    std::string card;
    Timestamp madeAt;

    static void fields(auto& self, auto& field) {
        field("real_name", self.realName, "Empty if the pupil has none.");
        field("name", self.name);
        field("card", self.card, "The code for auth.card, such as BCDF-GHJK-3467.");
        field("made_at", self.madeAt, "Always later than that of the pupil's previous card.");
    }
};

struct PupilFault {
    static constexpr std::string_view kAbout = "Why one entry cannot be added.";
    int index = 0;
    std::string message;
    Phrase phrase;

    static void fields(auto& self, auto& field) {
        field("index", self.index);
        field("message", self.message);
        field("phrase", self.phrase);
    }
};

struct PupilCards {
    static constexpr std::string_view kAbout = "Pupils with their cards, in the order of the request.";
    std::vector<PupilCard> pupils;
    std::vector<PupilFault> faults;

    static void fields(auto& self, auto& field) {
        field("pupils", self.pupils, "None after a dry run.");
        field("faults", self.faults, "Only after a dry run. Otherwise the first fault is an error.");
    }
};

struct ClassAdd {
    static constexpr std::string_view kType = "class.add";
    static constexpr std::string_view kAbout = "Makes a managed account and a card for each entry, or for none.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = PupilCards;
    std::string classId;
    std::vector<NewPupil> pupils;
    std::optional<std::string> key;
    std::optional<bool> dryRun;
    std::optional<std::string> language;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("pupils", self.pupils, Range{1, kMostPupilsAdded});
        field("key", self.key,
              "Any random text. The same request with the same key makes nobody twice: it gives the same pupils new "
              "cards, or gets duplicate once one of them has used a card or has gone.");
        field("dry_run", self.dryRun, "Only lists the faults.");
        field("language", self.language, kLanguageOfWords);
    }

    [[nodiscard]] std::string conflict() const { return faultOfLanguage(language); }
};

struct ClassEditPupil {
    static constexpr std::string_view kType = "class.edit_pupil";
    static constexpr std::string_view kAbout =
        "Changes what is given. Only the real name of a pupil who is not managed.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;
    std::string name;
    std::optional<std::string> realName;
    std::optional<std::string> newName;
    std::optional<bool> sheltered;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("name", self.name);
        field("real_name", self.realName, kRealName);
        field("new_name", self.newName, kNewName);
        field("sheltered", self.sheltered);
    }
};

struct ClassNewCards {
    static constexpr std::string_view kType = "class.new_cards";
    static constexpr std::string_view kAbout = "Replaces managed pupils' cards. The old cards and their sign-ins end.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = PupilCards;
    std::string classId;
    std::vector<std::string> names;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("names", self.names, kPupilsNamed);
    }
};

struct ClassMove {
    static constexpr std::string_view kType = "class.move";
    static constexpr std::string_view kAbout =
        "Moves managed pupils, with their real names and cards, to another class that the sender teaches.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;
    std::vector<std::string> names;
    std::string to;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("names", self.names, kPupilsNamed);
        field("to", self.to, "The id of the other class.");
    }
};

struct ClassArchivePupil {
    static constexpr std::string_view kType = "class.archive_pupil";
    static constexpr std::string_view kAbout =
        "Shuts managed pupils out and hides them from the class, or restores them. Nothing is deleted.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;
    std::vector<std::string> names;
    bool archived = true;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("names", self.names, kPupilsNamed);
        field("archived", self.archived);
    }
};

struct ClassRemove {
    static constexpr std::string_view kType = "class.remove";
    static constexpr std::string_view kAbout =
        "Takes pupils and their real names from the class. A managed pupil's account is deleted.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string classId;
    std::vector<std::string> names;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("names", self.names, kPupilsNamed);
    }
};

struct PupilReleased {
    static constexpr std::string_view kAbout = "What a released pupil signs in with.";
    std::string name;
    std::string password;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password, "A temporary one, which the player is asked to replace.");
    }
};

struct ClassRelease {
    static constexpr std::string_view kType = "class.release";
    static constexpr std::string_view kAbout =
        "Makes a managed pupil's account an ordinary one, with all its games. The card and the shelter end, and the "
        "pupil stays in the class as if they had joined.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = PupilReleased;
    std::string classId;
    std::string name;
    std::optional<std::string> password;
    std::optional<bool> dryRun;
    std::optional<std::string> language;

    static void fields(auto& self, auto& field) {
        field("class_id", self.classId);
        field("name", self.name);
        field("password", self.password, "The temporary password. Left out, the server chooses one.");
        field("dry_run", self.dryRun, "Only suggests a password, which can be noted before it is sent.");
        field("language", self.language, kLanguageOfWords);
    }

    [[nodiscard]] std::string conflict() const { return faultOfLanguage(language); }
};

using PupilRequests =
    List<ClassAdd, ClassEditPupil, ClassNewCards, ClassMove, ClassArchivePupil, ClassRemove, ClassRelease>;

}  // namespace noughts::proto
