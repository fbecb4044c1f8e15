// What the operator's commands do. Each throws std::runtime_error with a line for the operator if it fails.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "proto/admin/actions.hpp"
#include "proto/admin/overview.hpp"
#include "server/app/operator/class_list.hpp"

namespace noughts::app::ops {

/// A file that a command writes. Without a path, the result goes to standard output.
struct Destination {
    std::string file;
    bool replace = false;
};

struct Restoring {
    std::string file;
    bool replace = false;
    bool withFaults = false;
    bool exact = false;  ///< Carries nothing over from the database that is replaced.
};

void backUp(const std::filesystem::path& data, const Destination& destination);
void restore(const std::filesystem::path& data, const Restoring& restoring);

/// Of a data directory or a backup.
void check(const std::filesystem::path& path);

void showFigures(const std::filesystem::path& data, const std::filesystem::path& backups);
void showPlayers(const std::filesystem::path& data, proto::AdminPlayers request, int most);
void showRunningGames(const std::filesystem::path& data);
void showRatings(const std::filesystem::path& data, int most);
void showLog(const std::filesystem::path& data, int most);

using Act = std::variant<proto::AdminRename, proto::AdminBan, proto::AdminPromote, proto::AdminDelete,
                         proto::AdminResetPassword, proto::AdminClearMark, proto::AdminEndGame, proto::AdminAnnounce>;

void act(const std::filesystem::path& data, const Act& act);

/// Throws unless someone at the terminal says yes.
void confirmDeleting(const std::string& name);

struct Exporting {
    Destination destination;
    bool semicolons = false;
};

void exportPlayers(const std::filesystem::path& data, const Exporting& exporting, proto::AdminPlayers request);
void exportLeaderboard(const std::filesystem::path& data, const Exporting& exporting, proto::LeaderboardGet request);
void exportGames(const std::filesystem::path& data, const Exporting& exporting);

struct Importing {
    std::string file;
    std::string encoding = "UTF-8";
    ListHints hints;
    std::string slips;  ///< A file for them, in place of standard output.
    bool dryRun = false;
    bool create = false;
};

/// `where` is the server's address or name, for the slips.
void importPlayers(const std::filesystem::path& data, const Importing& importing, const std::string& where);

}  // namespace noughts::app::ops
