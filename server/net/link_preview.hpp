// What a messenger shows of a link to a game.
#pragma once

#include <string>
#include <string_view>

#include "proto/model.hpp"

namespace noughts::net {

/// Open Graph tags for a page's head. `root` is the site's absolute address, without the last slash.
[[nodiscard]] std::string previewTags(const proto::Game& game, std::string_view root, std::string_view siteName);

}  // namespace noughts::net
