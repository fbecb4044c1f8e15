#include "server/core/accounts/names/safe_words.hpp"

#include <gmock/gmock.h>

#include "server/core/accounts/secrets.hpp"
#include "server/core/games/game_ids.hpp"
#include "tests/server/core/rig.hpp"

namespace noughts::core {
namespace {

TEST(GeneratedCodes, ThatReadAsWordsAreKnown) {
    for (const auto* code : {"BF4GDW", "S3XHJM", "GYPHJM", "HJFVCK", "KKKHJM", "4SSHJM", "HJ69MP", "xWtFx", "5h7bd",
                             "HJFDPW", "CNMHJW", "HJN7MW"}) {
        EXPECT_TRUE(mayReadAsWord(code)) << code;
    }
    for (const auto* code : {"K7PM33WD", "3HJMP4", "2759"}) EXPECT_FALSE(mayReadAsWord(code)) << code;
}

TEST(GeneratedCodes, SpellNothing) {
    Random random(Digest{2});
    const GameIds ids(Digest{2});
    const auto spells = testing::ContainsRegex("[AEIOUaeiou]|[A-Za-z][0134Yy][A-Za-z]|FCK|KKK|XXX|WTF|fck|kkk|69");
    for (int count = 1; count <= 2000; ++count) {
        for (const auto& text : {newCode(random, kRecoveryCodeLength), newToken(random), ids.idOf(GameNumber{count})}) {
            ASSERT_THAT(text, testing::Not(spells));
        }
    }
}

TEST(GeneratedNames, DoNotEndInAChineseInsult) {
    EXPECT_TRUE(endsInRudeNumber("Guest Otter 250"));
    EXPECT_FALSE(endsInRudeNumber("Guest Otter 251"));
}

class GuestNumbers : public test::CoreTest {};

TEST_F(GuestNumbers, PassOverJokes) {
    // Each number goes to 32 animals.
    for (int count = 1; count < 68 * 32; ++count) guest().disconnect();
    EXPECT_EQ(guest().name, "Guest Swan 68");
    restart();
    EXPECT_EQ(guest().name, "Guest Otter 70");
}

}  // namespace
}  // namespace noughts::core
