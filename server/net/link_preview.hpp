// What a messenger shows of a link to a game, an invitation or a tournament.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "proto/shared/message.hpp"

namespace noughts::net {

struct SharedLink {
    enum class Kind : std::uint8_t { Game, Invitation, Tournament };

    Kind kind = Kind::Game;
    std::string key;   ///< The game's id, or the code.
    std::string root;  ///< The site's absolute address, without the last slash.
    std::string path;  ///< The rest of the link, as it was written.
};

/// Open Graph tags for a page's head. Unless `answer` holds the game or the open challenge, an invitation's and a
/// tournament's say only what kind of link it is, and a game has none.
[[nodiscard]] std::string previewTags(const SharedLink& link, const proto::Answer& answer, std::string_view siteName);

}  // namespace noughts::net
