// The other single lines that clients read, as parts of the engines target.
#pragma once

#include "client/cli/play/notation.hpp"
#include "client/sdk/address.hpp"
#include "lan/window_link.hpp"
#include "tests/fuzz/target.hpp"

namespace noughts::fuzz {

/// A move or a clock, as it is typed in a terminal.
inline void checkNotation(std::string_view text) {
    const proto::Position position{.board = {"x..o..xo.", 3}, .legal = {{1, 1}}};
    for (const bool gravity : {false, true}) {
        const auto move = cli::parseMark(text, position, gravity);
        require(move ? *move == Cell{1, 1} : isSentence(move.error()), "only a legal move meets no objection");
    }
    if (const auto cell = cli::parseCell(text); cell && cell->col >= 0 && cell->col < 26) {
        require(cli::parseCell(cli::nameOf(*cell)) == cell, "a move can be typed as it is shown");
    }
    const auto time = cli::parseTime(text);
    if (!time) return;
    require(cli::parseTime(cli::nameOf(*time)) == *time, "a clock can be typed as it is shown");
    const auto checkRange = [](std::string_view /*key*/, int value, proto::Range range) {
        require(value >= range.min && value <= range.max, "a clock is one that the server takes");
    };
    std::visit([&](const auto& kind) { proto::forEachField(kind, checkRange); }, *time);
}

/// A server's address, as it is pasted.
inline void checkAddress(std::string_view text) {
    const auto address = sdk::parseAddress(text);
    if (!address) return require(isSentence(address.error()), "a refusal is a sentence");
    const std::string url = address->url();
    require(isUtf8With(url, [](UChar32 each) { return each > ' ' && each < 0x7f; }),
            "an address can stand in a request line and a Host header");
    require(address->port != 0 && !address->host.empty() && address->path.starts_with('/'), "an address is whole");
    const auto again = sdk::parseAddress(url);
    require(again && again->url() == url && again->host == address->host, "an address has one spelling");
}

/// What the desktop's own server tells its windows.
inline void checkServerStatus(std::string_view input) {
    const auto status = lan::readServerStatus(takeLine(input));
    if (!status) return;
    const std::string line = lan::asLine(*status);
    require(lan::readServerStatus(line.substr(0, line.size() - 1)) == status, "a status survives writing and reading");
}

}  // namespace noughts::fuzz
