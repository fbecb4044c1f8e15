#include "client/desktop/local/state_store.hpp"

#include <fstream>
#include <future>
#include <sstream>

#include <gmock/gmock.h>

#include "client/desktop/local/state_file.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::desktop::local {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

const KnownPlayer kAda{"Ada", "person", "token-a"};
const KnownPlayer kZoe{"Zoë", "guest", "token-z"};

std::string contentOf(const fs::path& path) {
    return (std::ostringstream() << std::ifstream(path).rdbuf()).str();
}

class DesktopMemory : public testing::Test {
protected:
    /// Opens a window, makes the change and closes it. Gives what it then remembered.
    Remembered visit(const StateStore::Change& change = [](Remembered&) {}) {
        Remembered last;
        problems.clear();
        StateStore(folder, [&](const Remembered& now, const std::string& problem) {
            last = now;
            problems += problem;
        }).change(change);
        return last;
    }

    test::ScratchDirectory scratch;
    fs::path folder = scratch / "share/noughts";
    fs::path file = folder / "desktop.json";
    std::string problems;
};

TEST_F(DesktopMemory, KeepsEverythingForItsOwnerAlone) {
    visit([](Remembered& all) {
        all.signIn(kPrivateServer, kAda);
        all.signIn(kPrivateServer, kZoe);
        all.choose("wss://games.example/ws", "The \"club\"");
        all.preferences["theme"] = "dark";
    });
    EXPECT_EQ(visit(), (Remembered{{{"wss://games.example/ws", "The \"club\"", {}}, {"private", "", {kZoe, kAda}}},
                                   "wss://games.example/ws",
                                   {{"theme", "dark"}}}));
    EXPECT_EQ(problems, "");
    EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);

    fs::permissions(file, fs::perms::others_read, fs::perm_options::add);
    visit();
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(DesktopMemory, WindowsKeepEachOthersChanges) {
    {
        const auto ignore = [](const Remembered&, const std::string&) {};
        std::array windows{StateStore(folder, ignore), StateStore(folder, ignore), StateStore(folder, ignore)};
        for (int count = 0; count < 60; ++count) {
            windows[count % 3].change([count](Remembered& all) { all.preferences[std::to_string(count)] = "set"; });
        }
    }
    EXPECT_EQ(visit().preferences.size(), 60U);
}

