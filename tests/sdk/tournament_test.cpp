#include <future>
#include <list>
#include <thread>

#include <gmock/gmock.h>
#include <noughts/sdk.hpp>

#include "tests/sdk/live_server.hpp"
#include "tests/sdk/next_event.hpp"

namespace noughts::sdk {
namespace {

using proto::TournamentState;
using testing::HasSubstr;

/// A bot on a thread of its own. If both sides take the first free cell of classic, X wins.
struct Contestant {
    Contestant(const Options& connection, const std::string& code, const Chooser& choose = firstCell)
        : thread([=, this](const std::stop_token& stop) {
              const BotOptions options{.tournament = code, .finished = [this](const auto& last) { shown = last; }};
              ended.set_value(runBot(connection, options, choose, stop));
          }) {}

    // NOLINTNEXTLINE(cppcoreguidelines-slicing): a bot may take a Move for a Cell.
    static Cell firstCell(const Turn& turn) { return turn.game.position.legal.front(); }
    Result<void, std::string> outcome() { return ended.get_future().get(); }

    std::optional<proto::TournamentShown> shown;
    std::promise<Result<void, std::string>> ended;
    std::jthread thread;
};

class SdkTournament : public testing::Test {
protected:
    void SetUp() override {
        ASSERT_TRUE(ada.ask(proto::AuthRegister{"Ada", "plum-kettle-orbit-47"}));
        const proto::TournamentCreate wish{.name = "Cup",
                                           .format = proto::TournamentFormat::RoundRobin,
                                           .variant = "classic",
                                           .breakS = 0,
                                           .isPublic = true};
        code = ada.ask(wish).value().code;
    }

    Options bot(const std::string& name) { return server.options(ada.ask(proto::BotCreate{name}).value().token); }

    void awaitPlayers(int count) {
        proto::Tournament now = ada.ask(proto::TournamentWatch{code}).value().tournament;
        while (now.players < count) now = next<proto::TournamentChanged>(ada).tournament;
    }

