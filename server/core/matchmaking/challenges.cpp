#include "server/core/challenges.hpp"

#include "server/core/admission.hpp"
#include "server/core/call.hpp"
#include "server/core/house_bots.hpp"
#include "server/core/names.hpp"
#include "server/core/profile.hpp"
#include "server/core/queue.hpp"
#include "server/core/referee.hpp"
#include "server/core/scoring.hpp"
#include "server/core/secrets.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

struct Invitation {
    Account* creator;
    ChallengeRow challenge;
};

bool isOpen(const ChallengeRow& challenge, const World& world) {
    return world.dateFor(limits::kChallengeLife) < challenge.expiresAt;
}

proto::Error noSuchChallenge() {
    return refusal(ErrorCode::NotFound,
                   "That invitation is not open: it may be taken, cancelled or over a week old. "
                   "Check the code, or ask for a new one.");
}

Step<Invitation> openChallenge(Call& call, const std::string& code) {
    if (code.size() != kChallengeCodeLength) return stop(noSuchChallenge());
    const auto creator = call.account(ByCode{code});
    if (!creator) return stop(creator.error());
    if (*creator == nullptr) return stop(noSuchChallenge());
    const ChallengeRow& challenge = *std::ranges::find((*creator)->challenges, code, &ChallengeRow::code);
    if (!isOpen(challenge, call.world)) return stop(noSuchChallenge());
    return Invitation{*creator, challenge};
}

/// A code that no challenge has, open or taken.
Step<std::string> unusedCode(Call& call) {
    std::string& code = call.findings.newCode;
    Memory& memory = call.world.memory;
    while (code.empty() || memory.account(ByCode{code}) != nullptr || memory.game(ByCode{code}) != nullptr) {
        code = newCode(call.world.random, kChallengeCodeLength);
    }
    if (auto loaded = call.load(ByCode{code}); !loaded) return stop(loaded.error());
    return code;
}

std::string_view whyUnrated(const Account& creator, const Account& taker, const Account& sender) {
    if (sender.row.kind == proto::Kind::Guest) return "This game is rated. Sign up or sign in to play it.";
    if (taker.row.kind == proto::Kind::Guest) return "A guest cannot play rated. Ask for an unrated game.";
    if (taker.row.kind != creator.row.kind) return "A person and a bot cannot play rated. Ask for an unrated game.";
    return "You two have played 50 games today, so this one cannot be rated. Ask for an unrated game.";
}

Side sideOfCreator(World& world, proto::SideChoice choice) {
    if (choice == proto::SideChoice::Random) return world.random.side();
    return choice == proto::SideChoice::X ? Side::X : Side::O;
}

Step<void> checkTaker(Call& call, const ChallengeRow& challenge, const Account& creator, const Account& taker) {
    if (challenge.rated && !canBeRated(call.world, challenge.terms.variant, creator, taker)) {
        return stop(refusal(ErrorCode::Forbidden, whyUnrated(creator, taker, call.sender())));
    }
    if (!call.sender().hasRoomForAGame()) return stop(tooManyGames(call.sender(), call.sender()));
    const Account& opponent = &taker == &call.sender() ? creator : taker;
    if (!opponent.hasRoomForAGame()) return stop(tooManyGames(opponent, call.sender()));
    return {};
}

Game& startChallenge(World& world, const ChallengeRow& challenge, const Account& taker) {
    Setup setup{.terms = challenge.terms,
                .rated = challenge.rated,
                .seats = {{challenge.creator}, {taker.row.id}},
                .code = challenge.code,
                .listed = challenge.rated};
    if (sideOfCreator(world, challenge.side) == Side::O) setup.seats.swapSides();
    return startGame(world, std::move(setup), challenge.opening);
}

