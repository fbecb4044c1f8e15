// The admin commands that change something.

#include <unistd.h>

#include <iostream>

#include <fmt/core.h>

#include "server/core/accounts/names/text.hpp"
#include "server/operator/commands/commands.hpp"
#include "server/operator/core_client.hpp"
#include "server/operator/output.hpp"
#include "server/operator/terminal.hpp"

namespace noughts::ops {

namespace {

std::string reportOf(const proto::AdminRename& asked, proto::Done) {
    return fmt::format("{} is now called {}.", asked.name, asked.newName);
}

std::string reportOf(const proto::AdminBan& asked, proto::Done) {
    return asked.name + (asked.banned ? " is banned." : " is no longer banned.");
}

std::string reportOf(const proto::AdminPromote& asked, proto::Done) {
    return asked.name + (asked.admin ? " is an admin, and can open /admin in the browser." : " is no longer an admin.");
}

std::string reportOf(const proto::AdminAppoint& asked, proto::Done) {
    return asked.name + (asked.teacher ? " is a teacher, and can open /classes in the browser."
                                       : " is no longer a teacher. `admin classes` shows whether a class needs one.");
}

std::string reportOf(const proto::AdminHandOver& asked, proto::Done) {
    return fmt::format("{} now teaches class {}.", asked.name, asked.classId);
}

std::string reportOf(const proto::AdminDeleteClass& asked, proto::Done) {
    return fmt::format("Class {} is deleted.", asked.classId);
}

std::string reportOf(const proto::AdminDelete& asked, proto::Done) {
    return asked.name + " is deleted.";
}

std::string reportOf(const proto::AdminResetPassword&, const proto::SignInSlip& slip) {
    return fmt::format("{} is signed out everywhere, needs `noughts bot replace-token` for any bots, and has {}",
                       slip.name, slip.password ? "this password: " + *slip.password : "the new password.");
}

std::string reportOf(const proto::AdminClearMark& asked, proto::Done) {
    return fmt::format("The mark of {} is cleared.", asked.name);
}

std::string reportOf(const proto::AdminEndGame& asked, proto::Done) {
    return fmt::format("Game {} is aborted.", asked.gameId);
}

std::string reportOf(const proto::AdminAnnounce& asked, proto::Done) {
    if (!asked.inS) return "Players are told that there will be no restart.";
    return fmt::format("Players are told of a restart in {}. Restart the server then.", counted(*asked.inS, "second"));
}

}  // namespace

void change(const Installation& server, const Change& asked) {
    CoreClient client(server);
    if (std::holds_alternative<proto::AdminAnnounce>(asked) && !client.hasServer()) {
        throw std::runtime_error("no server is running, so there is nobody to tell");
    }
    std::visit([&](const auto& request) { say(reportOf(request, client.ask(request))); }, asked);
}

void confirmDeleting(const std::string& what) {
    if (::isatty(STDIN_FILENO) == 0) throw std::runtime_error("there is no terminal to ask at; add --yes to delete");
    std::cerr << "Delete " << printable(what) << ", for good? [y/N] ";
    std::string typed;
    std::getline(std::cin, typed);
    const std::string word = core::lettersAndDigits(typed);
    if (word != "y" && word != "yes") throw std::runtime_error("nobody was deleted");
}

}  // namespace noughts::ops
