// Every screen, by which the others open it.
#pragma once

#include "client/desktop/board/appearance.hpp"
#include "client/desktop/play/live_game.hpp"
#include "client/desktop/screens/app.hpp"
#include "client/desktop/screens/new_game/setup.hpp"

namespace noughts::desktop {

ScreenPtr splashScreen(App& app);
ScreenPtr menuScreen(App& app);
ScreenPtr playScreen(App& app);
ScreenPtr newGameScreen(App& app);
ScreenPtr queueScreen(App& app, const proto::QueueJoin& wish);
ScreenPtr invitationScreen(App& app, const proto::ChallengeCreate& wish);
ScreenPtr tournamentsScreen(App& app);
ScreenPtr tournamentScreen(App& app, const std::string& code);
/// `seated` have signed in at its seats. Their sign-ins serve for rematches while the screen stays open.
ScreenPtr gameScreen(App& app, const std::string& id, std::vector<local::KnownPlayer> seated = {});
ScreenPtr summaryScreen(App& app, const proto::Game& last);
ScreenPtr savedGamesScreen(App& app);
ScreenPtr replaysScreen(App& app);
ScreenPtr replayScreen(App& app, const std::string& id);
ScreenPtr guideScreen(App& app);
ScreenPtr leaderboardScreen(App& app);
ScreenPtr dailyLeaderboardScreen(App& app);
ScreenPtr achievementsScreen(App& app);
ScreenPtr settingsScreen(App& app);
ScreenPtr languageScreen(App& app);
ScreenPtr serversScreen(App& app);
ScreenPtr playersScreen(App& app);

/// Asks before `action`.
ScreenPtr questionDialog(App& app, const Words& question, const Words& text, const Words& yes, const Words& no,
                         Action action);
/// Tells the player that an admin has renamed them.
ScreenPtr newNameDialog(App& app, const std::string& from, const std::string& to);
/// Shows an invitation or a challenge, to accept or turn down.
ScreenPtr challengeDialog(App& app, const proto::Challenge& challenge);
/// Asks whether to save a running game, and then calls `go`.
ScreenPtr leavingDialog(App& app, const proto::OwnGame& own, bool moveUnsent, bool quitting, Action go);
ScreenPtr renameDialog(App& app, const proto::OwnGame& own, Action renamed);
ScreenPtr emoteDialog(App& app, const std::string& gameId);
/// Signs someone in or up. For a seat it leaves the window's own player as they are, and asks whether to remember them.
/// `returning` names a player who has to sign in again.
ScreenPtr signInDialog(App& app, bool signingUp, std::function<void(const local::KnownPlayer&)> seat = {},
                       const std::string& returning = "");

/// Goes where a typed code or a pasted link leads: to an invitation or a tournament. If nowhere, `requests` says why.
void followCode(App& app, Requests& requests, const std::string& typed);

/// How a game can be ended before its time.
struct Ending {
    Words verb;
    Words question;
    Words warning;
    proto::Request request;
};

[[nodiscard]] Ending endingOf(const proto::Game& game);
/// The look that the player has chosen.
[[nodiscard]] Appearance appearanceOf(const Session& session);
/// A place in a table, on a medal if it has one.
View rankBadge(std::int64_t rank);
/// Nothing if the text is empty or too long.
View qrView(const std::string& text, double side);
/// Text that is for passing on, with a button that copies it.
View copyable(App& app, const Words& label, const std::string& text, double size);

/// A player's mark, name, series score and clock, and what they have just said.
View seatView(App& app, const LiveGame& live, Side side, const Appearance& appearance);

}  // namespace noughts::desktop
