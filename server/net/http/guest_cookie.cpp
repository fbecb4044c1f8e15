// A second copy of a guest's token, in a cookie. Safari deletes what a script has stored after a week, but not a cookie
// that a server has set. The cookie signs nobody in: only the page can, with the token.
// PUT stores the request's token, POST gives the stored one, and DELETE drops it if it is the request's.

#include <algorithm>
#include <chrono>
#include <ranges>
#include <vector>

#include <fmt/core.h>

#include "server/core/accounts/secrets.hpp"
#include "server/net/http/handlers.hpp"

namespace noughts::net {

namespace {

constexpr std::string_view kGuestCookie = "noughts-guest";

/// The most that browsers allow. Each visit renews it.
constexpr std::chrono::seconds kGuestCookieLife = std::chrono::days(400);

/// Whether it can stand in a cookie as it is.
bool isCookieWord(std::string_view text) {
    return !text.empty() && text.size() <= 64 &&
           text.find_first_not_of(core::kLettersAndDigits) == std::string_view::npos;
}

/// Beast's list parsers stop at the first value that is no token, which another site's cookie may well have.
std::vector<std::string_view> cookiesNamed(std::string_view name, std::string_view header) {
    const std::string start = fmt::format("{}=", name);
    std::vector<std::string_view> values;
    for (const auto piece : std::views::split(header, ';')) {
        std::string_view cookie(piece.begin(), piece.end());
        if (cookie.starts_with(' ')) cookie.remove_prefix(1);
        if (cookie.starts_with(start)) values.push_back(cookie.substr(start.size()));
    }
    return values;
}

/// A neighbouring subdomain or a plain http page can plant a cookie, and so a guest of its own. It cannot plant one
/// that is named `__Host-`. As such a cookie goes to every path of the host, it holds only a hash of the token.
struct GuardCookie {
    GuardCookie(std::string_view database, std::string_view token) : name(fmt::format("__Host-noughts-{}", database)) {
        const core::Digest key = core::digestOf(token);
        value = fmt::format("{:08x}{:08x}", core::secretNumber(key, "seal 1"), core::secretNumber(key, "seal 2"));
    }

    std::string name;
    std::string value;
};

/// The stored token, or an empty one.
std::string_view tokenInCookie(const HttpRequest& request, std::string_view database, bool secure) {
    for (const std::string_view token : cookiesNamed(kGuestCookie, request.cookies)) {
        const GuardCookie guard(database, token);
        const bool guarded = std::ranges::count(cookiesNamed(guard.name, request.cookies), guard.value) > 0;
        if (isCookieWord(token) && (guarded || !secure)) return token;
    }
    return {};
}

/// An empty token drops the cookies.
HttpResponse settingCookies(std::string_view token, std::string_view database, bool secure) {
    const std::string terms = fmt::format("Max-Age={}; HttpOnly; SameSite=Strict{}",
                                          token.empty() ? 0 : kGuestCookieLife.count(), secure ? "; Secure" : "");
    auto answer = textResponse(200, "");
    // With no Path, a browser sends it only to this route's folder, under whatever prefix a proxy has taken off.
    // Cookies know no ports, so it is the database in that path that keeps it from other servers on this host.
    answer.headers.emplace_back("Set-Cookie", fmt::format("{}={}; {}", kGuestCookie, token, terms));
    if (secure) {
        const GuardCookie guard(database, token);
        answer.headers.emplace_back("Set-Cookie", fmt::format("{}={}; Path=/; {}", guard.name, guard.value, terms));
    }
    return answer;
}

}  // namespace

Routed serveGuestCookie(const RouteCall& call) {
    const HttpRequest& request = call.request;
    const std::string& database = call.value;
    if (!isCookieWord(database)) return noSuchApiRoute(call);
    // Not GET, with which browsers send no Origin, and whose answer a cache might keep.
    if (request.method != "POST" && request.method != "PUT" && request.method != "DELETE") {
        return textResponse(405, "Use POST, PUT or DELETE.").with("Allow", "POST, PUT, DELETE");
    }
    if (!isAllowedOrigin(call, request.origin.value_or(""))) {
        return textResponse(403, "Only this server's own page may use its cookie.");
    }
    // A proxy may have ended TLS, so the scheme is the page's.
    const bool secure = request.origin.value_or("").starts_with("https:");
    const std::string_view kept = tokenInCookie(request, database, secure);
    if (request.method == "POST") return textResponse(200, kept);
    if (!isCookieWord(request.guestToken)) return textResponse(400, "Give a token in the header Noughts-Token.");
    if (request.method == "PUT") return settingCookies(request.guestToken, database, secure);
    return kept == request.guestToken ? settingCookies("", database, secure) : textResponse(200, "");
}

}  // namespace noughts::net
