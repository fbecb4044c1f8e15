#include "client/cli/play/play.hpp"

#include <algorithm>
#include <random>

#include <fmt/core.h>

#include "client/cli/accounts.hpp"
#include "client/cli/failure.hpp"
#include "client/cli/lists.hpp"
#include "client/cli/play/terminal_game.hpp"
#include "client/cli/play/wording.hpp"
#include "client/cli/saved_sign_in.hpp"
#include "client/cli/system/interrupts.hpp"
#include "client/sdk/follow.hpp"

namespace noughts::cli {

namespace {

/// How long leaving waits for the server to withdraw an invitation.
constexpr proto::Millis kLeaving{2000};

/// One run of `noughts play`: finds the game, and hands it to a TerminalGame.
class PlayCommand {
public:
    PlayCommand(const sdk::Options& server, WantedGame wanted, const proto::Catalogue& catalogue)
        : wanted_(std::move(wanted)), client_(loop_, server), game_(loop_, client_, console_, catalogue) {
        client_.onEvent([this](const sdk::Event& event) {
            std::visit([this](const auto& each) { this->hear(each); }, event);
            game_.hear(event);
        });
    }

    void run(const std::stop_token& stop) {
        const std::stop_callback onStop(stop, [this] { loop_.post([this] { leave(); }); });
        loop_.run();
    }

private:
    static void hear(const auto& /*event*/) {}

    void hear(const sdk::Connected& connected) {
        const bool first = !std::exchange(wasOnline_, true);
        online_ = true;
        serverAhead_ = connected.serverAhead;
        const proto::SignedIn& account = connected.signedIn.value();  // A refused token has ended the run by now.
        hear(proto::AccountChanged{account.user, account.renamedFrom});
        if (!first) return reconnected(account);
        earlierGames_ = account.games;
        std::visit([this](const auto& wanted) { seek(wanted); }, wanted_);
    }

    void hear(const sdk::Disconnected& lost) {
        if (!wasOnline_) throw Failure(lost.message);
        if (std::exchange(online_, false)) console_.say(lost.message + " Trying again.");
    }

    static void hear(const proto::SignedOut& /*event*/) { throw signInRefused("Your sign-in has ended."); }

    void hear(const proto::AccountChanged& changed) {
        if (!changed.renamedFrom) return;
        console_.say(renameNews(*changed.renamedFrom, changed.user.name));
        client_.ask(proto::AccountNameSeen{changed.user.name}, [](const auto& /*reply*/) {});
    }

    void hear(const proto::GameStarted& started) {
        const proto::Game& game = started.own.game;
        const bool fromQueue = queueing_ && sdk::isFromQueue(started);
        if (fromQueue || (invitation_ && started.code == invitation_)) return open(game.id, true);
        const bool isThisOne = game.id == game_.gameId() || started.rematchOf == game_.gameId();
        if (isThisOne || !game.online || started.own.you.empty()) return;
        console_.say(fmt::format("Your game with {} has begun. To play it: noughts play --resume {}",
                                 nameAt(game, other(started.own.you.front())), game.id));
    }

    void hear(const proto::GameOffered& offered) {
        if (!offered.offer || offered.offer->kind != proto::OfferKind::Rematch) return;
        client_.ask(proto::GameGet{offered.gameId}, [this, by = offered.offer->by](const auto& own) {
            if (!own || own->game.id == game_.gameId() || own->you != std::vector{other(by)}) return;
            console_.say(fmt::format("{} offers a rematch. To answer: noughts play --resume {}", nameAt(own->game, by),
                                     own->game.id));
        });
    }

    void hear(const proto::QueueEnded& ended) const {
        if (queueing_ && ended.reason == proto::QueueEnd::Playing)
            throw Failure(
                "Your place in the queue has ended, as another game of yours has begun. To list it, run: noughts "
                "games");
        if (queueing_) throw Failure("Your place in the queue has ended, or has passed to another of your devices.");
    }

    void hear(const proto::ChallengeEnded& ended) const {
        if (ended.code == invitation_) throw Failure(fmt::format("The challenge was {}.", proto::nameOf(ended.reason)));
    }

