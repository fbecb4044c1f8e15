#include "client/desktop/local/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "client/cli/system/environment.hpp"

namespace noughts::desktop::local {

Result<std::filesystem::path, std::string> dataFolder() {
    const std::filesystem::path data = cli::environmentVariable("XDG_DATA_HOME");
    if (data.is_absolute()) return data / "noughts";
    const std::filesystem::path home = cli::environmentVariable("HOME");
    if (home.is_absolute()) return home / ".local/share/noughts";
    return tl::unexpected<std::string>(
        "Set HOME or XDG_DATA_HOME to a full path, so that there is a place to keep your games.");
}

std::runtime_error cannot(std::string_view act, const std::filesystem::path& path) {
    const std::string why = cli::lastError();
    return std::runtime_error("Cannot " + std::string(act) + ' ' + path.string() + ": " + why + '.');
}

Descriptor openFolder(const std::filesystem::path& path) {
    std::filesystem::path soFar;
    for (const auto& part : path) {
        soFar /= part;
        if (::mkdir(soFar.c_str(), S_IRWXU) != 0 && errno != EEXIST) throw cannot("make the folder", soFar);
    }
    Descriptor folder(::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!folder) throw cannot("open the folder", path);
    return folder;
}

Descriptor openOwnFile(const std::filesystem::path& path) {
    Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!file) throw cannot("write", path);
    return file;
}

bool tryToLock(const Descriptor& file, const std::filesystem::path& path) {
    if (::flock(file.number(), LOCK_EX | LOCK_NB) == 0) return true;
    if (errno != EWOULDBLOCK) throw cannot("lock", path);
    return false;
}

}  // namespace noughts::desktop::local
