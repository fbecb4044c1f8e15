#include "server/core/accounts/names/word_lists.hpp"

#include <cmath>
#include <set>

#include "server/core/accounts/names/names.hpp"
#include "server/core/accounts/names/profanity.hpp"
#include "server/core/accounts/secrets.hpp"
#include "tests/server/core/rig.hpp"

namespace noughts::core {
namespace {

TEST(WordLists, AreFoundByAnyFormOfTheirTag) {
    for (const auto& [asked, found] : std::vector<std::pair<std::string, std::string>>{{"es", "es"},
                                                                                       {"es-MX", "es"},
                                                                                       {"DE-ch-1996", "de"},
                                                                                       {"zh-hans-SG", "zh-Hans"},
                                                                                       {"zh", "zh-Hans"},
                                                                                       {"zh-CN", "zh-Hans"},
                                                                                       {"tlh", "en"},
                                                                                       {"est", "en"},
                                                                                       {"", "en"}}) {
        EXPECT_EQ(wordsIn(asked).language, found) << asked;
    }
    EXPECT_EQ(findWordList("german"), nullptr);
}

TEST(WordLists, GiveNamesWhoseWordsAgree) {
    for (const auto& [language, right, wrong] :
         std::vector<std::array<std::string, 3>>{{"es", "Nutria Dorada", "Nutria Dorado"},
                                                 {"fr", "Loutre Joyeuse", "Panda Joyeuse"},
                                                 {"de", "Mutiges Zebra", "Mutiger Eule"},
                                                 {"zh-Hans", "勇敢的熊猫", "熊猫的勇敢"},
                                                 {"ar", "فراشة سعيدة", "فراشة سعيد"}}) {
        EXPECT_THAT(wordsIn(language).pupilNames, testing::Contains(right));
        EXPECT_THAT(wordsIn(language).pupilNames, testing::Not(testing::Contains(wrong)));
    }
}

TEST(WordLists, GivePupilsOnlyAllowedNames) {
    for (const WordList& words : wordLists()) {
        EXPECT_GE(std::set(words.pupilNames.begin(), words.pupilNames.end()).size(), 900) << words.language;
        // With the longest number that clashes are likely to need.
        for (const std::string& name : words.pupilNames) EXPECT_EQ(checkName(name + " 234579"), name + " 234579");
    }
}

TEST(WordLists, GiveGuestsDistinctNamesThatCannotBeRegistered) {
    for (const WordList& words : wordLists()) {
        std::set<std::string> keys;
        for (std::int64_t id = 1; id <= 100; ++id) {
            const auto name = guestName(AccountId{id}, words);
            // This fault is the last to be looked for.
            EXPECT_EQ(checkName(name), tl::unexpected(NameFault::Reserved)) << name;
            keys.insert(nameKey(name).value());
        }
        EXPECT_EQ(keys.size(), 100);
        // English names are given unchecked, so no other language may have one.
        if (&words == &englishWords()) continue;
        EXPECT_THAT(englishWords().guestNames, testing::Each(testing::Not(testing::AnyOfArray(words.guestNames))));
    }
    EXPECT_EQ(checkName("Heron Invite 3"), tl::unexpected(NameFault::Reserved));
    for (const auto* name : {"Gaston", "Gast Walter", "León", "Lionel Invité", "فهد ضيف الله", "游飞龙"}) {
        EXPECT_EQ(checkName(name), name);
    }
}

TEST(WordLists, GivePasswordsOf37BitsInPlainLetters) {
    Random random(Digest{1});
    for (const WordList& list : wordLists()) {
        const std::set words(list.passwordWords.begin(), list.passwordWords.end());
        EXPECT_EQ(words.size(), list.passwordWords.size()) << list.language;
        for (const std::string& word : words) {
            EXPECT_THAT(word, testing::MatchesRegex("[a-z]{3,8}"));
            EXPECT_FALSE(isProfane(word)) << word;
        }
        for (int count = 0; count < 100; ++count) {
            const std::string password = newPassword(random, list);
            ASSERT_THAT(password, testing::MatchesRegex("([a-z]+-){3,4}[234579]{4}"));
            EXPECT_TRUE(words.contains(password.substr(0, password.find('-')))) << password;
            // Of the 6^4 numbers, fewer than 46 are passed over.
            const auto drawn = static_cast<double>(std::ranges::count(password, '-'));
            ASSERT_GE((drawn * std::log2(words.size())) + std::log2(1250), 37) << password;
        }
    }
    EXPECT_EQ(std::ranges::count(newPassword(random, englishWords()), '-'), 3);
}

class Languages : public test::CoreTest {
protected:
    std::string guestIn(const std::string& language) {
        return connect().signIn("auth.guest", {{"language", language}}).name;
    }
};

TEST_F(Languages, NameGuests) {
    EXPECT_EQ(guestIn("de-AT"), "Gast Adler 1");
    EXPECT_EQ(guestIn("tlh"), "Guest Panda 1");
    EXPECT_EQ(guestIn("es"), "Búho Invitado 1");

    test::Client& first = connect();
    test::Client& second = connect();
    for (test::Client* each : {&first, &second}) each->send("auth.guest", {{"language", "fr"}});
    settle();
    EXPECT_EQ(first.last("ok")["user"]["name"], "Castor Invité 1");
    EXPECT_EQ(second.last("ok")["user"]["name"], "Chamois Invité 1");
}

TEST_F(Languages, LeaveAnOlderAccountItsName) {
    person("Ada");
    store::Database(file(), store::Access::ReadWrite)
        .run("UPDATE accounts SET name = 'Gast Biber 1', name_key = 'gast biber 1'");
    restart();
    EXPECT_EQ(guestIn("de"), "Guest Panda 1");
    EXPECT_EQ(connect().outcome("auth.login", {{"name", "Gast Biber 1"}, {"password", test::kPassword}}), "ok");
}

TEST_F(Languages, AreWellFormedTags) {
    test::Client& ada = guest();
    const std::string longest = "de-aaaaaaaa-bbbbbbbb-cccccccc-12345";
    for (const std::string& tag : std::vector<std::string>{"d", "de_DE", "de-", "-de", "de--AT", "419", "é", "<b>",
                                                           "de-ninechars", longest + '6'}) {
        EXPECT_EQ(ada.outcome("settings.set", {{"language", tag}}), "bad_request") << tag;
    }
    for (const std::string& tag : std::vector<std::string>{"es-419", longest, ""}) {
        EXPECT_EQ(ada.outcome("settings.set", {{"language", tag}}), "ok") << tag;
    }
}

TEST_F(Languages, StayWithAGuestWhoSignsUp) {
    test::Client& ada = guest();
    EXPECT_EQ(ada.signedIn["settings"]["language"], "");
    ada.ok("settings.set", {{"language", "ar"}});
    ada.signIn("auth.register", {{"name", "Ada"}, {"password", test::kPassword}});
    restart();
    EXPECT_EQ(resume(ada).signedIn["settings"]["language"], "ar");
}

TEST_F(Languages, OfPupilsAndPasswordsAreThoseAskedForOrElseTheSenders) {
    test::Client& ada = person("Ada");
    operatorsCommand().ok("admin.promote", {{"name", "Ada"}, {"admin", true}});
    operatorsCommand().ok("admin.appoint", {{"name", "Ada"}, {"teacher", true}});
    ada.ok("settings.set", {{"language", "de"}});
    const test::Json id = ada.ok("class.create", {{"name", "5b"}})["class_id"];
    for (const test::Json& asked : {test::Json(), test::Json("zh-Hans")}) {
        const WordList& words = wordsIn(asked.is_null() ? "de" : "zh-Hans");
        const auto ask = [&](const char* type, test::Json fields) {
            fields["language"] = asked;
            return ada.ok(type, fields);
        };
        const auto one = [](const char* key, const std::string& value) {
            return test::Json::array({test::Json{{key, value}}});
        };
        const std::string name =
            ask("class.add", {{"class_id", id}, {"pupils", one("real_name", "Maya")}})["pupils"][0]["name"]
                .get<std::string>();
        EXPECT_THAT(words.pupilNames, testing::Contains(name.substr(0, name.rfind(' '))));

        for (const test::Json& slip : std::vector<test::Json>{
                 ask("class.release", {{"class_id", id}, {"name", name}}),
                 ask("admin.reset_password", {{"name", name}}),
                 ask("admin.import", {{"players", one("name", "Bea " + std::string(words.language))}})["players"][0]}) {
            const std::string password = slip["password"].get<std::string>();
            EXPECT_THAT(words.passwordWords, testing::Contains(password.substr(0, password.find('-'))));
        }
    }
}

}  // namespace
}  // namespace noughts::core
