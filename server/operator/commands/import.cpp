// The import command.

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include <fmt/core.h>
#include <sodium.h>

#include "proto/admin/hosting.hpp"
#include "proto/classes/lists.hpp"
#include "server/class_list/class_list.hpp"
#include "server/core/accounts/names/names.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/operator/commands/commands.hpp"
#include "server/operator/core_client.hpp"
#include "server/operator/encoding.hpp"
#include "server/operator/output.hpp"
#include "server/operator/terminal.hpp"
#include "server/store/data_directory.hpp"

namespace noughts::ops {

namespace {

namespace fs = std::filesystem;

using lists::ClassList;
using proto::kLargestList;

std::string bytesOf(const std::string& file) {
    std::ifstream opened;
    if (file != "-") opened.open(file, std::ios::binary);
    std::istream& stream = file == "-" ? std::cin : opened;
    std::string bytes(kLargestList + 1, '\0');
    if (!stream || stream.read(bytes.data(), std::ssize(bytes)).bad()) {
        throw std::system_error(errno, std::generic_category(), "cannot read " + file);
    }
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

ClassList listIn(const ImportOptions& importing) {
    const std::string bytes = bytesOf(importing.file);
    if (bytes.size() > kLargestList)
        throw std::runtime_error(importing.file + " is over 1 MiB; split it, or drop columns");
    const auto text = textOf(bytes, importing.encoding);
    if (!text) throw std::runtime_error(fmt::format("{}: {}", importing.file, text.error()));
    ClassList list = lists::readClassList(text->utf8, importing.hints);
    if (list.entries.size() + list.faults.size() > proto::kMostImported) {
        throw std::runtime_error(fmt::format("{} has over {} players; split it", importing.file, proto::kMostImported));
    }
    for (const auto& [line, note] : list.notes) remark(fmt::format("line {}: {}", line, note));
    if (list.entries.empty() && list.faults.empty()) throw std::runtime_error(importing.file + " has no names");
    return list;
}

/// Whether the import makes the database: when told to, or in a directory that stands ready and empty.
bool startsAfresh(const fs::path& data, bool create) {
    std::error_code unreadable;
    if (exists(store::databaseIn(data), unreadable) || unreadable) return false;
    if (create || (is_directory(data) && is_empty(data))) return true;
    throw std::runtime_error(
        fmt::format("there is no database in {}; name the server's directory with --data, or add --create to start one",
                    absolute(data).lexically_normal().string()));
}

/// What a new server would say, found out without making its directory.
proto::Imported askNewCore(const Installation& server, const proto::AdminImport& request) {
    std::string scratch = fs::temp_directory_path() / "noughts-import-XXXXXX";
    if (::mkdtemp(scratch.data()) == nullptr)
        throw std::system_error(errno, std::generic_category(), "cannot make " + scratch);
    const auto removeAll = [](const std::string* path) {
        std::error_code ignored;
        fs::remove_all(*path, ignored);
    };
    const std::unique_ptr<const std::string, decltype(removeAll)> removing(&scratch, removeAll);
    return CoreClient({.data = scratch, .startCore = server.startCore}, IfMissing::Create).ask(request);
}

void refuseIfFaulty(const ClassList& list, const proto::Imported& verdict) {
    std::vector<lists::LineNote> faults = list.faults;
    for (const auto& [index, message, wording, sameAs] : verdict.faults) {
        const ClassList::Entry& entry = list.entries.at(index);
        faults.push_back({entry.line, fmt::format("\"{}\": {}", entry.name, message)});
        if (sameAs) faults.back().text += fmt::format(" The other is on line {}.", list.entries.at(*sameAs).line);
    }
    if (faults.empty()) return;
    std::istringstream columns(tableOf(list.columns));
    for (std::string line; std::getline(columns, line);) remark(line);
    lists::sortByLine(faults);
    for (const auto& [line, fault] : faults) remark(fmt::format("line {}: {}", line, fault));
    throw Refused(fmt::format("the list has {}, so nobody was imported", counted(std::ssize(faults), "fault")));
}

void showDryRun(const ClassList& list) {
    std::vector<Row> rows{{"Name", "Password"}};
    for (const auto& entry : list.entries) {
        rows.push_back({core::checkName(entry.name, core::NamedBy::Admin).value_or(entry.name),
                        entry.password ? "from the list" : "to be generated"});
    }
    Output().write(tableOf(rows));
    say(fmt::format("{} would be imported. Nothing was changed.", counted(std::ssize(list.entries), "player")));
}

/// Fills in the missing passwords, and gives their slips.
std::string choosePasswords(proto::AdminImport& request, const std::string& where) {
    const std::string cut = "- - 8< - - - - - - - - - - - - - - - - - - - -\n";
    core::Digest seed{};
    randombytes_buf(seed.data(), seed.size());
    core::Random random(seed);
    std::string slips;
    for (auto& [name, password] : request.players) {
        if (password) continue;
        password = core::newPassword(random, core::wordsIn(request.language.value_or("")));
        slips += cut + '\n' +
                 tableOf({{"", "Sign in to", where},
                          {"", "Name", core::checkName(name, core::NamedBy::Admin).value_or(name)},
                          {"", "Password", *password}}) +
                 '\n';
    }
    return slips.empty() ? slips : slips + cut;
}

/// Writes the slips, and says whether they went to a file.
bool deliver(const std::string& slips, const std::string& file) {
    if (slips.empty()) return false;
    try {
        std::error_code unreadable;
        if (fs::exists(file, unreadable)) throw std::runtime_error(file + " exists; choose another name");
        Output output(file);
        output.write(slips);
        output.finish();
        return output.isFile();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format("{}; nobody was imported", error.what()));
    }
}

/// From now on Ctrl-C says what becomes of the import, which a server does not take back.
void explainInterruptions() {
    const auto explain = [](int number) {
        constexpr std::string_view kText =
            "\nInterrupted, but a running server finishes an import that has reached it, so keep the slips. Every "
            "account is made or none; `noughts-server admin log` shows the import once it is done.\n";
        std::ignore = ::write(STDERR_FILENO, kText.data(), kText.size());
        std::ignore = std::signal(number, SIG_DFL);
        std::ignore = std::raise(number);
    };
    for (const int number : {SIGINT, SIGTERM}) {
        // In the background a signal stays ignored.
        if (std::signal(number, explain) == SIG_IGN) std::ignore = std::signal(number, SIG_IGN);
    }
}

}  // namespace

void importPlayers(const Installation& server, const ImportOptions& importing) {
    const ClassList list = listIn(importing);
    proto::AdminImport request{.dryRun = true, .language = importing.language};
    for (const auto& entry : list.entries) request.players.push_back({entry.name, entry.password});
    if (request.players.empty()) refuseIfFaulty(list, {});
    const bool afresh = startsAfresh(server.data, importing.create);
    refuseIfFaulty(list, afresh ? askNewCore(server, request) : CoreClient(server).ask(request));
    if (importing.dryRun) return showDryRun(list);

    // The slips come before the accounts, so that no failure can leave an account whose password nobody has.
    CoreClient client(server, afresh ? IfMissing::Create : IfMissing::Refuse);
    request.dryRun = false;
    const std::string slips =
        choosePasswords(request, server.address.empty() ? client.ask(proto::AdminSettings{}).name : server.address);
    explainInterruptions();
    const bool inFile = deliver(slips, importing.slips);
    try {
        refuseIfFaulty(list, client.ask(request));
    } catch (const Refused&) {
        if (inFile) fs::remove(importing.slips);
        if (!slips.empty()) remark("The slips are void.");
        throw;
    }
    remark(fmt::format("Imported {}.{}", counted(std::ssize(list.entries), "player"),
                       inFile ? " The slips are in " + importing.slips + '.' : ""));
}

}  // namespace noughts::ops