TEST_F(DesktopMemory, PutsADamagedFileAsideAndSaysWhere) {
    visit([](Remembered& all) { all.signIn(kPrivateServer, kAda); });
    const std::string whole = contentOf(file);
    for (const std::string& damaged : {whole.substr(0, whole.size() - 9), std::string(R"({"servers": 7})"),
                                       std::string(100'000, '['), std::string("\xff\xfe{"), std::string("1e999")}) {
        std::ofstream(file) << damaged;
        EXPECT_THAT(visit([](Remembered& all) { all.signIn(kPrivateServer, kZoe); }).playersAt(kPrivateServer),
                    ElementsAre(kZoe));
        const auto start = problems.find(file.string() + ".damaged-");
        ASSERT_NE(start, std::string::npos) << problems;
        EXPECT_EQ(contentOf(problems.substr(start, problems.size() - start - 1)), damaged);
    }
}

TEST_F(DesktopMemory, ReadsAFileAsAWindowsEditorSavesIt) {
    create_directories(folder);
    std::ofstream(file) << "\xef\xbb\xbf{\"servers\": [],\r\n\"lastServer\": \"private\", \"later\": 1,\r\n"
                           "\"preferences\": {\"theme\": \"dark\"}}\r\n";
    EXPECT_EQ(visit().preferences.at("theme"), "dark");
    EXPECT_EQ(problems, "");
}

TEST_F(DesktopMemory, HoldsAChangeThatCannotBeWrittenAndWritesItLater) {
    create_directories(folder / "desktop.json.new");
    {
        std::promise<std::string> complaint;
        bool complained = false;
        StateStore memory(folder, [&](const Remembered& now, const std::string& problem) {
            if (!now.servers.empty() && !std::exchange(complained, true)) complaint.set_value(problem);
        });
        memory.change([](Remembered& all) { all.signIn(kPrivateServer, kAda); });
        EXPECT_THAT(complaint.get_future().get(), HasSubstr("Cannot write " + file.string()));
        remove(folder / "desktop.json.new");
        memory.change([](Remembered& all) { all.signIn(kPrivateServer, kZoe); });
    }
    EXPECT_THAT(visit().playersAt(kPrivateServer), ElementsAre(kZoe, kAda));
}

TEST_F(DesktopMemory, RefusesWhatGoesPastALimit) {
    const auto longest = visit([](Remembered& all) { all.preferences["a"] = std::string(512, 'x'); });
    EXPECT_EQ(problems, "");
    for (const std::string& text : {std::string(513, 'x'), std::string("cut \xc3")}) {
        EXPECT_EQ(visit([&](Remembered& all) { all.preferences["a"] = text; }), longest);
        EXPECT_THAT(problems, HasSubstr("over 512 bytes or not UTF-8"));
    }
    visit([](Remembered& all) {
        for (int count = 0; count < 64; ++count) all.preferences[std::to_string(count)] = "";
    });
    EXPECT_THAT(problems, HasSubstr("over 64 preferences"));
    EXPECT_EQ(visit(), longest);
}

TEST(Remembered, ANulDoesNotEndTheFile) {
    EXPECT_EQ(rememberedIn(textOf(Remembered()) + '\0' + "more").error(), "it has a NUL byte in it");
}

TEST(Remembered, DropsTheOldestButNeverThePrivateServer) {
    Remembered all;
    for (int count = 0; count < 40; ++count) {
        all.signIn(kPrivateServer, {std::to_string(count), "person", std::to_string(count)});
    }
    for (int count = 0; count < 40; ++count) all.choose(std::to_string(count));
    ASSERT_EQ(all.servers.size(), 32U);
    EXPECT_EQ(all.servers[30].key, "9");
    ASSERT_EQ(all.playersAt(kPrivateServer).size(), 32U);
    EXPECT_EQ(all.playersAt(kPrivateServer).back().name, "8");
}

TEST(Remembered, EachDatabaseAtAnAddressHasItsOwnPlayers) {
    const KnownPlayer first{"Guest Otter 1", "guest", "token-1", "aa"};
    const KnownPlayer second{"Guest Otter 1", "guest", "token-2", "bb"};
    Remembered all;
    all.signIn("club", first);
    all.signIn("club", second);
    const Remembered read = rememberedIn(textOf(all)).value();
    EXPECT_THAT(read.playersAt("club", "aa"), ElementsAre(first));
    EXPECT_THAT(read.playersAt("club", "bb"), ElementsAre(second));
}

TEST(Remembered, AnEarlierReleasesGuestIsKeptUntilADatabaseTakesTheToken) {
    Remembered all = rememberedIn(R"({"lastServer":"club","preferences":{},"servers":[
        {"key":"club","name":"","players":[{"name":"Zoë","kind":"guest","token":"token-z"}]}]})")
                         .value();
    const KnownPlayer stranger{"Guest Otter 1", "guest", "token-1", "bb"};
    all.signIn("club", stranger);
    EXPECT_THAT(all.playersAt("club", "bb"), ElementsAre(stranger));
    EXPECT_THAT(all.playersAt("club", "aa"), ElementsAre(kZoe));
    all.signIn("club", {"Zoë", "guest", "token-z", "aa"});
    EXPECT_TRUE(all.playersAt("club", "cc").empty());
}

TEST(Remembered, AGuestWhoSignsUpIsOnePlayerAndForgettingLeadsHome) {
    Remembered all;
    all.choose("club");
    all.signIn("club", kZoe);
    all.signIn("club", kAda);
    const KnownPlayer signedUp{"Zed", "person", kZoe.token};
    all.signIn("club", signedUp);
    EXPECT_THAT(all.playersAt("club"), ElementsAre(signedUp, kAda));
    all.signOut("club", signedUp.token);
    EXPECT_THAT(all.playersAt("club"), ElementsAre(kAda));
    all.forget("club");
    EXPECT_EQ(all, Remembered());
}

}  // namespace
}  // namespace noughts::desktop::local
