#include "client/cli/bots/online.hpp"

#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "client/cli/bots/thinking.hpp"
#include "client/cli/failure.hpp"
#include "client/cli/system/child.hpp"
#include "client/cli/system/environment.hpp"
#include "client/cli/system/interrupts.hpp"
#include "client/cli/system/terminal.hpp"
#include "client/cli/text.hpp"
#include "client/sdk/blocking_client.hpp"

namespace noughts::cli {

namespace {

using KnowsVariant = std::function<bool(std::string_view)>;

/// So that an engine does not enter a tournament only to resign all its games.
void checkTournament(const sdk::Options& server, const std::string& code, const KnowsVariant& knowsVariant) {
    const auto shown = sdk::BlockingClient(server).ask(proto::TournamentGet{.code = code, .limit = 0});
    if (!shown && shown.error().code == proto::ErrorCode::NotFound) {
        throw Failure(fmt::format("There is no tournament {} at {}. If it is on another server, give --server.", code,
                                  server.address.authority()));
    }
    if (shown && !knowsVariant(shown->tournament.variant))
        throw Failure(fmt::format("That tournament plays {}, which this engine cannot.", shown->tournament.variant));
}

void run(sdk::Options server, const BotSearch& search, const KnowsVariant& knowsVariant, const sdk::Chooser& choose) {
    server.token = trimmed(environmentVariable("NOUGHTS_TOKEN"));
    if (server.token.empty()) {
        throw Failure(
            "Put the bot's token in NOUGHTS_TOKEN. For a new bot: export NOUGHTS_TOKEN=$(noughts bot create NAME)");
    }
    const bool entered = !search.tournament.empty();
    if (entered) checkTournament(server, search.tournament, knowsVariant);
    sdk::BotOptions options{
        .gamesAtOnce = search.atOnce,
        // A game with no clock, or by days, could keep its place for weeks.
        .accepts =
            [&](const proto::Challenge& each) {
                return !entered && isRealTime(each.time) && knowsVariant(each.variant);
            },
        .log = [](const std::string& line) { printLine(line); },
        .tournament = search.tournament,
    };
    if (search.queues && !entered) options.queue = proto::QueueJoin{search.variant, search.time};
    const Interrupts interrupts;
    orFail(sdk::runBot(server, options, choose, interrupts.token()));
}

}  // namespace

void runOwnEngine(const sdk::Options& server, const BotSearch& search, ai::Level level,
                  std::chrono::milliseconds perMove) {
    if (!search.variant.empty()) orFail(rules::parseVariant(search.variant));
    const auto choose = [=, engine = std::shared_ptr<ai::Engine>()](const sdk::Turn& turn) mutable {
        const rules::Variant variant = orFail(rules::parseVariant(turn.game.variant));
        const auto position = rules::positionAfter(variant, turn.game.moves);
        if (!position || !position->turn()) throw Failure("The server plays this game by other rules.");
        if (!engine) engine = std::make_shared<ai::Engine>(freshEngine(variant));
        return engine->choose(*position, level, until(std::min(turn.deadline, now() + perMove), turn.stop));
    };
    run(server, search, [](std::string_view variant) { return rules::parseVariant(variant).has_value(); }, choose);
}

void runBridge(const sdk::Options& server, BotSearch search, Bridge bridge) {
    bridge.onRemark = [](std::string_view line) { printLine(line, stderr); };
    const rules::Variant wanted =
        search.variant.empty() ? ownVariantOf(bridge.protocol) : orFail(rules::parseVariant(search.variant));
    search.variant = rules::nameOf(wanted);
    requirePlayable(bridge.protocol, search.variant);
    if (!findProgram(bridge.command.front())) {
        throw Failure(fmt::format("There is no program {} to run. Give its path, and its arguments as separate words.",
                                  quote(bridge.command.front())));
    }
    const auto isOwnVariant = [&](std::string_view variant) {
        return search.tournament.empty() ? variant == search.variant : canPlay(bridge.protocol, variant);
    };
    run(server, search, isOwnVariant, chooserFor(bridge));
}

}  // namespace noughts::cli
