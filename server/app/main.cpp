// noughts-server

#include <cstdio>

#include "common/invariant.hpp"
#include "server/app/flags/flags.hpp"
#include "server/app/offline_core.hpp"
#include "server/app/process.hpp"
#include "server/app/serve.hpp"

int main(int argc, char** argv) {
    noughts::reportBrokenInvariant = [](const char* claim, std::source_location where) {
        std::fprintf(stderr, "bug at %s:%u: it should hold that %s\n", where.file_name(), where.line(), claim);
    };
    noughts::app::prepareProcess();
    if (noughts::app::namesCommand(argc, argv)) {
        return noughts::app::runCommand(argc, argv, noughts::app::startOfflineCore);
    }
    const auto options = noughts::app::parseOptions(argc, argv);
    return options ? noughts::app::runServer(*options) : options.error();
}
