// Choosing a language, and wording things in it.

#include <gtest/gtest.h>
#include <unicode/msgfmt.h>

#include "client/desktop/language/languages.hpp"
#include "client/desktop/link/refusals.hpp"
#include "client/desktop/ui/widgets.hpp"

namespace noughts::desktop {
namespace {

static_assert(!std::is_convertible_v<const char*, Words> && !std::is_convertible_v<std::string, Words>,
              "Text must not reach a widget past the catalogue.");

class Messages : public testing::Test {
protected:
    void TearDown() override { useLanguage(languages().front()); }

    /// Whether `part` is drawn left of `other`. Each begins inside a word.
    static bool isLeftOf(const Words& sentence, const std::string& part, const std::string& other) {
        const std::string set = sentence.isolated();
        return caretX({sentence}, set.find(part)) < caretX({sentence}, set.find(other));
    }

    const Language german{
        "de", "Deutsch", false, {{"\x04too_long", "{name}: höchstens {most}."}, {"Bad {n}", "Kaputt {n"}}};
    const Language arabic{"ar",
                          "العربية",
                          true,
                          {{"{winner} beat {loser}", "{winner} هزم {loser}"},
                           {"{n} games", "{n, plural, two {لعبتان} few {# ألعاب} other {# لعبة}}"}}};
};

TEST_F(Messages, EveryPatternOfEveryLanguageParses) {
    ASSERT_GT(languages().front().messages.size(), 500U);
    for (const Language& each : languages()) {
        for (const auto& [source, pattern] : each.messages) {
            UErrorCode status = U_ZERO_ERROR;
            const icu::MessageFormat format(icu::UnicodeString::fromUTF8(pattern), each.tag.c_str(), status);
            EXPECT_LE(status, U_ZERO_ERROR) << each.tag << ": " << pattern;
        }
    }
}

TEST_F(Messages, TheSystemsVariablesChooseALanguageInItsOwnScript) {
    const std::vector<Language> offered{{"en"}, {"de"}, {"pt"}, {"pt-PT"}, {"zh-Hans"}};
    const auto chosenBy = [&](const std::map<std::string, std::string>& set) {
        const auto read = [&](const char* name) { return set.contains(name) ? set.at(name).c_str() : nullptr; };
        return bestLanguage(systemLanguages(read), offered).tag;
    };
    const std::pair<const char*, const char*> cases[] = {
        {"C", "en"},           {"C.UTF-8", "en"},    {"POSIX", "en"},      {"", "en"},
        {"de_AT.UTF-8", "de"}, {"de_DE@euro", "de"}, {"zh_CN", "zh-Hans"}, {"zh_SG.GBK", "zh-Hans"},
        {"zh_TW.UTF-8", "en"}, {"zh_HK", "en"},      {"pt_BR", "pt"},      {"pt_PT", "pt-PT"},
        {"?? nonsense", "en"}};
    for (const auto& [locale, tag] : cases) EXPECT_EQ(chosenBy({{"LANG", locale}}), tag) << locale;
    EXPECT_EQ(chosenBy({{"LANGUAGE", "cy::de:en"}, {"LC_ALL", "zh_CN"}}), "de");
    EXPECT_EQ(chosenBy({{"LC_ALL", "C"}, {"LC_MESSAGES", "de_DE"}, {"LANG", "de_DE"}}), "en");
    EXPECT_EQ(chosenBy({{"LC_ALL", ""}, {"LC_MESSAGES", "de_DE"}, {"LANG", "zh_CN"}}), "de");
}

TEST_F(Messages, NumbersPluralsListsAndSortingFollowTheLocale) {
    useLanguage(german);
    EXPECT_EQ(figureOf(12345).shown(), "12.345");
    EXPECT_EQ(listOf({asIs("Ada"), asIs("Bo")}).shown(), "Ada und Bo");
    EXPECT_EQ(lengthInWords(std::chrono::days(7)).shown(), "7 Tage");
    EXPECT_TRUE(sortsBefore("Ömer", "Zoe"));
    useLanguage(german, {"fr_FR", "de_CH.UTF-8"});
    EXPECT_TRUE(figureOf(12345).shown() == "12’345" || figureOf(12345).shown() == "12'345");
    useLanguage(arabic, {"ar_EG"});
    EXPECT_EQ(tr("{n} games", {{"n", 2}}).shown(), "لعبتان");
    EXPECT_EQ(tr("{n} games", {{"n", 7}}).shown(), "7 ألعاب");
    EXPECT_NE(dayAndTime(std::chrono::sys_days(std::chrono::May / 15 / 2027)).shown().find("2027"), std::string::npos);
}

TEST_F(Messages, WhatIsMissingOrFaultyStaysEnglishAndANameStaysText) {
    useLanguage(german);
    EXPECT_EQ(tr("Bad {n}", {{"n", 1200}}).shown(), "Bad 1,200");
    proto::Error error{proto::ErrorCode::BadName, "Too long."};
    error.key = "too_long";
    error.arguments = {{"name", "{most}'#"}, {"most", 1200}};
    EXPECT_EQ(reasonOf(error).shown(), "{most}'#: höchstens 1.200.");
    error.key = "of_a_later_server";
    EXPECT_EQ(reasonOf(error).shown(), "Too long.");
}

TEST_F(Messages, ANameInAnotherScriptKeepsTheOrderOfItsSentence) {
    const auto beat = [](const std::string& winner, const std::string& loser) {
        return tr("{winner} beat {loser}", {{"winner", winner}, {"loser", loser}});
    };
    EXPECT_TRUE(isLeftOf(beat("ليلى", "عمر"), "يلى", "eat"));
    EXPECT_TRUE(isLeftOf(beat("ليلى", "عمر"), "eat", "مر"));
    EXPECT_TRUE(isLeftOf(tr("{name} {score}.", {{"name", std::string("ليلى")}, {"score", 31}}), "يلى", "1"));
    useLanguage(arabic);
    EXPECT_TRUE(isLeftOf(beat("Ada", "Bob"), "ob", "زم"));
    EXPECT_TRUE(isLeftOf(beat("Ada", "Bob"), "زم", "da"));
}

TEST_F(Messages, ALongLabelShrinksThenWrapsAndItsButtonGrows) {
    const auto heightOf = [](const Words& label) { return button(label, "", [] {}).heightAt(120); };
    EXPECT_EQ(heightOf(tr("Einstellungen")), 44);
    EXPECT_GT(heightOf(tr("Mit einem anderen Namen anmelden und weiterspielen")), 44);
    EXPECT_FALSE(isCutOff({tr("Einstellungen")}, 96));
    EXPECT_TRUE(isCutOff({tr("Einstellungen")}, 40));
}

}  // namespace
}  // namespace noughts::desktop
