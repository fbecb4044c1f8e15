// The flags of the operator's commands.

#include <functional>
#include <sstream>

#include <fmt/format.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <CLI/CLI.hpp>

#include "common/text.hpp"
#include "proto/shared/language.hpp"
#include "server/app/flags/flags.hpp"
#include "server/app/settings/sources.hpp"
#include "server/cluster/secrets.hpp"
#include "server/core/accounts/names/word_lists.hpp"
#include "server/operator/commands/commands.hpp"
#include "server/operator/core_client.hpp"
#include "server/operator/output.hpp"

namespace noughts::app {

namespace {

using namespace ops;

/// Holds what the flags say, and the job of the command that was named.
class CommandFlags {
public:
    CommandFlags() {
        app_.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
        addDataFlags(app_);
        addBackups();
        CLI::App& admin = add(app_, "admin", "Shows and changes players and games, whether the server runs or not");
        addLists(admin);
        addChangesToPlayers(admin);
        addChangesToClasses(admin);
        addOtherChanges(admin);
        addExports(add(app_, "export", "Writes players, a leaderboard or games as CSV for a spreadsheet"));
        addImport();
        addCluster(add(app_, "cluster", "Shows a cluster, changes its leader, or goes back to one server"));
    }

    int run(int argc, const char* const* argv, StartOfflineCore startCore) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& help) {
            return app_.exit(help);
        } catch (const CLI::ParseError& error) {
            return misuse(error.what());
        }
        if (!job_) return misuse("");
        try {
            const Options options =
                optionsFrom(data_ ? Source{{settingNamed("data"), *data_, "--data"}} : Source(), config_);
            for (const std::string& warning : options.warnings) remark("noughts-server: " + warning);
            if (postgres_.empty()) postgres_ = options.postgres;
            const std::string fixedName = options.core.fixedBy.name ? options.site.name : "";
            server_ = {options.data, options.backupDir, options.site.publicUrl().value_or(fixedName), startCore};
        } catch (const BadSetting& fault) {
            return misuse(fault.what());
        }
        if (app_.got_subcommand("admin") || app_.got_subcommand("export") || app_.got_subcommand("import")) {
            upgradeIfStopped(server_.data, server_.backups);
        }
        job_();
        return 0;
    }

private:
    using Job = std::function<void()>;

    [[nodiscard]] int misuse(std::string reason) const {
        std::string words = app_.get_name();
        const CLI::App* last = &app_;
        while (!last->get_subcommands().empty()) {
            last = last->get_subcommands().front();
            words += ' ' + last->get_name();
        }
        std::string choices;
        for (const CLI::App* choice : last->get_subcommands({}))
            choices += (choices.empty() ? "" : ", ") + choice->get_name();
        if (!choices.empty()) reason += (reason.empty() ? "name one of " : "; name one of ") + choices;
        remark(cluster::failureLine(reason + " (see " + words + " --help)"));
        return 2;
    }

    void addDataFlags(CLI::App& command) {
        const auto addPath = [&](const char* flag, std::optional<std::filesystem::path>& path, const char* help) {
            return command.add_option_function<std::string>(
                flag, [&path](const std::string& text) { path = text; }, help);
        };
        addPath("--data", data_, "The server's data directory; else NOUGHTS_DATA, the config file's, or ./data")
            ->type_name("DIR");
        addPath("--config", config_, "The server's config file, if it is not the one that it finds by itself")
            ->type_name("FILE");
    }

    CLI::App& add(CLI::App& parent, const char* name, const char* help, Job job = {}) {
        // With one command at most, a player may be called "ban".
        parent.require_subcommand(0, 1);
        CLI::App& command = *parent.add_subcommand(name, help);
        addDataFlags(command);
        if (job) command.callback([this, job = std::move(job)] { job_ = job; });
        return command;
    }

    /// A flag whose values are an enum's wire names.
    template <class Enum>
    static void addChoice(CLI::App& command, const char* flag, auto& target, const char* help) {
        const std::vector<std::string> words(proto::kNames<Enum>.begin(), proto::kNames<Enum>.end());
        command
            .add_option_function<std::string>(
                flag,
                [&target](const std::string& word) {
                    if (const auto named = proto::valueNamed<Enum>(word)) target = Enum{*named};
                },
                help)
            ->transform(CLI::IsMember(words, CLI::ignore_case).description(""))
            ->type_name(fmt::format("{}", fmt::join(words, "|")));
    }

    static void addWord(CLI::App& command, const char* name, std::string& target, const char* help) {
        command.add_option(name, target, help)->required()->type_name("");
    }

