// noughts-server

#include <cstdio>

#include "common/invariant.hpp"
#include "server/app/operator/command_line.hpp"
#include "server/app/options.hpp"
#include "server/app/serve.hpp"

int main(int argc, char** argv) {
    noughts::reportBrokenInvariant = [](const char* claim, std::source_location where) {
        std::fprintf(stderr, "bug at %s:%u: it should hold that %s\n", where.file_name(), where.line(), claim);
    };
    if (noughts::app::ops::namesCommand(argc, argv)) return noughts::app::ops::runCommand(argc, argv);
    const auto options = noughts::app::parseOptions(argc, argv);
    return options ? noughts::app::runServer(*options) : options.error();
}
