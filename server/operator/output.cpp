#include "server/operator/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <system_error>

#include <fmt/core.h>

#include "server/operator/terminal.hpp"
#include "server/store/data_directory.hpp"

namespace noughts::ops {

Output::Output(const std::filesystem::path& file, store::Existing existing) : file_(file), existing_(existing) {
    if (file.empty() || file == "-") return;
    checkMayWrite(file, existing);
    draft_.emplace(file);
}

void Output::write(std::string_view text) const {
    while (!text.empty()) {
        const auto written = ::write(draft_ ? draft_->descriptor() : STDOUT_FILENO, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category(),
                                    "cannot write " + (draft_ ? file_.string() : "the output"));
        }
    }
}

void Output::finish() {
    if (draft_) {
        draft_->publish(existing_);
    } else if (::fsync(STDOUT_FILENO) != 0 && (errno == EIO || errno == ENOSPC || errno == EDQUOT)) {
        throw std::system_error(errno, std::generic_category(), "cannot write the output");
    }
}

void checkMayWrite(const std::filesystem::path& file, store::Existing existing) {
    const auto found = symlink_status(file);
    if (file.filename().string().starts_with(store::databaseIn("").string()) &&
        exists(store::databaseIn(file.parent_path()))) {
        throw std::runtime_error(fmt::format("{} is a name of a server's own; choose another", file.string()));
    }
    if (!exists(found)) return;
    if (!is_regular_file(found) || std::filesystem::exists(file.string() + "-wal")) {
        throw std::runtime_error(fmt::format("{} is in use, or is no plain file; choose another name", file.string()));
    }
    if (existing == store::Existing::Refuse) {
        throw std::runtime_error(fmt::format("{} exists; choose another name, or add --replace", file.string()));
    }
}

void say(std::string_view line) {
    Output().write(printable(line) + '\n');
}

void remark(std::string_view line) {
    std::ignore = std::fputs((printable(line) + '\n').c_str(), stderr);
}

}  // namespace noughts::ops