/// The account of this name, if the sender may challenge it so.
Step<Account*> recipientOf(Call& call, const ChallengeRow& challenge, const std::string& name) {
    World& world = call.world;
    const Account& creator = call.sender();
    Account* house = houseBotNamed(world, nameKey(name).value_or(""));
    auto found = house != nullptr ? house : visiblePlayer(call, name);
    if (!found) return found;
    const Account& recipient = **found;
    if (&recipient == &creator) return stop(refusal(ErrorCode::Forbidden, "That is you. Challenge someone else."));
    if (auto allowed = checkMayChallenge(world, creator, recipient); !allowed) return stop(allowed.error());
    if (recipient.row.houseLevel && house == nullptr) return stop(noHouseBots());
    // Without a clock, a game that is left would hold one of the house bot's places for ever.
    if (house != nullptr && !challenge.terms.time) {
        return stop(refusal(ErrorCode::Forbidden, "A house bot plays only with a clock. Choose a time."));
    }
    const auto open = std::ranges::count_if(creator.challenges, [&](const ChallengeRow& each) {
        return each.isTo(recipient.row.id) && isOpen(each, world);
    });
    if (recipient.row.kind != proto::Kind::Bot && open >= limits::kOpenChallengesToAPerson) {
        return stop(refusal(ErrorCode::TooMany, "That player has 3 challenges from you. Wait, or cancel one."));
    }
    if (auto allowed = checkTaker(call, challenge, creator, recipient); !allowed) return stop(allowed.error());
    return found;
}

/// What the sender asks for, if they may. It has no code yet.
Step<ChallengeRow> challengeAskedFor(Call& call, const proto::ChallengeCreate& request) {
    const auto terms = Call::terms(request.variant, request.time);
    if (!terms) return stop(terms.error());
    const auto opening = Call::opening(*terms, request.moves);
    if (!opening) return stop(opening.error());
    const Account& creator = call.sender();
    const bool rated = request.rated.value_or(false);
    if (rated) {
        if (auto allowed = checkRatedWish(*terms, creator); !allowed) return stop(allowed.error());
    }
    const auto open =
        std::ranges::count_if(creator.challenges, [&](const auto& each) { return isOpen(each, call.world); });
    if (std::cmp_greater_equal(open, limits::kOpenChallenges)) {
        return stop(refusal(ErrorCode::TooMany, "You have 100 open invitations. Cancel one first."));
    }
    if (!creator.hasRoomForAGame()) return stop(tooManyGames(creator, creator));
    return ChallengeRow{.creator = creator.row.id,
                        .terms = *terms,
                        .rated = rated,
                        .side = request.side.value_or(proto::SideChoice::Random),
                        .expiresAt = call.world.now.date + limits::kChallengeLife,
                        .opening = *opening};
}

}  // namespace

void endChallenge(World& world, Account& creator, const ChallengeRow& challenge, proto::ChallengeEnd reason) {
    if (challenge.to) {
        const proto::ChallengeEnded ended{grouped(challenge.code), reason};
        world.tell(creator, ended);
        if (const Account* recipient = world.memory.account(challenge.to->id)) world.tell(*recipient, ended);
    }
    world.memory.dropChallenge(creator, challenge.code);
}

void declineAll(World& world, Account& creator, const Account& recipient) {
    for (const ChallengeRow& challenge : std::vector(creator.challenges)) {
        if (challenge.isTo(recipient.row.id)) endChallenge(world, creator, challenge, proto::ChallengeEnd::Declined);
    }
}

void declineAllTo(World& world, const Account& recipient) {
    for (Account* creator : world.memory.challengersOf(recipient)) declineAll(world, *creator, recipient);
    world.gate.store(DropChallengesTo{recipient.row.id});
}

Step<void> checkMayChallenge(const World& world, const Account& sender, const Account& recipient) {
    if (recipient.row.deleted || whyShutOut(world, recipient)) {
        return stop(refusal(ErrorCode::Forbidden, "That player can no longer play here. Choose someone else."));
    }
    if (recipient.hasBlocked(sender)) {
        return stop(refusal(ErrorCode::Forbidden, "That player does not take your challenges."));
    }
    return {};
}

