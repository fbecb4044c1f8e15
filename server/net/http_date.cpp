#include "server/net/http_date.hpp"

#include <ctime>

#include <fmt/chrono.h>

namespace noughts::net {

std::string httpDate() {
    return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr)));
}

}  // namespace noughts::net
