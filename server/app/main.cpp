// noughts-server

#include "server/app/operator/command_line.hpp"
#include "server/app/options.hpp"
#include "server/app/serve.hpp"

int main(int argc, char** argv) {
    if (noughts::app::ops::namesCommand(argc, argv)) return noughts::app::ops::runCommand(argc, argv);
    const auto options = noughts::app::parseOptions(argc, argv);
    return options ? noughts::app::runServer(*options) : options.error();
}
