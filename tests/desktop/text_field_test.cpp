#include "client/desktop/ui/text_field.hpp"

#include <gtest/gtest.h>

namespace noughts::desktop {
namespace {

TextField holding(std::string_view text, std::initializer_list<KeyPress> keys = {}) {
    TextField field;
    field.insert(text);
    for (const KeyPress key : keys) field.press(key);
    return field;
}

TEST(TextField, BackspaceTakesOneCharacterAsAReaderSeesIt) {
    for (const char* last : {"a", "ë", "e\u0301", "猫", "🙂", "👩‍👩‍👧", "🇳🇴"}) {
        EXPECT_EQ(holding(std::string("Zo") + last, {{Key::Backspace}}).text(), "Zo") << last;
    }
}

TEST(TextField, TypesAtTheCaretAndOverTheSelection) {
    TextField field = holding("añb", {{Key::Left}, {Key::Left, true}});
    EXPECT_EQ(field.selection(), "ñ");
    field.insert("–");
    field.insert("ß");
    EXPECT_EQ(field.text(), "a–ßb");
}

TEST(TextField, AnArrowLeavesASelectionAtThatEnd) {
    EXPECT_EQ(holding("abc", {{Key::SelectAll}, {Key::Left}}).caret(), 0U);
    EXPECT_EQ(holding("abc", {{Key::Home, true}, {Key::Right}}).caret(), 3U);
}

TEST(TextField, KeysAtItsEndsDoNothing) {
    EXPECT_EQ(holding("ab", {{Key::Delete}, {Key::Right}, {Key::Home}, {Key::Backspace}, {Key::Left}}).text(), "ab");
    EXPECT_EQ(holding("", {{Key::Backspace, false, true}, {Key::Delete}, {Key::End, true}}).text(), "");
}

TEST(TextField, ControlMovesAndDeletesByWords) {
    EXPECT_EQ(holding("one two  three", {{Key::Backspace, false, true}}).text(), "one two  ");
    EXPECT_EQ(holding("one two", {{Key::Home}, {Key::Right, true, true}}).selection(), "one");
    TextField field = holding("one two three");
    field.moveTo(5, false);
    field.selectWord();
    EXPECT_EQ(field.selection(), "two");
}

TEST(TextField, MendsWhatIsPasted) {
    EXPECT_EQ(holding("\tfirst\r\nsecond\n").text(), "first second");
    EXPECT_EQ(holding("a\xffz").text(), "a\uFFFDz");
    EXPECT_EQ(holding("  Ada ").trimmed(), "Ada");
}

TEST(TextField, StopsAtItsLimitBetweenCharactersAndSaysSo) {
    std::string cats;
    for (int i = 0; i < 100'000; ++i) cats += "猫";
    TextField field = holding(cats);
    EXPECT_EQ(field.text(), cats.substr(0, 1023));
    EXPECT_TRUE(field.overflowed());
    field.press({Key::Backspace});
    EXPECT_FALSE(field.overflowed());
}

TEST(TextField, APasswordShowsDotsAndGivesNothingAway) {
    TextField field = holding("sé same");
    field.hidden = true;
    field.press({Key::Left, true, true});
    EXPECT_EQ(field.shown(), "•••••••");
    EXPECT_EQ(field.caret(), 0U);
    EXPECT_EQ(field.selection(), "");
}

}  // namespace
}  // namespace noughts::desktop