    test::LiveServer server;
    BlockingClient ada{server.options()};
    std::string code;
};

TEST(Code, IsReadAsPeoplePassItOn) {
    for (const char* typed :
         {"BCD-FGH-JKM", " bcd fgh–jkm\n", "https://games.example/join/bcd-fgh-jkm?from=chat",
          "games.example/play/tournament/BCDFGHJKM/projector", "http://[::1]:80/#/join/BCDFGHJKM"}) {
        EXPECT_EQ(codeIn(typed), "BCDFGHJKM") << typed;
        EXPECT_TRUE(isTournamentCode(typed)) << typed;
    }
    for (const char* typed : {"", "K7PM-3XWD", "https://games.example/join/K7PM-3XWD", "https://games.example/"})
        EXPECT_FALSE(isTournamentCode(typed)) << typed;
}

TEST_F(SdkTournament, IsRunJoinedAndReadThroughAClient) {
    BlockingClient guest(server.options());
    ASSERT_TRUE(guest.ask(proto::AuthGuest{}));
    EXPECT_EQ(guest.ask(proto::TournamentList{}).value().tournaments.at(0).code, code);
    ASSERT_TRUE(guest.ask(proto::TournamentJoin{code, "Zoë"}));
    EXPECT_EQ(next<proto::TournamentEntryChanged>(guest).entry.value().name, "Zoë");
    ASSERT_TRUE(ada.ask(proto::TournamentJoin{code}));
    EXPECT_TRUE(ada.ask(proto::TournamentMine{}).value().tournaments.at(0).yours);
    EXPECT_EQ(guest.ask(proto::TournamentStart{code}).error().code, proto::ErrorCode::Forbidden);

    ASSERT_TRUE(ada.ask(proto::TournamentStart{code}));
    const proto::OwnGame own = next<proto::GameStarted>(guest).own;
    EXPECT_EQ(own.game.tournament.value().code, code);
    EXPECT_EQ(own.game.players[own.you.at(0)].nickname, "Zoë");
    EXPECT_EQ(guest.ask(proto::TournamentWatch{code}).value().tournament.boards.at(0).gameId, own.game.id);
    ASSERT_TRUE(guest.ask(proto::TournamentUnwatch{code}));
    ASSERT_TRUE(ada.ask(proto::TournamentPause{code}));
    EXPECT_EQ(ada.ask(proto::TournamentGet{code}).value().tournament.state, TournamentState::Paused);
    ASSERT_TRUE(ada.ask(proto::TournamentResume{code}));
    ASSERT_TRUE(guest.ask(proto::TournamentLeave{code}));
    EXPECT_EQ(guest.ask(proto::TournamentGet{code}).value().entry.value().status, proto::EntrantStatus::Withdrawn);
    EXPECT_EQ(ada.ask(proto::TournamentGames{code}).value().pairings.at(0).gameId, own.game.id);

    ASSERT_TRUE(ada.ask(proto::TournamentEnd{code}));
    for (const auto state :
         {TournamentState::Running, TournamentState::Paused, TournamentState::Running, TournamentState::Over})
        EXPECT_EQ(next<proto::TournamentStateChanged>(ada).state, state);
    EXPECT_EQ(ada.ask(proto::UserTournaments{}).value().tournaments.at(0).name, "Cup");
}

TEST_F(SdkTournament, BotsPlayItOutAcrossACrashAndLearnTheirPlaces) {
    std::promise<void> thinking;
    std::promise<void> restarted;
    std::once_flag once;
    const Chooser stalls = [&](const Turn& turn) {
        std::call_once(once, [&] {
            thinking.set_value();
            restarted.get_future().wait();
        });
        return Contestant::firstCell(turn);
    };
    const Chooser resigns = [](const Turn& turn) -> Result<Cell, std::string> {
        if (turn.game.position.ply >= 2) return tl::unexpected<std::string>("Enough.");
        return Contestant::firstCell(turn);
    };
    const Options last = bot("Last");
    std::list<Contestant> field;
    field.emplace_back(bot("One"), code, stalls);
    field.emplace_back(bot("Two"), "https://games.example/tournament/" + code);
    field.emplace_back(last, code, resigns);
    awaitPlayers(3);
    ASSERT_TRUE(ada.ask(proto::TournamentStart{code}));
    thinking.get_future().wait();
    server.crash();
    server.start();
    restarted.set_value();

    for (Contestant& each : field) {
        ASSERT_TRUE(each.outcome());
        const proto::Entrant entry = each.shown.value().entry.value();
        EXPECT_EQ(each.shown->tournament.standings.size(), 3);
        EXPECT_EQ(entry.games, 4);
        EXPECT_EQ(entry.score, entry.name == "Last" ? 0 : 6);
        EXPECT_EQ(entry.rank, entry.name == "Last" ? 3 : 1);
    }
    Contestant missedTheEnd(last, code);
    ASSERT_TRUE(missedTheEnd.outcome());
    EXPECT_EQ(missedTheEnd.shown.value().entry.value().rank, 3);
}

TEST_F(SdkTournament, ABotWithNoPartInItSaysWhy) {
    const Options marvin = bot("Marvin");
    EXPECT_THAT(Contestant(marvin, "BCD-FGH-JKM").outcome().error(), HasSubstr("tournament"));
    Contestant removed(marvin, code);
    awaitPlayers(1);
    ASSERT_TRUE(ada.ask(proto::TournamentRemove{code, "Marvin"}));
    EXPECT_THAT(removed.outcome().error(), HasSubstr("removed"));
    EXPECT_THAT(Contestant(marvin, code).outcome().error(), HasSubstr("removed"));
    ASSERT_TRUE(ada.ask(proto::TournamentEnd{code}));
    EXPECT_THAT(Contestant(bot("Late"), code).outcome().error(), HasSubstr("over"));
}

}  // namespace
}  // namespace noughts::sdk