    void addBackups() {
        auto& backup = add(app_, "backup", "Writes a verified copy of the database, whether the server runs or not",
                           [this] { backUp(server_, exporting_.destination); });
        addWord(backup, "FILE", exporting_.destination.file, "The new file, or a directory for one named by the time");
        backup.add_flag("--replace", exporting_.destination.replace, "Replaces FILE if it exists");

        auto& back = add(app_, "restore", "Checks a backup and makes it the database. The server must be stopped",
                         [this] { restore(server_, restoring_); });
        addWord(back, "FILE", restoring_.file, "The backup, which is only read");
        back.add_flag("--replace", restoring_.replace, "Moves a database that is there to replaced-TIME/ beside it");
        back.add_flag("--exact", restoring_.exact, "Also undoes later deletions, bans, demotions and new passwords");
        back.add_flag("--with-faults", restoring_.withFaults, "Takes a readable backup in which check finds faults");

        add(app_, "check", "Checks the database or a backup: pages, references, games and leaderboards",
            [this] { check(checked_.empty() ? server_.data : std::filesystem::path(checked_)); })
            .footer("The exit status is 0 only if it is sound.")
            ->add_option("PATH", checked_, "A backup or a data directory, in place of the server's")
            ->type_name("");
    }

    void addLists(CLI::App& admin) {
        const auto addLimit = [this](CLI::App& command) {
            command.add_option("--limit", most_, "The most rows: 100 unless given")->check(CLI::Range(1, 1'000'000));
        };
        add(admin, "figures", "Who is online, and how many players and games there are",
            [this] { showFigures(server_); });
        auto& players =
            add(admin, "players", "Lists or finds players", [this] { showPlayers(server_, players_, most_); });
        players.alias("find")->add_option("TEXT", players_.search, "A part of the name or nickname")->type_name("");
        addChoice<proto::Only>(players, "--only", players_.only, "Narrows the list");
        addLimit(players);
        add(admin, "games", "Lists the newest 100 running games", [this] { showRunningGames(server_); });
        addLimit(add(admin, "ratings", "The stars that players have given Noughts",
                     [this] { showRatings(server_, most_); }));
        addLimit(
            add(admin, "classes", "Lists the classes and their teachers", [this] { showClasses(server_, most_); }));
        addLimit(add(admin, "log", "What admins have done, newest first", [this] { showLog(server_, most_); }));
    }

    CLI::App& addChange(CLI::App& admin, const char* name, const char* help, const std::function<Change()>& make) {
        auto& command = add(admin, name, help, [this, make] { change(server_, make()); });
        addWord(command, "NAME", name_, "The player, in quotes if the name has a space");
        return command;
    }

    void addChangesToPlayers(CLI::App& admin) {
        using namespace proto;
        addWord(addChange(admin, "rename", "Gives a person or a bot another name",
                          [this] { return AdminRename{name_, newName_}; }),
                "NEW_NAME", newName_, "What they are to be called");
        addChange(admin, "ban", "Shuts a player out, and takes them off the leaderboards",
                  [this] { return AdminBan{name_, true}; });
        addChange(admin, "unban", "Lifts a ban", [this] { return AdminBan{name_, false}; });
        addChange(admin, "delete", "Deletes a player and their bots for good, after asking", [this] {
            if (!confirmed_) confirmDeleting(name_ + ", with their bots, points and ratings");
            return AdminDelete{name_};
        }).add_flag("-y,--yes", confirmed_, "Does not ask");
        auto& reset = addChange(admin, "reset-password", "Prints a new password for a player, and signs them out",
                                [this] { return AdminResetPassword{name_, password_, language_}; });
        reset.add_option("--password", password_, "Sets this one. Other users of the machine can see a command line");
        addLanguage(reset, language_);
        addChange(admin, "clear-mark", "Removes the mark that a player has drawn",
                  [this] { return AdminClearMark{name_}; });
        addChange(admin, "promote", "Makes a person an admin", [this] { return AdminPromote{name_, true}; });
        addChange(admin, "demote", "Makes an admin an ordinary player", [this] { return AdminPromote{name_, false}; });
    }

