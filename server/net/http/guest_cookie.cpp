#include "server/net/guest_cookie.hpp"

#include <algorithm>
#include <chrono>
#include <ranges>
#include <vector>

#include <fmt/core.h>

#include "server/core/secrets.hpp"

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
struct GuestSeal {
    GuestSeal(std::string_view database, std::string_view token) : name(fmt::format("__Host-noughts-{}", database)) {
        const core::Digest key = core::digestOf(token);
        value = fmt::format("{:08x}{:08x}", core::secretNumber(key, "seal 1"), core::secretNumber(key, "seal 2"));
    }

    std::string name;
    std::string value;
};

/// Empty if there is none.
std::string_view tokenInCookie(const HttpRequest& request, std::string_view database, bool secure) {
    for (const std::string_view token : cookiesNamed(kGuestCookie, request.cookies)) {
        const GuestSeal seal(database, token);
        const bool sealed = std::ranges::count(cookiesNamed(seal.name, request.cookies), seal.value) > 0;
        if (isCookieWord(token) && (sealed || !secure)) return token;
    }
    return {};
}

/// An empty token drops the cookies.
HttpResponse settingCookies(std::string_view token, std::string_view database, bool secure) {
    const std::string terms = fmt::format("Max-Age={}; HttpOnly; SameSite=Strict{}",
                                          token.empty() ? 0 : kGuestCookieLife.count(), secure ? "; Secure" : "");
    auto answer = Site::plain(200, "");
    // With no Path, a browser sends it only to this route's folder, under whatever prefix a proxy has taken off.
    // Cookies know no ports, so it is the database in that path that keeps it from other servers on this host.
    answer.headers.emplace_back("Set-Cookie", fmt::format("{}={}; {}", kGuestCookie, token, terms));
    if (secure) {
        const GuestSeal seal(database, token);
        answer.headers.emplace_back("Set-Cookie", fmt::format("{}={}; Path=/; {}", seal.name, seal.value, terms));
    }
    return answer;
}

}  // namespace

std::optional<std::string_view> guestCookieDatabase(std::string_view target, std::string_view prefix) {
    constexpr std::string_view kStart = "/api/guest/";
    constexpr std::string_view kEnd = "/cookie";
    if (!target.starts_with(kStart) && target.starts_with(prefix)) target.remove_prefix(prefix.size());
    if (!target.starts_with(kStart)) return std::nullopt;
    target.remove_prefix(kStart.size());
    if (!target.ends_with(kEnd)) return std::nullopt;
    target.remove_suffix(kEnd.size());
    return isCookieWord(target) ? std::optional(target) : std::nullopt;
}

HttpResponse guestCookie(const HttpRequest& request, std::string_view database, bool fromOwnPage) {
    // Not GET, with which browsers send no Origin, and whose answer a cache might keep.
    if (request.method != "POST" && request.method != "PUT" && request.method != "DELETE") {
        auto refusal = Site::plain(405, "Use POST, PUT or DELETE.");
        refusal.headers.emplace_back("Allow", "POST, PUT, DELETE");
        return refusal;
    }
    if (!fromOwnPage) return Site::plain(403, "Only this server's own page may use its cookie.");
    // A proxy may have ended TLS, so the scheme is the page's.
    const bool secure = request.origin.value_or("").starts_with("https:");
    const std::string_view kept = tokenInCookie(request, database, secure);
    if (request.method == "POST") return Site::plain(200, kept);
    if (!isCookieWord(request.guestToken)) return Site::plain(400, "Give a token in the header Noughts-Token.");
    if (request.method == "PUT") return settingCookies(request.guestToken, database, secure);
    return kept == request.guestToken ? settingCookies("", database, secure) : Site::plain(200, "");
}

}  // namespace noughts::net
