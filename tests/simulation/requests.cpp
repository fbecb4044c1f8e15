// What players ask for, and how often.

#include "proto/messages.hpp"
#include "tests/simulation/ledger.hpp"
#include "tests/simulation/players.hpp"

namespace noughts::simulation {

namespace {

using namespace proto;

/// Makes up the fields of a request.
struct Whim {
    Dice& dice;
    const Player& player;
    const Gossip& gossip;

    /// Mostly short games, so that many of them end.
    [[nodiscard]] std::string variant() const {
        static constexpr std::array kOthers{"grid-5x5-4", "grid-5x5-4", "grid-3x4-3", "grid-4x4-3-2", "grid-3x3-3"};
        static constexpr std::array kLong{"super", "ultimate", "ultimate-count", "gomoku"};
        if (dice.oneIn(40)) return dice.among(kLong);
        return dice.oneIn(4) ? dice.among(kOthers) : "classic";
    }

    [[nodiscard]] std::optional<TimeControl> time() const {
        static constexpr std::array<std::optional<TimeControl>, 5> kTimes{std::nullopt, Fischer{60, 1}, Fischer{4, 0},
                                                                          Fischer{300, 0}, Quick{3}};
        return dice.oneIn(player.role == Role::Bot ? 2 : 40) ? Strict{3000} : dice.among(kTimes);
    }

    [[nodiscard]] std::string game() const {
        const auto& games = player.visit->games;
        return games.empty() || dice.oneIn(5) ? gossip.games.any(dice) : dice.among(games).first;
    }

    [[nodiscard]] std::string name() const { return dice.oneIn(5) ? "House Bot Easy" : gossip.names.any(dice); }
    [[nodiscard]] std::string botName() const { return fmt::format("Bot {}", dice.below(6)); }
    [[nodiscard]] std::string code() const { return gossip.codes.any(dice); }
    [[nodiscard]] std::optional<bool> wish() const { return dice.sometimes(3, dice.oneIn(2)); }

    [[nodiscard]] std::optional<std::vector<Cell>> opening() const {
        return dice.sometimes(12, std::vector<Cell>{{1, 1}, {0, 0}});
    }

    [[nodiscard]] Seat seat() const {
        if (dice.oneIn(2)) return {};
        return dice.oneIn(3) ? Seat{.name = dice.among(kPeopleNames)} : Seat{.token = gossip.tokens.any(dice)};
    }

    [[nodiscard]] Request queueJoin() const {
        if (dice.oneIn(3)) return QueueJoin{variant(), time(), wish(), wish()};
        return QueueJoin{"classic", Fischer{60, 1}, wish(), wish()};
    }

    [[nodiscard]] Request challenge() const {
        const bool rated = dice.oneIn(2);
        if (dice.oneIn(6))
            return ChallengeCreate{.variant = variant(), .time = ByDays{1}, .rated = rated, .listed = wish()};
        return ChallengeCreate{variant(),
                               time(),
                               rated,
                               static_cast<SideChoice>(dice.below(3)),
                               dice.sometimes(4, name()),
                               rated ? std::nullopt : opening()};
    }

    [[nodiscard]] Request againstComputer() const {
        GameCreate create{variant(), time(), seat(), {.computer = ai::Level::Medium}, opening()};
        if (dice.oneIn(2)) std::swap(create.x, create.o);
        return create;
    }

    [[nodiscard]] Request betweenNamesakes() const {
        static constexpr std::array<std::pair<const char*, const char*>, 6> kPairs{{{"Batman", "Robin"},
                                                                                    {"robbin", "Bat-Man"},
                                                                                    {"Sherlock Holmes", "Dr. Watson"},
                                                                                    {"Borris", "Bobby"},
                                                                                    {"Ada", kProfaneName},
                                                                                    {"Ada", "AI Player"}}};
        const auto [x, o] = dice.among(kPairs);
        return GameCreate{.variant = "classic", .x = {.name = x}, .o = {.name = o}};
    }

    [[nodiscard]] Request puzzle() const {
        if (dice.oneIn(3)) return GameCreate{.variant = std::string(kPuzzle), .seed = dice.below(1000)};
        return GameCreate{.variant = std::string(kPuzzle), .daily = true};
    }

