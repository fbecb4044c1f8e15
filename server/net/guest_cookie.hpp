// /api/guest/DATABASE/cookie: a second copy of a guest's token, in a cookie. Safari deletes what a script has stored
// after a week, but not a cookie that a server has set. The cookie signs nobody in: only the page can, by its token.
#pragma once

#include <optional>
#include <string_view>

#include "server/net/site.hpp"

namespace noughts::net {

/// The DATABASE of a target that is this route, with or without the prefix.
[[nodiscard]] std::optional<std::string_view> guestCookieDatabase(std::string_view target, std::string_view prefix);

/// PUT keeps the request's token, POST gives the kept one, and DELETE drops it if it is the request's.
[[nodiscard]] HttpResponse guestCookie(const HttpRequest& request, std::string_view database, bool fromOwnPage);

}  // namespace noughts::net
