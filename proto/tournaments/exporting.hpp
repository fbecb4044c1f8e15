// A tournament's games with their moves.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/tournaments/tournament.hpp"

namespace noughts::proto {

struct TournamentPlayer {
    static constexpr std::string_view kAbout = "A tournament's player, as the standings name them.";
    int number = 0;
    std::string name;
    Kind kind = Kind::Guest;
    std::optional<std::string> owner;

    static void fields(auto& self, auto& field) {
        field("number", self.number, "Identifies the player within this tournament.");
        field("name", self.name);
        field("kind", self.kind, kAccountKinds);
        field("owner", self.owner, OmitEmpty{}, "The name of a bot's owner.");
    }
};

struct TournamentGame {
    static constexpr std::string_view kAbout = "A finished game of a tournament.";
    std::string id;
    GameTournament tournament;
    std::string variant;
    TimeControl time;
    bool rated = false;
    BySide<TournamentPlayer> players;
    std::vector<Move> moves;
    int openingPlies = 0;
    std::optional<std::vector<Millis>> moveTimes;
    GameResult result;
    PairingResult counted = PairingResult::Void;
    Timestamp startedAt;
    Timestamp endedAt;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("tournament", self.tournament);
        field("variant", self.variant, kVariantName);
        field("time", self.time);
        field("rated", self.rated);
        field("players", self.players);
        field("moves", self.moves);
        field("opening_plies", self.openingPlies, kOpeningPlies);
        field("move_ms", self.moveTimes,
              "The time of each move, without the round trip, and 0 for those of the opening. Null for a game that "
              "began before the server kept these.");
        field("result", self.result);
        field("counted", self.counted, "What the game counted as in the standings.");
        field("started_at", self.startedAt);
        field("ended_at", self.endedAt);
    }
};

struct TournamentGamesPage {
    static constexpr std::string_view kAbout = "Finished games of a tournament, and the cursor of the next page.";
    std::vector<TournamentGame> games;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("games", self.games, "In the order of their pairing.");
        field("next", self.next, "More may follow even a page with no games.");
    }
};

struct TournamentExport {
    static constexpr std::string_view kType = "tournament.export";
    static constexpr std::string_view kAbout = "A tournament's finished games with their moves, up to 100 a page.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true, .listsOthers = true};
    using Reply = TournamentGamesPage;
    std::string code;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("cursor", self.cursor);
    }
};

using ExportingRequests = List<TournamentExport>;

}  // namespace noughts::proto
