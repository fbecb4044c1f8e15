#include "server/core/accounts/names/names.hpp"

#include <set>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "server/core/accounts/names/lookalikes.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/games/game_ids.hpp"

namespace noughts::core {
namespace {

TEST(Names, AreTidiedAsPhonesAndPastingLeaveThem) {
    EXPECT_EQ(checkName("\u00a0D\u2019Arcy\u3000Lee \n"), "D'Arcy Lee");
    EXPECT_EQ(checkName("Bjo\u0308rn"), "Bj\u00f6rn");
}

TEST(Names, HaveTwoToFortyCodePointsOrOneIdeograph) {
    for (const std::string& name : {std::string("Al"), std::string(40, 'a'), std::string("蓮"), std::string("𠮷")}) {
        EXPECT_EQ(checkName(name), name);
    }
    for (const std::string& name : {std::string("A"), std::string(41, 'a'), std::string("さ"), std::string("김")}) {
        EXPECT_EQ(checkName(name), tl::unexpected(NameFault::Length)) << name;
    }
}

TEST(Names, HoldJoinersOnlyWhereAScriptNeedsThem) {
    for (const auto* name : {"Marcel·lí", "ジョン・スミス", "阿依·古丽", "ג׳ורג׳", "בן־גוריון", "བསྟན་འཛིན",
                             "محمد\u200cرضا", "ستاره\u200c", "ශ්\u200dරියානි", "അര്\u200dജുന്\u200d"}) {
        EXPECT_EQ(checkName(name), name);
    }
    for (const auto* name : {"Al\u200cBo", "Al\u200dBo", "\u200cرضا", "رضا\u200c", "علی\u200c\u200cرضا", "Al:Bo"}) {
        EXPECT_EQ(checkName(name), tl::unexpected(NameFault::Characters)) << name;
    }
    EXPECT_EQ(checkName("··"), tl::unexpected(NameFault::NoLetter));
    EXPECT_EQ(nameKey("محمد\u200cرضا"), nameKey("محمدرضا"));
}

TEST(Names, FromAnAdminPassTheFilterButNoOtherRule) {
    EXPECT_EQ(checkName("Dick Visser"), tl::unexpected(NameFault::Profane));
    EXPECT_EQ(checkName("Dick Visser", NamedBy::Admin), "Dick Visser");
    EXPECT_EQ(checkName("AI Player", NamedBy::Admin), tl::unexpected(NameFault::Reserved));
}

using NamePairs = std::vector<std::pair<const char*, const char*>>;

TEST(Lookalikes, DifferByLettersOfAnotherScript) {
    for (const auto& [one, another] : NamePairs{{"Paola", "P\u0430ola"},
                                                {"P\u0430ola", "Pa\u043ela"},
                                                {"Coco", "\u0421\u043e\u0441\u043e"},
                                                {"bob", "\u0412ob"},
                                                {"Tim", "TI\u041c"},
                                                {"Kevin", "\u039ae\u03bdin"},
                                                {"Ian", "\u0406an"},
                                                {"Zoë", "Zo\u0451"},
                                                {"Mary Ann", "M\u0430ry  \uff21n\ufe0fn"},
                                                {"Paola", "P\u0430o1a"},
                                                {"Ada 3", "Ada \u0417"},
                                                {"Paola", "P\u0251ola"},
                                                {"D'Arcy", "D\u02bcArcy"},
                                                {"Mary-Ann", "Mary\u2010Ann"},
                                                {"カナ", "力ナ"}}) {
        EXPECT_TRUE(areLookalikes(one, another)) << one << ' ' << another;
        EXPECT_TRUE(areLookalikes(another, one)) << one << ' ' << another;
    }
}

TEST(Lookalikes, AreNotNearMissesWithinOneScript) {
    for (const auto& [one, another] : NamePairs{{"Amie", "Arnie"},
                                                {"Ian", "lan"},
                                                {"Léa 1", "Léa I"},
                                                {"Zoë", "Z0ë"},
                                                {"Lucia", "Lucía"},
                                                {"Işık", "Işik"},
                                                {"Anna", "Анна"},
                                                {"Tom", "Том"},
                                                {"Зоя", "3оя"},
                                                {"Ali 王", "All 王"},
                                                {"아까", "악가"}}) {
        EXPECT_FALSE(areLookalikes(one, another)) << one << ' ' << another;
    }
}

TEST(Names, NeedSomethingThatCanBeSeen) {
    EXPECT_EQ(checkName("\u3164\u3164").error(), NameFault::NoLetter);
    EXPECT_EQ(checkName("\u0301\u0301").error(), NameFault::NoLetter);
    EXPECT_EQ(checkName("Al\u200bBo").error(), NameFault::Characters);
    EXPECT_EQ(checkName("Al\xff").error(), NameFault::Characters);
}

TEST(Names, ThatLookLikeOursAreReserved) {
    for (const auto* name :
         {"AI Player", "a.i. player", "Al Player", "\u0410I Player", "COMPUTER", "Computer Hard", "Guest Otter 7",
          "guest_otter", "Gu\u0435st Panda 1", "GUEST LION 3", "GUEST L\u0399O\u039d 3", "Guest·Otter·7",
          "\u041d\u043euse \u0412ot Hard", "\uff23\u043emputer", "Deleted\u02bcplayer", "Removed player", "A pupil"}) {
        EXPECT_EQ(checkName(name), tl::unexpected(NameFault::Reserved)) << name;
    }
    for (const auto* name : {"Player", "Guest", "Guest of Honour", "Computer Fan", "Otter 7"}) {
        EXPECT_EQ(checkName(name), name);
    }
}

TEST(Names, DoNotDifferBySpacesThatAPageHides) {
    EXPECT_EQ(nameKey("Mary   Ann"), nameKey("mary ann"));
    EXPECT_NE(nameKey("MaryAnn"), nameKey("Mary Ann"));
}

TEST(Names, CannotHideAnOuterSpaceBehindAnInvisibleCharacter) {
    for (const auto* name : {"\u3164 Ann", "Ann \u3164", "\ufe0f\u115f Ann", "Ann \u034f"}) {
        EXPECT_EQ(checkName(name), tl::unexpected(NameFault::Characters)) << name;
    }
    // A variation selector is part of how some Japanese names are written.
    EXPECT_TRUE(checkName("\u845b\U000e0100 \u57ce"));
}

TEST(Codes, IgnoreCaseSpacesAndEveryKindOfDash) {
    EXPECT_EQ(bareCode(" k7pm \u2013 3XWD\n"), "K7PM3XWD");
    EXPECT_EQ(grouped("K7PM3XWD"), "K7PM-3XWD");
}

TEST(GameIds, LeadBackToTheirNumberAndDependOnTheKey) {
    const GameIds ids(Digest{1});
    for (const std::int64_t number : {1L, 2L, 14'776'336L, 1'000'000'000'000L}) {
        const auto id = ids.idOf(GameNumber{number});
        EXPECT_EQ(id.size(), 10);
        EXPECT_EQ(ids.numberOf(id), GameNumber{number});
        EXPECT_NE(GameIds(Digest{2}).idOf(GameNumber{number}), id);
    }
    for (const auto* text : {"", "short", "ninechars", "has-dash"}) EXPECT_FALSE(ids.numberOf(text));
}

// Stored links depend on this value.
TEST(GameIds, NeverChange) {
    const GameIds upgraded(Digest{1}, GameNumber{2});
    EXPECT_EQ(upgraded.idOf(GameNumber{1}), "NrXwe5ux");
    EXPECT_EQ(upgraded.numberOf("NrXwe5ux"), GameNumber{1});
    // The same value in base 28. A game has only one of the two.
    const GameIds fresh(Digest{1});
    EXPECT_EQ(fresh.idOf(GameNumber{1}), "JwRMjR9HHp");
    EXPECT_FALSE(fresh.numberOf("NrXwe5ux"));
    EXPECT_FALSE(upgraded.numberOf("JwRMjR9HHp"));
    EXPECT_FALSE(fresh.numberOf("zzzzzzzzzz"));
}

}  // namespace
}  // namespace noughts::core