    void hear(const proto::ChallengeReceived& received) {
        const proto::Challenge& challenge = received.challenge;
        console_.say(fmt::format("{} challenges you ({}). To accept: noughts play --join {}",
                                 labelled(challenge.creator),
                                 termsOf(challenge.variant, challenge.time, challenge.rated), challenge.code));
    }

    void hear(const proto::AchievementUnlocked& unlocked) { console_.say("Achievement: " + unlocked.achievement.name); }

    void hear(const proto::ServerRestarting& restart) {
        if (!restart.in) return console_.say("The restart of the server is called off.");
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(*restart.in).count();
        console_.say(fmt::format("The server restarts {}. Games go on afterwards.",
                                 seconds > 0 ? fmt::format("in {} s", seconds) : "now"));
    }

    void hear(const proto::LadderClimbed& ladder) {
        console_.say(ladder.climbed < ai::kLadderSteps
                         ? "You have climbed a step. For the next one: noughts play --ladder --variant " +
                               ladder.variant
                         : "You have climbed the whole ladder!");
    }

    /// The game may have started while the connection was lost.
    void reconnected(const proto::SignedIn& account) {
        console_.say("Connected again.");
        if (invitation_) {
            client_.ask(proto::ChallengeGet{*invitation_}, [this](const auto& found) {
                if (!found && found.error().fate != sdk::Fate::Refused) return;
                if (const auto gameId = orFail(found).gameId) open(*gameId, true);
            });
        }
        if (!queueing_) return;
        for (const auto& own : account.games) {
            const auto isSame = [&](const auto& earlier) { return earlier.game.id == own.game.id; };
            if (own.game.online && !own.game.tournament && std::ranges::none_of(earlierGames_, isSame)) {
                return loop_.post([this, id = own.game.id] { open(id, true); });
            }
        }
        seek(std::get<proto::QueueJoin>(wanted_));
    }

    void seek(const proto::QueueJoin& request) {
        queueing_ = true;
        client_.ask(request, [this, variant = request.variant](const auto& reply) {
            if (!reply && reply.error().fate != sdk::Fate::Refused) return;
            orFail(reply);
            console_.say(fmt::format("Waiting for someone to play {}. Ctrl-C gives up.", variant));
            console_.say("If nobody comes, try --bots, --computer medium, or --invite for a friend.");
        });
    }

    void seek(const proto::ChallengeCreate& request) {
        client_.ask(request, [this, to = request.to, time = request.time](const auto& reply) {
            invitation_ = orFail(reply).code;
            if (!to)
                console_.say(fmt::format("Your friend types {0} in the browser, or runs: noughts play --join {0}",
                                         *invitation_));
            invitationStays_ = isByDays(time);
            console_.say(fmt::format("Waiting for {}. {}", to.value_or("them"),
                                     invitationStays_ ? "Ctrl-C leaves the challenge open for a week. To see whether "
                                                        "the game has begun, run: noughts games"
                                                      : "Ctrl-C withdraws the challenge."));
        });
    }

    /// An unfinished attempt at today's puzzle is taken up, as it may be the ranked one.
    void seek(const proto::GameCreate& request) {
        const auto today = std::ranges::find_if(earlierGames_, [this](const proto::OwnGame& own) {
            const auto& puzzle = own.game.puzzle;
            return puzzle && puzzle->daily && puzzle->daily->endsAt > std::chrono::system_clock::now() + serverAhead_;
        });
        if (request.daily && today != earlierGames_.end()) return seek(Resume{today->game.id});
        enter(request);
    }

    void seek(const proto::ChallengeAccept& request) { enter(request); }

    /// A request whose reply names the game.
    void enter(const auto& request) {
        client_.ask(request, [this](const auto& reply) { open(orFail(reply).gameId); });
    }

