#include "client/desktop/local/data_folder.hpp"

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

}  // namespace noughts::desktop::local
