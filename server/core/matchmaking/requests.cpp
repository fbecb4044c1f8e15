#include <algorithm>

#include "server/core/accounts/access.hpp"
#include "server/core/accounts/house_bots.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/matchmaking/limits.hpp"
#include "server/core/matchmaking/matchmaking.hpp"

namespace noughts::core {

namespace {

constexpr proto::Fischer kDefaultQueueTime{180, 2};

/// A code is drawn once for a request, so that looking for it on disk is not in vain.
struct DrawnChallengeCode {
    std::string code;
};

Stop noSuchChallenge() {
    return refuse(ErrorCode::NotFound,
                  phrase("invitation_not_open",
                         "That invitation is not open: it may be taken, cancelled or over a week old. "
                         "Check the code, or ask for a new one."));
}

bool isInMemory(const Matchmaking& matchmaking, const std::string& code) {
    return matchmaking.challenges.creatorOf(code) != nullptr || matchmaking.games.table.findByCode(code) != nullptr;
}

Attempt<ChallengeRow> openChallenge(const Matchmaking& matchmaking, Call& call, std::string_view typed) {
    const std::string code = bareCode(typed);
    if (code.size() != kChallengeCodeLength) return noSuchChallenge();
    if (!isInMemory(matchmaking, code)) TRY(call.load(ByCode{code}));
    const Challenges& challenges = matchmaking.challenges;
    const Account* creator = challenges.creatorOf(code);
    if (creator == nullptr) return noSuchChallenge();
    const ChallengeRow& challenge = *std::ranges::find(challenges.madeBy(*creator), code, &ChallengeRow::code);
    if (!challenges.isOpen(challenge)) return noSuchChallenge();
    return challenge;
}

/// Keeps a class's invitations from everyone else, and theirs from its sheltered pupils. It names nobody.
Attempt<> checkWithinShelter(Call& call, const ChallengeRow& challenge) {
    const Account& creator = call.accounts.table.at(challenge.creator);
    if (call.viewer == &creator) return {};
    const Account* recipient = nullptr;
    if (challenge.to) recipient = TRY(call.accounts.table.load(call, challenge.to->id));
    const bool mayTake = call.viewer != nullptr ? mayMeet(*call.viewer, creator) : maySee(nullptr, creator);
    if (mayTake && (recipient == nullptr || maySee(call.viewer, *recipient))) return {};
    return refuse(
        ErrorCode::Forbidden,
        call.viewer != nullptr && call.viewer->row.sheltered
            ? phrase("invitation_from_outside",
                     "This invitation is not from your class. You can play your classmates and the computer.")
            : phrase("invitation_for_class",
                     "This invitation is for the members of a class. If you are one, sign in and open it again."));
}

/// A code that no challenge has, open or taken.
Attempt<std::string> unusedCode(const Matchmaking& matchmaking, Call& call) {
    std::string& code = call.note<DrawnChallengeCode>().code;
    while (code.empty() || isInMemory(matchmaking, code)) code = newCode(call.runtime.random, kChallengeCodeLength);
    TRY(call.load(ByCode{code}));
    return code;
}

Wording whyUnrated(const Account& creator, const Account& taker, const Account& sender) {
    if (sender.isGuest()) return phrase("rated_needs_account", "This game is rated. Sign up or sign in to play it.");
    if (taker.isGuest()) return phrase("other_is_guest", "A guest cannot play rated. Ask for an unrated game.");
    if (taker.row.kind != creator.row.kind)
        return phrase("person_and_bot_unrated", "A person and a bot cannot play rated. Ask for an unrated game.");
    return phrase("too_many_rated_together",
                  "You two have played 50 games today, so this one cannot be rated. Ask for an unrated game.");
}

/// One of the two is the sender.
Attempt<> checkPlayers(const Games& games, const Call& call, const ChallengeRow& challenge, const Account& creator,
                       const Account& taker) {
    TRY(checkMayPlayAt(challenge.terms.time, &taker));
    if (challenge.rated && !games.pastResults.canBeRated(challenge.terms.variant, creator, taker)) {
        return refuse(ErrorCode::Forbidden, whyUnrated(creator, taker, call.sender()));
    }
    for (const Account* player : {&taker, &creator}) TRY(checkRoomByDays(games, call, challenge.terms, *player));
    TRY(checkRoom(games, call, call.sender()));
    return checkRoom(games, call, &taker == &call.sender() ? creator : taker);
}

const Game& startChallenge(Games& games, const ChallengeRow& challenge, const Account& taker) {
    Setup setup{.terms = challenge.terms,
                .rated = challenge.rated,
                .seats = {{challenge.creator}, {taker.id()}},
                .code = challenge.code,
                .listed = challenge.rated};
    const bool isRandom = challenge.side == proto::SideChoice::Random;
    if (isRandom ? games.runtime.random.side() == Side::O : challenge.side == proto::SideChoice::O)
        setup.seats.swapSides();
    return games.start(std::move(setup), challenge.opening);
}

/// The account of this name, if the sender may challenge it so.
Attempt<const Account*> recipientOf(Matchmaking& matchmaking, Call& call, const ChallengeRow& challenge,
                                    const std::string& name) {
    const Account& creator = call.sender();
    const Account* house = houseBotNamed(call.accounts, byName(name));
    const Account* recipient = house;
    if (house == nullptr) recipient = TRY(visiblePlayerNamed(call, name));
    if (recipient == &creator)
        return refuse(ErrorCode::Forbidden, phrase("challenging_oneself", "That is you. Challenge someone else."));
    TRY(checkMayInvite(call, *recipient));
    TRY(checkTakesChallenges(call, *recipient));
    if (recipient->isHouseBot() && house == nullptr) return noHouseBots();
    // Without a clock, a game that is left would hold one of the house bot's places for ever.
    if (house != nullptr && !challenge.terms.time) {
        return refuse(ErrorCode::Forbidden,
                      phrase("house_bot_needs_clock", "A house bot plays only with a clock. Choose a time."));
    }
    if (house != nullptr && isByDays(challenge.terms.time)) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("house_bot_by_days", "A house bot moves at once, so it plays no games by days. Choose a clock."));
    }
    const auto open = std::ranges::count_if(matchmaking.challenges.madeBy(creator), [&](const ChallengeRow& each) {
        return each.isTo(recipient->id()) && matchmaking.challenges.isOpen(each);
    });
    if (!recipient->isBot() && open >= limits::kOpenChallengesToAPerson) {
        return refuse(ErrorCode::TooMany,
                      phrase("too_many_challenges", "That player has 3 challenges from you. Wait, or cancel one."));
    }
    TRY(checkPlayers(matchmaking.games, call, challenge, creator, *recipient));
    return recipient;
}