    [[nodiscard]] Request tournament() const {
        const auto format = dice.oneIn(3) ? TournamentFormat::Arena : static_cast<TournamentFormat>(dice.below(4));
        return TournamentCreate{
            .name = "Club night",
            .format = format,
            .variant = dice.oneIn(4) ? "grid-3x4-3" : "classic",
            .time = time().value_or(Fischer{30, 0}),
            .minutes = format == TournamentFormat::Arena ? std::optional(1 + dice.below(8)) : std::nullopt,
            .rounds = format == TournamentFormat::Swiss ? std::optional(2 + dice.below(5)) : std::nullopt,
            .breakS = dice.below(3),
            .admits = dice.sometimes(6, static_cast<Admits>(dice.below(3))),
            .isPublic = wish(),
            .rated = wish(),
            .rankedBy = format == TournamentFormat::Arena ? dice.sometimes(2, RankedBy::Strength) : std::nullopt,
            .openingPlies = dice.sometimes(3, dice.below(4)),
            .oneBotPerOwner = wish(),
            .startsInS = dice.sometimes(3, 1 + dice.below(60))};
    }

    /// A guest's nickname may be another player's name.
    [[nodiscard]] Request entry() const {
        return TournamentJoin{gossip.tournaments.any(dice), dice.sometimes<std::string>(2, dice.among(kPeopleNames))};
    }

    /// Mostly at the ply that the player last saw.
    template <class AboutAPly>
    [[nodiscard]] Request takeBack() const {
        const std::string id = game();
        const auto own = player.visit->games.find(id);
        return AboutAPly{id, own == player.visit->games.end() ? dice.below(4) : own->second.game.position.ply};
    }

    [[nodiscard]] Request activity() const {
        const auto what = static_cast<Activity>(dice.below(3));
        return ActivityReport{what, what == Activity::Rate ? std::optional(1 + dice.below(5)) : std::nullopt};
    }