    void addChangesToClasses(CLI::App& admin) {
        using namespace proto;
        constexpr const char* kClassId = "Its id, as `admin classes` shows it";
        addChange(admin, "appoint", "Makes a person a teacher", [this] { return AdminAppoint{name_, true}; });
        addChange(admin, "dismiss", "Takes a teacher from their classes",
                  [this] { return AdminAppoint{name_, false}; });
        auto& handOver = add(admin, "hand-over", "Gives a class that has no teacher to a teacher",
                             [this] { change(server_, AdminHandOver{classId_, name_}); });
        addWord(handOver, "CLASS", classId_, kClassId);
        addWord(handOver, "NAME", name_, "The teacher, in quotes if the name has a space");
        auto& deleting = add(admin, "delete-class", "Deletes a class that has no teacher, after asking", [this] {
            if (!confirmed_) confirmDeleting("class " + classId_ + ", with the accounts that its teachers made");
            change(server_, AdminDeleteClass{classId_});
        });
        addWord(deleting, "CLASS", classId_, kClassId);
        deleting.add_flag("-y,--yes", confirmed_, "Does not ask");
    }

    void addOtherChanges(CLI::App& admin) {
        addWord(add(admin, "end-game", "Aborts a game, so that it counts for nothing",
                    [this] { change(server_, proto::AdminEndGame{name_}); }),
                "GAME", name_, "Its id, as `admin games` shows it");
        auto& announce = add(admin, "announce", "Tells all players of a restart. It restarts nothing", [this] {
            change(server_, proto::AdminAnnounce{cancel_ ? std::nullopt : std::optional(seconds_)});
        });
        auto* when = announce.add_option("IN", seconds_, "When, such as 90s, 5m or 1h: in 60 seconds unless given")
                         ->transform(CLI::AsNumberWithUnit(
                                         std::map<std::string, int>{{"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}})
                                         .description(""))
                         ->check(CLI::Range(0, 86'400).description(""))
                         ->type_name("");
        announce.add_flag("--cancel", cancel_, "Tells them that there will be none")->excludes(when);
    }

    void addExports(CLI::App& exports) {
        const auto addExport = [&](const char* name, const char* help, Job job) -> CLI::App& {
            auto& command = add(exports, name, help, std::move(job));
            command.add_option("FILE", exporting_.destination.file, "Standard output unless given")->type_name("");
            command.add_flag("--replace", exporting_.destination.replace, "Replaces FILE if it exists");
            command.add_flag("--semicolons", exporting_.semicolons, "For Excel in countries with a decimal comma");
            return command;
        };
        addChoice<proto::Only>(addExport("players", "Every account, with its counts",
                                         [this] { exportPlayers(server_, exporting_, players_); }),
                               "--only", players_.only, "Narrows the list");
        auto& board =
            addExport("leaderboard", "A whole leaderboard", [this] { exportLeaderboard(server_, exporting_, board_); });
        addChoice<proto::Ranking>(board, "--board", board_.board, "points unless given; rating needs --variant");
        board.add_option("--variant", board_.variant, "Such as classic, super or gomoku: all unless given");
        addChoice<proto::Period>(board, "--period", board_.period, "Of points: all unless given");
        addChoice<proto::BoardKind>(board, "--kind", board_.kind, "person unless given");
        addExport("games", "Every finished game, with its moves", [this] { exportGames(server_, exporting_); });
    }

    void addImport() {
        auto& command = add(app_, "import", "Makes accounts from a class list, all or none, and prints sign-in slips",
                            [this] { importPlayers(server_, importing_); });
        addWord(command, "FILE", importing_.file,
                "CSV with a header over names and, if you like, passwords; - for standard input");
        command.add_flag("--dry-run", importing_.dryRun, "Shows the names or the faults, and changes nothing");
        command.add_option("--slips", importing_.slips, "A new file for the slips, in place of standard output")
            ->type_name("FILE");
        command.add_flag("--create", importing_.create, "Starts a database if the server has never run");
        command.add_option("--encoding", importing_.encoding, "Such as windows-1252 or utf-16: UTF-8 unless given")
            ->type_name("NAME");
        addLanguage(command, importing_.language);
        addListHints(command, importing_.hints);
    }

    static void addLanguage(CLI::App& command, std::optional<std::string>& language) {
        std::string known;
        for (const auto& list : core::wordLists()) known.append(known.empty() ? "" : ", ").append(list.language);
        const auto read = [known, &language](const std::string& tag) {
            if (!proto::isLanguageTag(tag) || core::findWordList(tag) == nullptr) {
                throw CLI::ValidationError("--language", "give one of " + known);
            }
            language = tag;
        };
        command
            .add_option_function<std::string>("--language", read, "Of generated passwords, en unless given: " + known)
            ->type_name("TAG");
    }

    void addCluster(CLI::App& cluster) {
        add(cluster, "status", "Lists the nodes and gateways, with their roles and lag. Run it on a running node",
            [this] { askNode(server_, ClusterCommand::Status); })
            .footer("The exit status is 0 only if a node leads.");
        add(cluster, "handover", "Has a standby take the lead. Run it on any running node",
            [this] { askNode(server_, ClusterCommand::Handover); });
        auto& leave =
            add(cluster, "leave", "Ends a stopped cluster, and makes this node a lone server with all the data",
                [this] { leaveCluster(server_, postgres_, asItIs_); });
        leave.add_option("--postgres", postgres_, "The cluster's database; else NOUGHTS_POSTGRES or the config file's")
            ->type_name("URL");
        leave.add_flag("--as-is", asItIs_, "Takes this node's copy as it is, when PostgreSQL has lost the log");
    }

    /// A flag that takes numbers and ranges, such as 3,17-20, and may be repeated.
    static void addNumbers(CLI::App& command, const char* flag, auto& target, const char* help) {
        const auto read = [flag, &target](const std::string& text) {
            constexpr int kLargest = 100'000;
            const auto numberIn = [&](const std::string& digits) {
                if (const auto number = integerIn(digits); number >= 1 && number <= kLargest) return *number;
                throw CLI::ValidationError(flag, fmt::format("give numbers from 1 to {}, such as 3,17-20", kLargest));
            };
            std::istringstream ranges(text);
            for (std::string range; std::getline(ranges, range, ',');) {
                const auto dash = range.find('-');
                const int first = numberIn(range.substr(0, dash));
                const int last = dash == std::string::npos ? first : numberIn(range.substr(dash + 1));
                if (last < first) throw CLI::ValidationError(flag, "give the lower end of a range first");
                for (int number = first; number <= last; ++number) target.insert(target.end(), number);
            }
        };
        command.add_option_function<std::string>(flag, read, help)->delimiter(',')->join()->type_name("N,N");
    }

    static void addListHints(CLI::App& command, lists::ListHints& hints) {
        const auto addNumber = [&](const char* flag, std::optional<int>& target, int least, const char* help) {
            return command.add_option_function<int>(
                              flag, [&target](const int& number) { target = number; }, help)
                ->check(CLI::Range(least, 100'000).description(""))
                ->type_name("N");
        };
        addNumbers(command, "--name-columns", hints.nameColumns, "The columns that make the name, in order: 2,1");
        addNumber("--password-column", hints.passwordColumn, 0, "The column of the passwords, or 0 for none");
        auto* line = addNumber("--header-line", hints.headerLine, 1, "The line of the header; pupils follow it");
        command.add_flag_callback(
                   "--no-header", [&hints] { hints.headerLine = 0; }, "The first row is a pupil")
            ->excludes(line);
        addNumbers(command, "--skip-lines", hints.skippedLines, "Lines that are no pupils: 3,17-20");
        addNumbers(command, "--keep-lines", hints.keptLines, "Lines that are pupils, whatever they look like");
        addNumbers(command, "--new-passwords", hints.newPasswords, "Lines that get a generated password");
        addNumbers(command, "--keep-passwords", hints.keptPasswords, "Lines whose doubtful password is meant");
    }

    CLI::App app_{"Looks after the data of a Noughts server.", "noughts-server"};
    Job job_;
    Installation server_;
    std::optional<std::filesystem::path> data_;
    std::optional<std::filesystem::path> config_;
    RestoreOptions restoring_;
    ExportOptions exporting_;
    ImportOptions importing_;
    proto::AdminPlayers players_;
    proto::LeaderboardGet board_;
    std::string checked_;
    std::string postgres_;
    std::string name_;
    std::string newName_;
    std::string classId_;
    std::optional<std::string> password_;
    std::optional<std::string> language_;
    int most_ = 100;
    int seconds_ = 60;
    bool confirmed_ = false;
    bool cancel_ = false;
    bool asItIs_ = false;
};

}  // namespace

bool namesCommand(int argc, const char* const* argv) {
    for (int index = 1; index < argc; ++index) {
        const std::string_view word = argv[index];
        if (word == "--data" || word == "--config") {
            ++index;
        } else if (!word.starts_with("--data=") && !word.starts_with("--config=")) {
            return !word.starts_with('-');
        }
    }
    return false;
}

int runCommand(int argc, const char* const* argv, ops::StartOfflineCore startCore) {
    try {
        // A core that the command runs itself tells only of failures.
        spdlog::set_default_logger(spdlog::stderr_logger_mt("noughts"));
        spdlog::set_pattern("noughts-server: %v");
        spdlog::set_level(spdlog::level::err);
        return CommandFlags().run(argc, argv, startCore);
    } catch (const std::exception& error) {
        remark(cluster::failureLine(error.what()));
        return 1;
    }
}

}  // namespace noughts::app