/// What the sender asks for, if they may. It has no code or recipient yet.
Attempt<ChallengeRow> challengeAskedFor(const Matchmaking& matchmaking, Call& call,
                                        const proto::ChallengeCreate& request) {
    const rules::Variant variant = TRY(checkVariant(request.variant));
    std::vector<Cell> opening = TRY(checkOpening(variant, request.moves));
    const Account& creator = call.sender();
    if (request.rated == true) TRY(checkRated(variant, &creator));
    TRY(checkMayPlayAt(request.time, &creator));
    const auto isOpen = [&](const ChallengeRow& each) { return matchmaking.challenges.isOpen(each); };
    if (std::ranges::count_if(matchmaking.challenges.madeBy(creator), isOpen) >= limits::kOpenChallenges) {
        return refuse(ErrorCode::TooMany,
                      phrase("too_many_invitations", "You have 100 open invitations. Cancel one first."));
    }
    const auto isOffer = [&](const ChallengeRow& each) { return each.listed && isOpen(each); };
    if (request.listed == true) {
        TRY(checkMayBrowse(call));
        if (std::ranges::count_if(matchmaking.challenges.madeBy(creator), isOffer) >= limits::kOpenOffers)
            return refuse(ErrorCode::TooMany, phrase("too_many_offers", "You have 5 open offers. Withdraw one first."));
    }
    TRY(checkRoom(matchmaking.games, call, creator));
    TRY(checkRoomByDays(matchmaking.games, call, {variant, request.time}, creator));
    return ChallengeRow{.creator = creator.id(),
                        .terms = {variant, request.time},
                        .rated = request.rated.value_or(false),
                        .side = request.side.value_or(proto::SideChoice::Random),
                        .expiresAt = call.runtime.date() + limits::kChallengeLife,
                        .opening = std::move(opening),
                        .listed = request.listed.value_or(false)};
}

}  // namespace

Response handle(Matchmaking& matchmaking, Call& call, const proto::ChallengeCreate& request) {
    ChallengeRow challenge = TRY(challengeAskedFor(matchmaking, call, request));
    const Account* recipient = nullptr;
    if (request.to) {
        recipient = TRY(recipientOf(matchmaking, call, challenge, *request.to));
        challenge.to = {recipient->id(), recipient->user()};
    }
    challenge.code = TRY(unusedCode(matchmaking, call));
    const bool startsAtOnce = recipient != nullptr && recipient->isHouseBot();
    if (startsAtOnce) TRY(countNewGame(call, challenge.opening.size()));

    matchmaking.challenges.dropExpired(call.sender());
    if (startsAtOnce) {
        startChallenge(matchmaking.games, challenge, *recipient);
    } else {
        matchmaking.challenges.add(call.sender(), challenge);
        if (recipient != nullptr) matchmaking.hooks.challengeCame(*recipient, call.sender(), challenge);
    }
    return proto::ChallengeMade{grouped(challenge.code)};
}