    [[nodiscard]] Request registration() const {
        return AuthRegister{fmt::format("Player {}", dice.below(30)), kOnlyPassword};
    }
};

struct Habit {
    int weight;
    Request (*make)(const Whim&);
};

template <class AboutAGame>
Request aboutAGame(const Whim& whim) {
    return AboutAGame{whim.game()};
}

template <class AboutACode>
Request aboutACode(const Whim& whim) {
    return AboutACode{whim.code()};
}

template <class AboutATournament>
Request aboutATournament(const Whim& whim) {
    return AboutATournament{whim.gossip.tournaments.any(whim.dice)};
}

template <class AboutAName>
Request aboutAName(const Whim& whim) {
    return AboutAName{whim.name()};
}

template <class AboutABot>
Request aboutABot(const Whim& whim) {
    return AboutABot{whim.botName()};
}

template <class WithoutFields>
Request plainly(const Whim& /*whim*/) {
    return WithoutFields{};
}

template <Request (Whim::*Make)() const>
Request madeBy(const Whim& whim) {
    return (whim.*Make)();
}

constexpr std::array kHabits{
    Habit{200, madeBy<&Whim::queueJoin>},
    Habit{10, plainly<QueueLeave>},
    Habit{70, madeBy<&Whim::challenge>},
    Habit{100, aboutACode<ChallengeAccept>},
    Habit{15, aboutACode<ChallengeCancel>},
    Habit{8, aboutACode<ChallengeDecline>},
    Habit{5, aboutACode<ChallengeGet>},
    Habit{5, plainly<ChallengeList>},
    Habit{3, plainly<ChallengeOffers>},
    Habit{3, [](const Whim& w) -> Request { return GameClaim{w.game()}; }},
    Habit{25,
          [](const Whim& w) -> Request { return GameCreate{w.variant(), w.time(), w.seat(), w.seat(), w.opening()}; }},
    Habit{15, madeBy<&Whim::againstComputer>},
    Habit{12, madeBy<&Whim::betweenNamesakes>},
    Habit{10, madeBy<&Whim::puzzle>},
    Habit{40, [](const Whim& w) { return anyUpload(w.dice, w.player, w.gossip); }},
    Habit{12, madeBy<&Whim::tournament>},
    Habit{140, madeBy<&Whim::entry>},
    Habit{15, aboutATournament<TournamentLeave>},
    Habit{10, aboutATournament<TournamentGet>},
    Habit{10, aboutATournament<TournamentWatch>},
    Habit{2, aboutATournament<TournamentUnwatch>},
    Habit{2, aboutATournament<TournamentGames>},
    Habit{2, aboutATournament<TournamentExport>},
    Habit{2, aboutATournament<TournamentEnd>},
    Habit{2, plainly<TournamentMine>},
    Habit{2, plainly<TournamentList>},
    Habit{2, aboutAName<UserTournaments>},
    Habit{20, aboutAGame<GameRematch>},
    Habit{40, aboutAGame<GameDraw>},
    Habit{10, aboutAGame<GameDecline>},
    Habit{15, aboutAGame<GameResign>},
    Habit{15, aboutAGame<GameAbort>},
    Habit{5, aboutAGame<GameDiscard>},
    Habit{10, aboutAGame<GamePause>},
    Habit{5, aboutAGame<GameResume>},
    Habit{15, aboutAGame<GameTakeBack>},
    Habit{70, madeBy<&Whim::takeBack<GameAskTakeBack>>},
    Habit{10, madeBy<&Whim::takeBack<GameAcceptTakeBack>>},
    Habit{8, aboutAGame<GameHint>},
    Habit{3, aboutAGame<GameReview>},
    Habit{5, aboutAGame<GameEmote>},
    Habit{5, [](const Whim& w) -> Request { return GameName{w.game(), "Kept"}; }},
    Habit{20, aboutAGame<GameGet>},
    Habit{15, aboutAGame<GameWatch>},
    Habit{5, aboutAGame<GameUnwatch>},
    Habit{20, plainly<GameLook>},
    Habit{3, aboutAGame<GameSeries>},
    Habit{5, plainly<GameList>},
    Habit{3, plainly<GameLive>},
    Habit{3, plainly<LobbyWatch>},
    Habit{5, plainly<LeaderboardGet>},
    Habit{5, aboutAName<UserGet>},
    Habit{2, aboutAName<UserGames>},
    Habit{1, plainly<AccountExport>},
    Habit{2, aboutAName<BlockAdd>},
    Habit{12, aboutAName<BlockRemove>},
    Habit{40, aboutAName<FriendAdd>},
    Habit{5, aboutAName<FriendRemove>},
    Habit{8, plainly<FriendList>},
    Habit{
        1,
        [](const Whim& w) -> Request { return SettingsSet{.challenges = static_cast<Challengers>(w.dice.below(3))}; }},
    Habit{3, [](const Whim& w) -> Request { return SettingsSet{.emotes = w.dice.oneIn(2)}; }},
    Habit{10, madeBy<&Whim::activity>},
    Habit{15, aboutABot<BotCreate>},
    Habit{25, aboutABot<BotReplaceToken>},
    Habit{3, aboutABot<BotDelete>},
    Habit{15, [](const Whim& w) -> Request { return ClassJoin{w.gossip.joinCodes.any(w.dice)}; }},
    Habit{8, [](const Whim& w) -> Request { return ClassLeave{std::to_string(1 + w.dice.below(2))}; }},
    Habit{3, madeBy<&Whim::registration>},
    Habit{4, plainly<AuthLogout>},
    Habit{2, [](const Whim& w) -> Request { return AuthResume{w.gossip.tokens.any(w.dice)}; }},
    Habit{2, [](const Whim&) -> Request { return ChangePassword{kOnlyPassword, kOnlyPassword}; }},
    Habit{1, [](const Whim&) -> Request { return AccountDelete{kOnlyPassword}; }},
};

}  // namespace

Request anyRequest(Dice& dice, const Player& player, const Gossip& gossip) {
    return dice.weighted(kHabits).make({dice, player, gossip});
}

Request anyActOfAnOrganiser(Dice& dice, const Player& player, const Gossip& gossip) {
    const std::string& code = player.organised;
    const int roll = dice.below(40);
    if (roll < 1) return TournamentEnd{code};
    if (roll < 5) return TournamentPause{code};
    if (roll < 11) return TournamentRemove{code, gossip.names.any(dice)};
    if (roll < 25) return TournamentResume{code};
    return TournamentStart{code};
}

Request anyActOfAnOperator(Dice& dice, Gossip& gossip) {
    const std::string name = gossip.names.any(dice);
    const int roll = dice.below(40);
    if (roll < 3) return AdminBan{gossip.banned.emplace_back(name)};
    if (roll < 5) return AdminRename{name, fmt::format("Player {}", dice.below(30))};
    if (roll < 6) return AdminDelete{name};
    if (roll < 12) return AdminEndGame{gossip.games.any(dice)};
    if (roll < 15) return AdminFigures{};
    if (roll < 18) return AdminRenameTournament{gossip.tournaments.any(dice), dice.among(kPeopleNames), "Renamed"};
    // A request to lift a ban can be lost, so some are for those who may still be banned.
    if (gossip.banned.empty()) return AdminBan{dice.among(kPeopleNames), false};
    AdminBan lifting{gossip.banned.front(), false};
    gossip.banned.pop_front();
    return lifting;
}

}  // namespace noughts::simulation
