// noughts-server

#include "server/app/options.hpp"
#include "server/app/serve.hpp"

int main(int argc, char** argv) {
    const auto options = noughts::app::parseOptions(argc, argv);
    return options ? noughts::app::runServer(*options) : options.error();
}