Response handle(Matchmaking& matchmaking, Call& call, const proto::ChallengeGet& request) {
    if (const Game* game = matchmaking.games.table.findByCode(bareCode(request.code))) {
        if (!game->isOpenTo(call.viewer)) return noSuchChallenge();
        return proto::ChallengeFound{.gameId = game->id};
    }
    const ChallengeRow challenge = TRY(openChallenge(matchmaking, call, request.code));
    TRY(checkWithinShelter(call, challenge));
    const Account& creator = call.accounts.table.at(challenge.creator);
    return proto::ChallengeFound{.challenge = challengeOf(challenge, creator.row, &creator == call.signedIn())};
}

Response handle(Matchmaking& matchmaking, Call& call, const proto::ChallengeList& /*request*/) {
    const ReceivedChallengesQuery query{call.sender().id(), call.runtime.dateFor(limits::kChallengeLife)};
    auto listed = TRY(call.queryFor<proto::ChallengesListed>(query));
    listed.challenges = matchmaking.challenges.openOf(call.sender());
    return listed;
}

Response handle(Matchmaking& /*matchmaking*/, Call& call, const proto::ChallengeOffers& /*request*/) {
    return call.query(OpenOffersQuery{idOf(call.signedIn()), call.runtime.dateFor(limits::kChallengeLife)});
}

Response handle(Matchmaking& matchmaking, Call& call, const proto::ChallengeAccept& request) {
    const ChallengeRow challenge = TRY(openChallenge(matchmaking, call, request.code));
    const Account& creator = call.accounts.table.at(challenge.creator);
    const Account& taker = call.sender();
    if (&creator == &taker)
        return refuse(ErrorCode::Forbidden,
                      phrase("own_invitation", "This is your own invitation. Send it to a friend."));
    if (challenge.to && !challenge.isTo(taker.id())) {
        return refuse(ErrorCode::Forbidden, phrase("challenge_for_another",
                                                   "This challenge is for another player. Ask for one of your own."));
    }
    TRY(checkWithinShelter(call, challenge));
    if (challenge.listed && creator.hasBlocked(taker)) return noSuchChallenge();
    TRY(checkPlayers(matchmaking.games, call, challenge, creator, taker));
    TRY(countNewGame(call, challenge.opening.size()));
    matchmaking.challenges.drop(creator, challenge.code);
    const Game& game = startChallenge(matchmaking.games, challenge, taker);
    matchmaking.hooks.invitationTaken(creator, taker, game);
    return proto::GameMade{game.id};
}

Response handle(Matchmaking& matchmaking, Call& call, const proto::ChallengeCancel& request) {
    const ChallengeRow challenge = TRY(openChallenge(matchmaking, call, request.code));
    if (challenge.creator != call.sender().id()) return noSuchChallenge();
    matchmaking.challenges.end(call.sender(), challenge, proto::ChallengeEnd::Cancelled);
    return proto::Done{};
}

Response handle(Matchmaking& matchmaking, Call& call, const proto::ChallengeDecline& request) {
    const ChallengeRow challenge = TRY(openChallenge(matchmaking, call, request.code));
    if (!challenge.isTo(call.sender().id())) return noSuchChallenge();
    matchmaking.challenges.end(call.accounts.table.at(challenge.creator), challenge, proto::ChallengeEnd::Declined);
    return proto::Done{};
}

Response handle(Matchmaking& matchmaking, Call& call, const proto::QueueJoin& request) {
    const rules::Variant variant = TRY(checkVariant(request.variant));
    if (request.rated == true) TRY(checkRated(variant, &call.sender()));
    if (isByDays(request.time)) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("queue_by_days",
                   "The queue is for games that are played at once. For a game by days, challenge someone or post "
                   "an open offer."));
    }
    TRY(checkMayPlayAt(request.time, &call.sender()));
    TRY(checkRoom(matchmaking.games, call, call.sender()));
    TRY(countNewGame(call));
    matchmaking.queue.join({&call.sender(), &call.connection, Terms{variant, request.time.value_or(kDefaultQueueTime)},
                            request.rated, request.bots.value_or(false), call.runtime.now()});
    return proto::Done{};
}

Response handle(Matchmaking& matchmaking, Call& call, const proto::QueueLeave& /*request*/) {
    return proto::QueueLeft{matchmaking.queue.leave(call.sender(), proto::QueueEnd::Left, &call.connection)};
}

Response handle(Matchmaking& matchmaking, Call& call, const proto::LobbyWatch& /*request*/) {
    return proto::LobbyShown{matchmaking.lobby.watch(call.connection, matchmaking.queue)};
}

Response handle(Matchmaking& matchmaking, Call& call, const proto::LobbyUnwatch& /*request*/) {
    matchmaking.lobby.unwatch(call.connection);
    return proto::Done{};
}

}  // namespace noughts::core
