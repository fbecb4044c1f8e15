// Who hears what a feature announces, and in which order, and who answers what it asks. Listeners run in the step of
// the announcement, so all that follows from one event is in one batch.
#include "server/core/service/features.hpp"

#include <algorithm>

#include "proto/service/signed_in.hpp"
#include "server/core/games/views.hpp"
#include "server/core/hosting/choosing.hpp"
#include "server/core/puzzles/views.hpp"

namespace noughts::core {

class Features::Wiring final : public AccountHooks,
                               public GameHooks,
                               public ChallengeHooks,
                               public ClassHooks,
                               public PuzzleHooks,
                               public TournamentHooks {
public:
    explicit Wiring(Features& features) : all_(features) {}

    // Accounts

    void signedIn(const Connection& connection, const Account& account) override {
        if (account.connections.size() == 1) {
            all_.matchmaking.lobby.arrive(account);
            presenceChanged(account);
        } else {
            all_.games.attention.joinedOrLeft(connection, account);
        }
        all_.games.repeatRematchOffers(connection, account);
        all_.friends.signedIn(connection, account);
    }

    void signingOut(const Connection& connection, const Account& account) override {
        all_.matchmaking.queue.signingOut(connection, account);
        all_.friends.unwatch(connection, account);
        all_.classes.news.unwatch(connection);
        if (account.isConnected()) all_.games.attention.joinedOrLeft(connection, account);
    }

    void signedOut(const Connection& connection, const Account& account) override {
        all_.games.audience.withdrawRematchOffers(connection);
        if (all_.runtime.settings().server.isPrivate) stopWatching(connection);
        if (account.isConnected()) return;
        all_.matchmaking.lobby.leave(account);
        presenceChanged(account);
        all_.games.wentOffline(account);
    }

    void renamed(const Account& account) override {
        presenceChanged(account);
        all_.friends.listingChanged(account);
    }

    void guestSignedUp(const Account& account) override {
        all_.puzzles.repeatLatestWin(account);
        renamed(account);
    }

    void guestReplaced(const Account& guest, const Account& person) override {
        all_.tournaments.takeOver(guest, person);
        all_.friends.takeOver(guest, person);
    }

    [[nodiscard]] Attempt<> loadForReplacing(Run& run, const Account& guest) const override {
        return run.load(FriendsOf{guest.id()});
    }

    void nameRefused(const Account& sender, std::string_view typed, NameFault fault,
                     std::optional<Side> seat) override {
        all_.standings.awardForRefusedName(sender, typed, fault, seat);
    }

    void blocked(const Account& account, const Account& unwanted) override {
        all_.matchmaking.challenges.declineAll(unwanted, account);
        all_.friends.remove(account, unwanted);
    }
    void classesChanged(const Account& account) override {
        all_.classes.follow(account);
        all_.tournaments.classesChanged(account);
        all_.games.classesChanged(account);
        all_.matchmaking.challenges.classesChanged(account);
        all_.matchmaking.lobby.classesChanged(account);
        all_.friends.classesChanged(account);
    }
    void firstAdminClaimed(const Account& account) override {
        all_.admin.audit(&account, proto::ActKind::Claim, &account);
    }
    void accessRevoked(const Account& account) override {
        all_.games.leaveOtherDevices(account);
        all_.runtime.gate.store(DropPushOfAccount{account.id()});
    }

    void leavingPlay(const Account& account) override {
        all_.games.resignAll(account);
        all_.matchmaking.challenges.endAllOf(account);
        all_.games.withdrawRematchOffers(account);
        all_.tournaments.withdraw(account);
        all_.friends.leavingPlay(account);
    }

    void deleted(const Account& account) override {
        all_.standings.adopt(account, {});
        all_.puzzles.adopt(account, {});
        all_.friends.deleted(account);
        all_.classes.follow(account);
        presenceChanged(account);
    }

    void leavingMemory(const Account& account) override {
        all_.matchmaking.challenges.forget(account);
        all_.friends.forget(account);
        all_.classes.cards.forget(account);
    }

    [[nodiscard]] bool isFullyLoaded(const Account& account) const override {
        return all_.games.table.hasAllGamesOf(account);
    }

    [[nodiscard]] bool hasGameByDays(const Account& account) const override {
        return all_.games.table.savedGamesOf(account).byDays > 0;
    }

    [[nodiscard]] bool hasApproached(const Account& player, const Account& guest) const override {
        return all_.matchmaking.challenges.hasChallenged(player, guest) || all_.friends.awaitsAnswer(player, guest) ||
               all_.friends.areFriends(player, guest);
    }

    [[nodiscard]] bool areFriends(const Account& one, const Account& another) const override {
        return all_.friends.areFriends(one, another);
    }

    proto::Answer signInReply(const Account& account, std::string token,
                              std::optional<std::string> recoveryCode) override {
        const StandingRow& standing = all_.standings.of(account).row;
        return proto::SignedIn{
            .token = std::move(token),
            .user = account.user(),
            .games = unfinishedGamesOf(all_.games, account),
            .style = standing.style,
            .settings = account.preferences.settings,
            .mark = account.preferences.mark,
            .stars = standing.stars,
            .recoveryCode = std::move(recoveryCode),
            .admin = account.row.admin,
            .temporaryPassword = account.row.temporaryPassword,
            .lacksRecoveryCode = account.isPerson() && !account.row.recoveryCode && !account.managedBy(),
            .renamedFrom = account.renamedFrom(),
            .accountKey = all_.uploads.accountKeyOf(account),
            .teacher = account.row.teacher,
            .managed = account.managedBy().has_value(),
            .sheltered = account.row.sheltered,
            .hasClasses = !account.memberships.empty()};
    }

    // Games

    void gameStarted(const Game& game) override {
        all_.standings.countStart(game);
        all_.classes.playersChanged(game);
        all_.friends.playersChanged(game);
        all_.matchmaking.lobby.changed();
    }

    void playerSeated(const Game& game, const Account& account) override {
        all_.matchmaking.queue.playerSeated(game, account);
    }
    void movingAutomatically(const Game& game) override { all_.tournaments.countAutomaticMove(game); }
    void firstMoveMissed(const Game& game) override { all_.tournaments.countMissedFirstMove(game); }
    void turnByDaysBegan(const Game& game) override { all_.notifications.turnBegan(game); }
    void deadlineIsNear(const Game& game, Millis left) override { all_.notifications.deadlineIsNear(game, left); }
    void attentionChanged(const Game& game) override {
        all_.matchmaking.lobby.changed();
        all_.friends.playersChanged(game);
    }

    std::optional<BySide<proto::SeatRating>> gameEnded(const Game& game) override {
        const auto ratings = all_.standings.score(game);
        all_.puzzles.score(game);
        return ratings;
    }

    void resultSaved(const Game& game) override { all_.tournaments.countResultOf(game); }

    void resultAnnounced(const Game& game) override {
        all_.standings.awardFor(game);
        all_.classes.playersChanged(game);
        all_.friends.playersChanged(game);
        all_.matchmaking.lobby.changed();
    }

    [[nodiscard]] Attempt<> checkMaySee(const Game& game) const override { return all_.puzzles.checkMaySee(game); }
    [[nodiscard]] Attempt<> checkMayHint(const Game& game) const override { return all_.puzzles.checkMayHint(game); }
    [[nodiscard]] Attempt<> checkMayRematch(const Game& game) const override {
        return all_.tournaments.checkMayRematch(game);
    }
    void prepareRematch(const Setup& last, Setup& next) override { all_.puzzles.prepareRematch(last, next); }
    [[nodiscard]] bool inheritsInterruption(const Game& game) const override {
        return all_.tournaments.inheritsInterruption(game);
    }

    [[nodiscard]] std::optional<std::string> nicknameAt(const Game& game, Side side) const override {
        return Tournaments::nicknameAt(game, side);
    }

    void completeView(const Game& game, const Account* viewer, proto::Game& view) const override {
        view.puzzle = puzzleOf(game.setup, game.match.state().moves);
        view.tournament = Tournaments::shownIn(game, viewer);
    }

    // Challenges

    void challengeCame(const Account& recipient, const Account& creator, const ChallengeRow& challenge) override {
        all_.notifications.challengeCame(recipient, creator, challenge.code, challenge.expiresAt);
    }
    void invitationTaken(const Account& creator, const Account& taker, const Game& game) override {
        all_.notifications.invitationTaken(creator, taker, game);
    }

    // Classes, puzzles and tournaments

    void classDeleted(ClassId id) override { all_.tournaments.classDeleted(id); }

    void dailyPuzzleWon(const Account& account, Day day, int moves) override {
        all_.standings.listDailyWin(account, day, moves);
    }

    void adminIntervened(const Account* by, std::string what) override {
        all_.admin.audit(by, proto::ActKind::Tournament, nullptr, std::move(what));
    }

    // What follows from several events

    void presenceChanged(const Account& account) {
        all_.games.presenceChanged(account);
        all_.tournaments.presenceChanged(account);
        all_.friends.changed(account);
        all_.classes.news.memberChanged(account);
        all_.matchmaking.lobby.changed();
    }

    void stopWatching(const Connection& connection) {
        all_.games.audience.unwatchAll(connection);
        all_.matchmaking.lobby.unwatch(connection);
        all_.tournaments.table.unwatchAll(connection);
    }

private:
    Features& all_;
};

Features::Features(const Settings& settings, Startup startup, Now now)
    : wiring_(std::make_unique<Wiring>(*this)),
      runtime(withChoices(settings, startup.chosen), std::move(startup.daysRun), now),
      accounts{runtime, *wiring_, AccountTable(runtime, *wiring_, startup.accounts)},
      standings(accounts),
      games(accounts, *wiring_, standings, startup.games, startup.deadlines),
      matchmaking{games, *wiring_},
      friends(games, matchmaking.challenges),
      classes(games, *wiring_, std::move(startup.classes)),
      puzzles(games, *wiring_, startup.games.idKey),
      uploads(games, standings, startup.games.idKey),
      tournaments(games, *wiring_, startup.tournaments.last),
      admin(standings, matchmaking, friends, classes),
      notifications(games, startup.games.idKey) {
    adopt(std::move(startup.live));
    for (const MoveRow& move : startup.journal) games.table.replay(move);
    tournaments.adopt(startup.tournaments);
    tournaments.resumeAll();
    resumePlay();
}

Features::~Features() = default;

void Features::adopt(Loaded loaded) {
    for (StoredAccount& stored : loaded.accounts) {
        const Account* account = accounts.table.adopt(static_cast<AccountData&&>(stored));
        if (account == nullptr) continue;
        games.table.adopt(*account, std::move(stored.games));
        standings.adopt(*account, std::move(stored.standing));
        matchmaking.challenges.adopt(*account, std::move(stored.challenges));
        puzzles.adopt(*account, stored.daily);
        friends.adopt(*account, std::move(stored.friends));
        classes.adopt(*account, stored.card);
    }
    for (GameRow& row : loaded.games) games.table.adopt(std::move(row));
    if (loaded.upload) uploads.adopt(*loaded.upload);
}

void Features::resumePlay() {
    tournaments.noteInterruption();
    games.resumeAll();
}

void Features::connectionClosed(const Connection& connection) {
    wiring_->stopWatching(connection);
    accounts.sessions.signOut(connection);
}

void Features::tick() {
    games.attention.checkSilentConnections();
    matchmaking.queue.tick();
    tournaments.tick();
    matchmaking.lobby.tick(matchmaking.queue);
    classes.news.tick();
}

Instant Features::nextDue() const {
    return std::min({games.clocks.nextDue(), matchmaking.queue.nextDue(), tournaments.nextDue(),
                     matchmaking.lobby.nextDue(), classes.news.nextDue()});
}

}  // namespace noughts::core
