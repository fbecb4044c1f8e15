// What the operator's commands do. Each throws std::runtime_error with a line for the operator if it fails.
#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "proto/admin/actions.hpp"
#include "proto/admin/overview.hpp"
#include "proto/classes/admin.hpp"
#include "server/class_list/class_list.hpp"
#include "server/operator/admin_socket.hpp"
#include "server/operator/installation.hpp"

namespace noughts::ops {

/// A file that a command writes. Without a path, the result goes to standard output.
struct Destination {
    std::string file;
    bool replace = false;
};

struct RestoreOptions {
    std::string file;
    bool replace = false;
    bool withFaults = false;
    bool exact = false;  ///< Carries nothing over from the database that is replaced.
};

void backUp(const Installation& server, const Destination& destination);
void restore(const Installation& server, const RestoreOptions& restoring);

/// Checks a data directory or a backup.
void check(const std::filesystem::path& path);

void showFigures(const Installation& server);
void showPlayers(const Installation& server, proto::AdminPlayers request, int most);
void showRunningGames(const Installation& server);
void showRatings(const Installation& server, int most);
void showLog(const Installation& server, int most);
void showClasses(const Installation& server, int most);

using Change = std::variant<proto::AdminRename, proto::AdminBan, proto::AdminPromote, proto::AdminDelete,
                            proto::AdminResetPassword, proto::AdminClearMark, proto::AdminEndGame, proto::AdminAnnounce,
                            proto::AdminAppoint, proto::AdminHandOver, proto::AdminDeleteClass>;

void change(const Installation& server, const Change& asked);

/// Throws unless someone at the terminal says yes. `what` is all that would go.
void confirmDeleting(const std::string& what);

struct ExportOptions {
    Destination destination;
    bool semicolons = false;
};

void exportPlayers(const Installation& server, const ExportOptions& exporting, proto::AdminPlayers request);
void exportLeaderboard(const Installation& server, const ExportOptions& exporting, proto::LeaderboardGet request);
void exportGames(const Installation& server, const ExportOptions& exporting);

struct ImportOptions {
    std::string file;
    std::string encoding = "UTF-8";
    lists::ListHints hints;
    std::string slips;                    ///< A file for them, in place of standard output.
    std::optional<std::string> language;  ///< Of generated passwords.
    bool dryRun = false;
    bool create = false;
};

void importPlayers(const Installation& server, const ImportOptions& importing);

/// Has the node that runs on the data directory carry out the command, and prints its answer.
void askNode(const Installation& server, ClusterCommand command);

/// Makes a stopped node's directory a lone server's. Unless `asItIs`, it first catches up and ends the cluster.
void leaveCluster(const Installation& server, const std::string& postgres, bool asItIs);

}  // namespace noughts::ops