Handled handle(Call& call, const proto::ChallengeCreate& request) {
    auto challenge = challengeAskedFor(call, request);
    if (!challenge) return challenge.error();
    const Account* recipient = nullptr;
    if (request.to) {
        const auto found = recipientOf(call, *challenge, *request.to);
        if (!found) return found.error();
        recipient = *found;
        challenge->to = {recipient->row.id, userOf(*recipient)};
    }
    const auto code = unusedCode(call);
    if (!code) return code.error();
    challenge->code = *code;
    const bool startsAtOnce = recipient != nullptr && recipient->row.houseLevel;
    if (startsAtOnce) {
        if (auto counted = call.countNewGame(challenge->opening.size()); !counted) return counted.error();
    }

    World& world = call.world;
    Account& creator = call.sender();
    while (!creator.challenges.empty() && !isOpen(creator.challenges.front(), world)) {
        world.memory.dropChallenge(creator, creator.challenges.front().code);
    }
    if (startsAtOnce) {
        startChallenge(world, *challenge, *recipient);
    } else {
        world.memory.addChallenge(creator, *challenge);
        if (recipient != nullptr)
            world.tell(*recipient, proto::ChallengeReceived{challengeOf(*challenge, creator.row, false)});
    }
    return proto::ChallengeMade{grouped(*code)};
}

Handled handle(Call& call, const proto::ChallengeGet& request) {
    const std::string code = bareCode(request.code);
    if (const Game* game = call.world.memory.game(ByCode{code})) return proto::ChallengeFound{.gameId = game->id};
    const auto found = openChallenge(call, code);
    if (!found) return found.error();
    const bool yours = found->creator == call.connection.account;
    return proto::ChallengeFound{.challenge = challengeOf(found->challenge, found->creator->row, yours)};
}

Handled handle(Call& call, const proto::ChallengeList& /*request*/) {
    Handled answer = call.browse(ReceivedQuestion{call.sender().row.id, call.world.dateFor(limits::kChallengeLife)});
    if (auto* listed = answer ? answer->as<proto::ChallengesListed>() : nullptr) {
        listed->challenges = openChallengesOf(call.world, call.sender());
    }
    return answer;
}

Handled handle(Call& call, const proto::ChallengeAccept& request) {
    const auto found = openChallenge(call, bareCode(request.code));
    if (!found) return found.error();
    const ChallengeRow& challenge = found->challenge;
    Account& creator = *found->creator;
    const Account& taker = call.sender();
    if (&creator == &taker) return refusal(ErrorCode::Forbidden, "This is your own invitation. Send it to a friend.");
    if (challenge.to && !challenge.isTo(taker.row.id)) {
        return refusal(ErrorCode::Forbidden, "This challenge is for another player. Ask for one of your own.");
    }
    if (auto allowed = checkTaker(call, challenge, creator, taker); !allowed) return allowed.error();
    if (auto counted = call.countNewGame(challenge.opening.size()); !counted) return counted.error();
    call.world.memory.dropChallenge(creator, challenge.code);
    return proto::GameMade{startChallenge(call.world, challenge, taker).id};
}

Handled handle(Call& call, const proto::ChallengeCancel& request) {
    const auto found = openChallenge(call, bareCode(request.code));
    if (!found) return found.error();
    if (found->creator != &call.sender()) return noSuchChallenge();
    endChallenge(call.world, call.sender(), found->challenge, proto::ChallengeEnd::Cancelled);
    return proto::Done{};
}

Handled handle(Call& call, const proto::ChallengeDecline& request) {
    const auto found = openChallenge(call, bareCode(request.code));
    if (!found) return found.error();
    if (!found->challenge.isTo(call.sender().row.id)) return noSuchChallenge();
    endChallenge(call.world, *found->creator, found->challenge, proto::ChallengeEnd::Declined);
    return proto::Done{};
}

}  // namespace noughts::core
