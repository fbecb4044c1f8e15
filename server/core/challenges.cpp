// Invitations by code.

#include "server/core/handlers.hpp"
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
    return world.now.date < challenge.expiresAt;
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

std::string_view whyUnrated(const Account& creator, const Account& taker) {
    if (taker.row.kind == proto::Kind::Guest) return "This game is rated. Sign up or sign in to play it.";
    if (taker.row.kind != creator.row.kind) return "A person and a bot cannot play rated. Ask for an unrated game.";
    return "You two have played 50 games today, so this one cannot be rated. Ask for an unrated game.";
}

Side sideOfCreator(World& world, proto::SideChoice choice) {
    if (choice == proto::SideChoice::Random) return world.random.side();
    return choice == proto::SideChoice::X ? Side::X : Side::O;
}

}  // namespace

Handled handle(Call& call, const proto::ChallengeCreate& request) {
    const auto terms = Call::terms(request.variant, request.time);
    if (!terms) return terms.error();
    World& world = call.world;
    Account& creator = call.sender();
    const bool rated = request.rated.value_or(false);
    if (rated) {
        if (auto allowed = checkRatedWish(*terms, creator); !allowed) return allowed.error();
    }
    const auto open = std::ranges::count_if(creator.challenges, [&](const auto& each) { return isOpen(each, world); });
    if (std::cmp_greater_equal(open, limits::kOpenChallenges)) {
        return refusal(ErrorCode::TooMany, "You have 100 open invitations. Cancel one first.");
    }
    if (!creator.hasRoomForAGame()) return tooManyGames(creator, creator);
    const auto code = unusedCode(call);
    if (!code) return code.error();

    while (!creator.challenges.empty() && !isOpen(creator.challenges.front(), world)) {
        world.memory.dropChallenge(creator, creator.challenges.front().code);
    }
    world.memory.addChallenge(creator,
                              {*code, creator.row.id, *terms, rated, request.side.value_or(proto::SideChoice::Random),
                               world.now.date + limits::kChallengeLife});
    return proto::ChallengeMade{grouped(*code)};
}

Handled handle(Call& call, const proto::ChallengeGet& request) {
    const std::string code = bareCode(request.code);
    if (const Game* game = call.world.memory.game(ByCode{code})) return proto::ChallengeFound{.gameId = game->id};
    const auto found = openChallenge(call, code);
    if (!found) return found.error();
    return proto::ChallengeFound{.challenge = challengeFor(found->challenge, *found->creator, call.connection.account)};
}

Handled handle(Call& call, const proto::ChallengeList& /*request*/) {
    return proto::ChallengesListed{openChallengesOf(call.world, call.sender())};
}

Handled handle(Call& call, const proto::ChallengeAccept& request) {
    const auto found = openChallenge(call, bareCode(request.code));
    if (!found) return found.error();
    const ChallengeRow& challenge = found->challenge;
    Account& creator = *found->creator;
    const Account& taker = call.sender();
    if (&creator == &taker) return refusal(ErrorCode::Forbidden, "This is your own invitation. Send it to a friend.");
    if (challenge.rated && !canBeRated(call.world, challenge.terms.variant, creator, taker)) {
        return refusal(ErrorCode::Forbidden, whyUnrated(creator, taker));
    }
    if (!taker.hasRoomForAGame()) return tooManyGames(taker, taker);
    if (!creator.hasRoomForAGame()) return tooManyGames(creator, taker);

    World& world = call.world;
    Setup setup{.terms = challenge.terms,
                .rated = challenge.rated,
                .seats = {{creator.row.id}, {taker.row.id}},
                .code = challenge.code};
    if (sideOfCreator(world, challenge.side) == Side::O) setup.seats.swapSides();
    world.memory.dropChallenge(creator, challenge.code);
    return proto::GameMade{startGame(world, std::move(setup)).id};
}

Handled handle(Call& call, const proto::ChallengeCancel& request) {
    const auto found = openChallenge(call, bareCode(request.code));
    if (!found) return found.error();
    if (found->creator != &call.sender()) return noSuchChallenge();
    call.world.memory.dropChallenge(call.sender(), found->challenge.code);
    return proto::Done{};
}

}  // namespace noughts::core
