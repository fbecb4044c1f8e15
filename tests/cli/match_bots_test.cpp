// How `noughts match` finds its bots, and reads what they print.

#include <fstream>

#include <gmock/gmock.h>

#include "client/cli/failure.hpp"
#include "client/cli/match/bots/bot_log.hpp"
#include "client/cli/match/bots/entries.hpp"

namespace noughts::cli {
namespace {

class MatchFolder : public testing::Test {
protected:
    void SetUp() override {
        std::string pattern = testing::TempDir() + "noughts-match-XXXXXX";
        ASSERT_NE(::mkdtemp(pattern.data()), nullptr);
        folder = pattern;
    }

    void TearDown() override { remove_all(folder); }

    void put(const std::string& name, std::string_view text = "") const {
        create_directories((folder / name).parent_path());
        std::ofstream(folder / name) << text;
    }

    std::filesystem::path folder;
};

TEST_F(MatchFolder, EntriesAreFilesAndFoldersAsTheyAreHandedIn) {
    for (const char* name :
         {"README.md", ".DS_Store", "__MACOSX/x.py", "Ada L.sh", "bo/run.sh", "bo/bot.sh", "cy/cy-final/Main.sh",
          "cy/cy-final/search.sh", "cy/report.pdf", "di/mine.sh", "di/weights.bin", "ed"})
        put(name);
    permissions(folder / "ed", std::filesystem::perms::owner_all);
    std::vector<std::string> found;
    for (const Entry& entry : readEntries({"echo", folder}))
        found.push_back(entry.name + ": " + entry.folder.lexically_relative(folder).string() + ' ' +
                        entry.command.back());
    EXPECT_THAT(found, testing::ElementsAre("Bot A:  echo", "Ada L: . ./Ada L.sh", "bo: bo ./run.sh",
                                            "cy: cy/cy-final ./Main.sh", "di: di ./mine.sh", "ed: . ./ed"));
}

TEST_F(MatchFolder, EveryUnclearEntryIsRefusedWithItsReason) {
    for (const char* name : {"ada.zip", "bo/bot.sh", "bo/main.sh", "cy/bot.c", "Ed.sh", "ed/bot.sh"}) put(name);
    put("di/run.sh", "make\r\n./bot\r\n");
    testing::internal::CaptureStderr();
    EXPECT_THROW(std::ignore = readEntries({folder}), Failure);
    const std::string said = testing::internal::GetCapturedStderr();
    for (const char* reason : {"ada.zip: It is no .py", "bo: Either bot.sh or main.sh", "cy: It holds no program",
                               "di: run.sh has Windows line ends", "ed/bot.sh: It has the same name as"})
        EXPECT_THAT(said, testing::HasSubstr(reason));
}

TEST_F(MatchFolder, ALogFindsTheMessageOfAnErrorAmongItsStack) {
    for (const auto& [printed, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"0 errors\nTraceback (most recent call last):\n  File \"bot.py\"\n    raise Oops(error)\nOops: boom\n",
              "Oops: boom"},
             {"bot.mjs:3\nthrow new Error('boom');\n^\n\nError: boom\n    at onError (bot.mjs:3)\n\nNode.js v20\n",
              "Error: boom"},
             {"Exception in thread \"main\" Oops: boom\r\n\tat Error.main(Bot.java:3)\r\n",
              "Exception in thread \"main\" Oops: boom"},
             {"terminate called after throwing 'std::runtime_error'\n  what():  boom\nAborted\n", "what():  boom"},
             {"thread 'main' panicked at bot.rs:2:5:\nboom\nnote: run with\n",
              "thread 'main' panicked at bot.rs:2:5: boom"},
             {"Game one: resigning. boom\nGame two: resigning. bang\n", "Game one: resigning. boom"},
             {"Error: \033[2Jboom\n", "Error: ?[2Jboom"},
             {"all is well\n", ""}}) {
        BotLog log(folder / "bot.log");
        log.add(printed);
        EXPECT_EQ(log.errorSince({}, "one"), message);
        EXPECT_EQ(log.errorSince(Instant::max(), "one"), "");
    }
}

TEST_F(MatchFolder, ALogKeepsItsNewestLinesWithinItsLimit) {
    BotLog log(folder / "bot.log");
    log.add(std::string(3 * BotLog::kMaxBytes, 'x') + "\nthe end\n");
    EXPECT_LE(file_size(folder / "bot.log"), BotLog::kMaxBytes);
    EXPECT_LE(file_size(folder / "bot.log.1"), BotLog::kMaxBytes);
    std::string last;
    std::ifstream file(folder / "bot.log");
    for (std::string line; std::getline(file, line);) last = line;
    EXPECT_EQ(last, "the end");
}

}  // namespace
}  // namespace noughts::cli