    void seek(const Climb& climb) {
        client_.ask(proto::LadderGet{climb.variant}, [this, climb](const auto& reply) {
            const proto::Ladder ladder = orFail(reply);
            const auto steps = static_cast<int>(ladder.steps.size());
            const int step = climb.step.value_or(std::min(ladder.climbed + 1, steps));
            if (step < 1 || step > steps) throw Failure(fmt::format("The ladder has steps 1 to {}.", steps));
            console_.say(fmt::format("Step {} of {}: {}.", step, steps, ladder.steps[step - 1].name));
            const ai::Level level = ladder.steps[step - 1].level;
            const auto saved = std::ranges::find_if(earlierGames_, [&](const proto::OwnGame& own) {
                const proto::Game& game = own.game;
                const bool against = game.players.x.level == level || game.players.o.level == level;
                return against && game.variant == ladder.variant && game.startPly == 0;
            });
            if (saved == earlierGames_.end())
                return seek(againstComputer(ladder.variant, climb.time, level, climb.side));
            console_.say("You have an unfinished game at this step, which goes on.");
            open(saved->game.id);
        });
    }

    void seek(const Resume& resume) {
        if (resume.gameId.empty() && earlierGames_.empty()) throw Failure("You have no unfinished games.");
        if (resume.gameId.empty() && earlierGames_.size() > 1) {
            throw Failure("You have several unfinished games, so name one. To list them, run: noughts games");
        }
        // Posted, because the TerminalGame gets this Connected event next, and would fetch the game a second time.
        loop_.post([this, id = resume.gameId.empty() ? earlierGames_.front().game.id : resume.gameId] { open(id); });
    }

    void open(const std::string& gameId, bool waited = false) {
        queueing_ = false;
        invitation_.reset();
        game_.open(gameId, waited);
    }

    void leave() {
        if (!invitation_ || invitationStays_) return game_.leave();
        client_.ask(proto::ChallengeCancel{*std::exchange(invitation_, {})}, [this](const auto&) { game_.leave(); });
        leaving_.start(kLeaving, [this] { game_.leave(); });
    }

    WantedGame wanted_;
    sdk::Loop loop_;
    sdk::Client client_;
    sdk::Timer leaving_{loop_};
    Console console_{loop_};
    TerminalGame game_;
    std::vector<proto::OwnGame> earlierGames_;
    std::optional<std::string> invitation_;
    std::chrono::seconds serverAhead_{};
    bool invitationStays_ = false;  ///< One to a game by days is for someone who may come much later.
    bool queueing_ = false;
    bool online_ = false;
    bool wasOnline_ = false;
};

/// The token of whoever is signed in, or else of a new guest.
std::string tokenToPlayWith(SavedSignIn& here) {
    if (here.refusal) throw signInRefused(*here.refusal);
    if (here.signedIn) return here.signedIn->token;
    const auto guest = here.client->ask(proto::AuthGuest{});
    if (!guest && guest.error().code == proto::ErrorCode::Forbidden)
        throw Failure("This server has no guests. First run: noughts login NAME");
    here.saved.keep(orFail(guest).token);
    printLine(fmt::format("You are {}. To choose a name and keep your games: noughts signup NAME", guest->user.name));
    return guest->token;
}

}  // namespace

proto::GameCreate againstComputer(const std::string& variant, const std::optional<proto::TimeControl>& time,
                                  ai::Level level, proto::SideChoice side) {
    const bool asX = side == proto::SideChoice::Random ? std::random_device()() % 2 == 0 : side == proto::SideChoice::X;
    proto::GameCreate request{.variant = variant, .time = time};
    (asX ? request.o : request.x).computer = level;
    return request;
}

void play(sdk::Options server, const std::function<WantedGame(const proto::Catalogue&)>& choose) {
    std::optional<SavedSignIn> here(std::in_place, server);
    const proto::Catalogue catalogue = fetchCatalogue(*here->client);
    const WantedGame wanted = choose(catalogue);
    server.token = tokenToPlayWith(*here);
    here.reset();  // Its resolver has a thread, and Interrupts must be made before any other.
    const Interrupts interrupts;
    PlayCommand(server, wanted, catalogue).run(interrupts.token());
}

}  // namespace noughts::cli
