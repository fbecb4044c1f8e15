#include "server/net/api.hpp"

namespace noughts::net {

std::optional<proto::Decoded> apiRequest(std::span<const std::string> path) {
    if (path.size() == 2 && path[0] == "games") return proto::Decoded{{"0"}, proto::GameGet{path[1]}};
    return std::nullopt;
}

}  // namespace noughts::net
