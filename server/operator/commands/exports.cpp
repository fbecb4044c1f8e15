// The export commands.

#include <unistd.h>

#include <fmt/core.h>

#include "server/core/standing/leaderboards.hpp"
#include "server/net/http/tables.hpp"
#include "server/operator/commands/commands.hpp"
#include "server/operator/core_client.hpp"
#include "server/operator/output.hpp"
#include "server/operator/terminal.hpp"
#include "server/store/standing/standing.hpp"

namespace noughts::ops {

namespace {

char separatorOf(const ExportOptions& exporting) {
    return exporting.semicolons ? ';' : ',';
}

/// Writes the header, and a row for each item. `read` passes the items to its argument, a part at a time.
void exportRows(const ExportOptions& exporting, const std::string& header, const auto& read) {
    const auto& [file, replace] = exporting.destination;
    Output output(file, replace ? store::Existing::Replace : store::Existing::Refuse);
    std::string text = std::string(output.isFile() || ::isatty(STDOUT_FILENO) == 0 ? net::kByteOrderMark : "") + header;
    std::int64_t rows = 0;
    read([&](const auto& items) {
        text += net::csvLines(items, separatorOf(exporting));
        rows += std::ssize(items);
        output.write(std::exchange(text, {}));
    });
    output.finish();
    if (output.isFile()) say(fmt::format("Wrote {} to {}.", counted(rows, "row"), file));
}

/// The same for the `items` of every page.
template <class Page, class Item>
void exportAll(const Installation& server, const ExportOptions& exporting, const auto& request,
               std::vector<Item> Page::* items, std::string (*header)(char)) {
    CoreClient client(server);
    exportRows(exporting, header(separatorOf(exporting)), [&](const auto& write) {
        client.page(request, [&](const Page& page) {
            write(page.*items);
            return true;
        });
    });
}

}  // namespace

void exportPlayers(const Installation& server, const ExportOptions& exporting, proto::AdminPlayers request) {
    request.limit = net::kPlayersOfAPage;
    exportAll(server, exporting, request, &proto::MembersPage::players, net::playersHeader);
}

void exportLeaderboard(const Installation& server, const ExportOptions& exporting, proto::LeaderboardGet request) {
    if (request.board == proto::Ranking::Rating && !request.variant) {
        throw std::runtime_error("each game has ratings of its own; add --variant, such as classic");
    }
    // The core refuses what names no board.
    request.limit = 1;
    CoreClient(server).ask(request);
    const auto variant = rules::parseVariant(request.variant.value_or(""));
    const core::LeaderboardId board =
        core::boardAskedFor(request, variant ? std::optional(*variant) : std::nullopt,
                            floor<std::chrono::seconds>(std::chrono::system_clock::now()));
    store::Database database(existingDatabase(server.data), store::Access::ReadOnly);
    exportRows(exporting, net::boardHeader(request.board, separatorOf(exporting)),
               [&](const auto& write) { write(store::readWholeBoard(database, board, request.board)); });
}

void exportGames(const Installation& server, const ExportOptions& exporting) {
    exportAll(server, exporting, proto::AdminGames{}, &proto::GamesPage::games, net::gamesHeader);
}

}  // namespace noughts::ops
