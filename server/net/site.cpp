#include "server/net/site.hpp"

#include <algorithm>
#include <array>
#include <ranges>

#include <fmt/core.h>
#include <boost/url/parse.hpp>

#include "lan/qr.hpp"
#include "proto/games/watching.hpp"
#include "proto/matchmaking/challenges.hpp"
#include "proto/tournaments/following.hpp"
#include "server/net/api.hpp"
#include "server/net/branding.hpp"
#include "server/net/guest_cookie.hpp"
#include "server/net/standings_sheet.hpp"

namespace noughts::net {

namespace {

using Pair = std::pair<std::string_view, std::string_view>;

constexpr std::string_view kJson = "application/json; charset=utf-8";
constexpr std::array kMediaTypes{
    Pair{".css", "text/css; charset=utf-8"},
    Pair{".js", "text/javascript; charset=utf-8"},
    Pair{".png", "image/png"},
    Pair{".svg", "image/svg+xml"},
    Pair{".webmanifest", "application/manifest+json"},
    Pair{".woff2", "font/woff2"},
};
constexpr std::array kEncodings{Pair{"br", ".br"}, Pair{"gzip", ".gz"}};

constexpr int kGamesOfADownloadPage = 100;

constexpr std::string_view kNothingAllowed = "default-src 'none'; frame-ancestors 'none'";

HttpResponse response(unsigned status, std::string_view type, std::string body, std::string_view caching = "no-store",
                      std::string_view policy = kNothingAllowed) {
    return {status,
            {{"Content-Type", std::string(type)},
             {"Cache-Control", std::string(caching)},
             {"Content-Security-Policy", std::string(policy)},
             {"Permissions-Policy", "camera=(), geolocation=(), microphone=()"},
             {"Referrer-Policy", "no-referrer"},
             {"X-Content-Type-Options", "nosniff"},
             {"X-Frame-Options", "DENY"}},
            std::move(body)};
}

std::optional<std::string_view> mediaTypeOf(std::string_view path) {
    const auto* type = std::ranges::find_if(kMediaTypes, [&](const Pair& each) { return path.ends_with(each.first); });
    return type != kMediaTypes.end() ? std::optional(type->second) : std::nullopt;
}

bool isDirect(const HttpRequest& request) {
    return request.visitor.way == Visitor::Way::Direct && !request.looksRelayed;
}

bool isFromThisComputer(const HttpRequest& request) {
    return isDirect(request) && request.visitor.address.isLoopback() && namesThisComputer(request.host);
}

std::string pagePolicy(std::string_view host) {
    // Older Safari does not count the page's own WebSocket as 'self'.
    const std::string sockets = isPlainHost(host) ? fmt::format(" ws://{0} wss://{0}", host) : "";
    return fmt::format(
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
        "connect-src 'self'{}; manifest-src 'self'; worker-src 'self'; base-uri 'self'; form-action 'self'; "
        "frame-ancestors 'none'",
        sockets);
}

bool accepts(std::string_view acceptEncoding, std::string_view encoding) {
    std::string list = lowered(acceptEncoding);
    std::erase(list, ' ');
    return std::ranges::any_of(std::views::split(list, ','), [&](auto piece) {
        const std::string_view item(piece.begin(), piece.end());
        const auto weight = item.find(";q=");
        return item.substr(0, weight) == encoding &&
               (weight == std::string_view::npos || item.find_first_of("123456789", weight) != std::string_view::npos);
    });
}

unsigned statusOf(proto::ErrorCode code) {
    switch (code) {
        case proto::ErrorCode::NotSignedIn:
            return 401;
        case proto::ErrorCode::Forbidden:
            return 403;
        case proto::ErrorCode::NotFound:
            return 404;
        case proto::ErrorCode::RateLimited:
            return 429;
        case proto::ErrorCode::Unavailable:
            return 503;
        default:
            return 400;
    }
}

QueryString queryOf(const boost::urls::url_view& url) {
    QueryString query;
    for (const auto& parameter : url.params()) query[parameter.key] = parameter.value;
    return query;
}

/// Another scheme, such as the Basic of a proxy that asks for a password, is not meant for this server.
std::string bearerOf(std::string_view authorization) {
    constexpr std::string_view kScheme = "bearer ";
    const auto token = authorization.find_first_not_of(' ', kScheme.size());
    if (token == std::string_view::npos || lowered(authorization.substr(0, kScheme.size())) != kScheme) return {};
    return std::string(authorization.substr(token));
}

/// Takes the prefix off a target that has it.
bool strip(std::string& target, const std::string& prefix) {
    if (prefix.empty() || !target.starts_with(prefix)) return false;
    const std::string rest = target.substr(prefix.size());
    if (!rest.empty() && rest[0] != '/' && rest[0] != '?') return false;
    target = rest.starts_with('/') ? rest : '/' + rest;
    return true;
}

/// A relative base finds the site's root under any prefix that a proxy has taken off.
std::string relativeBase(std::string_view path) {
    std::string base = "./";
    for (auto depth = std::ranges::count(path, '/'); depth > 1; --depth) base += "../";
    return base;
}

std::optional<SharedLink::Kind> sharedKindOf(std::span<const std::string> path) {
    if (path.size() != 2) return std::nullopt;
    if (path[0] == "game" || path[0] == "review") return SharedLink::Kind::Game;
    if (path[0] == "join") return SharedLink::Kind::Invitation;
    if (path[0] == "tournament") return SharedLink::Kind::Tournament;
    return std::nullopt;
}

/// The site's absolute address, without the last slash.
std::string rootOf(const SiteOptions& options, const HttpRequest& request) {
    if (!options.publicOrigin.empty()) return options.publicOrigin + options.pathPrefix;
    // A page is UTF-8, and a header may hold any bytes. No host has these.
    std::string host(request.host);
    std::erase_if(host, [](unsigned char each) { return each >= 0x80; });
    return fmt::format("{}://{}{}", request.visitor.secure ? "https" : "http", host, options.pathPrefix);
}

HttpResponse noLinkToDraw() {
    return Site::respond(proto::Error{
        .code = proto::ErrorCode::BadRequest,
        .message = fmt::format("Give a link to this server of at most {} bytes, as ?link=.", lan::kMaxQrBytes)});
}

Routed api(std::span<const std::string> path, const boost::urls::url_view& url, std::string bearer) {
    if (path.size() == 1 && path[0] == "schema") return response(200, kJson, std::string(proto::schema()), "no-cache");
    if (path.size() == 3 && path[0] == "users" && path[2] == "games.jsonl") {
        return Download{{.name = path[1], .limit = kGamesOfADownloadPage}, std::move(bearer)};
    }
    if (path.size() == 2 && path[0] == "games" && (path[1].ends_with(".gif") || path[1].ends_with(".png"))) {
        return Picture{path[1].substr(0, path[1].rfind('.')),
                       path[1].ends_with(".gif") ? PictureFormat::Gif : PictureFormat::Png, std::move(bearer)};
    }
    if (path.size() == 2 && path[0] == "tournaments" && path[1].ends_with(".csv")) {
        return Sheet{path[1].substr(0, path[1].rfind('.')), std::move(bearer)};
    }
    if (auto request = apiRequest(path, queryOf(url))) {
        request->bearer = std::move(bearer);
        return std::move(*request);
    }
    return Site::respond(proto::Error{.code = proto::ErrorCode::NotFound, .message = "There is no such route."});
}

}  // namespace

proto::Decoded SharedPage::question() const {
    if (link.kind == SharedLink::Kind::Game) return {{"0"}, proto::GameGet{link.key}};
    return {{"0"}, proto::ChallengeGet{link.key}};
}

Site::Site(std::span<const EmbeddedFile> files, SiteOptions options) : options_(std::move(options)) {
    for (const auto& file : files) files_.emplace(file.path, file.bytes);
}

void Site::revealAddresses(std::function<std::vector<std::string>()> networkAddresses) {
    networkAddresses_ = std::move(networkAddresses);
}

Routed Site::route(const HttpRequest& request, const Health& health) const {
    if (const auto database = guestCookieDatabase(request.target, options_.pathPrefix)) {
        const auto origin = normalOrigin(request.origin.value_or(""));
        return guestCookie(request, *database, origin && isOwn(*origin, request));
    }
    if (request.method == "GET" || request.method == "HEAD") return routeRead(request, health);
    auto refusal = plain(405, "Use GET. Changes are made over the WebSocket at /ws.");
    refusal.headers.emplace_back("Allow", "GET, HEAD");
    return refusal;
}

Routed Site::routeRead(const HttpRequest& request, const Health& health) const {
    std::string target(request.target);
    const bool prefixed = strip(target, options_.pathPrefix);
    const auto url = boost::urls::parse_origin_form(target);
    if (!url) return plain(400, "That address is not well formed.");
    const std::vector<std::string> path(url->segments().begin(), url->segments().end());
    const std::string_view first = path.empty() ? std::string_view() : path[0];

    if (first == "ws" && path.size() == 1) return upgrade(request);
    if (request.upgrade) return plain(404, "The WebSocket is at /ws.");
    if (url->encoded_path() == "/api/address") return address(request);
    if (url->encoded_path() == "/api/qr.svg") return linkToDraw(request, queryOf(*url)["link"]);
    if (first == "api") return api(std::span(path).subspan(1), *url, bearerOf(request.authorization));
    if (first == "assets") return asset(request, path.size() == 2 ? "assets/" + path[1] : "");
    if (first == "healthz") return plain(health.canStore ? 200 : 503, health.words);
    if (first == "metrics") return scrape(request);
    if (first.find('.') != std::string_view::npos) return rootFile(path.size() == 1 ? path[0] : "");
    auto shell = page(request, prefixed ? options_.pathPrefix + '/' : relativeBase(std::string(url->encoded_path())));
    const auto kind = sharedKindOf(path);
    if (!kind) return shell;
    SharedPage shared{{*kind, path[1], rootOf(options_, request), std::string(url->encoded_path())}, std::move(shell)};
    // A private server tells a messenger only what the link itself says, and so does any server of a tournament.
    if (options_.isPrivate || kind == SharedLink::Kind::Tournament)
        return withPreview(std::move(shared), proto::Error{});
    return shared;
}

Routed Site::scrape(const HttpRequest& request) const {
    const Visitor& visitor = request.visitor;
    const bool listed =
        (isDirect(request) || visitor.way == Visitor::Way::Forwarded) && isAmong(visitor.address, options_.metricsFrom);
    if (listed || isFromThisComputer(request)) return Scrape{};
    return plain(403, "Metrics are for the server's own computer, and the addresses that --metrics-from lists.");
}

Routed Site::upgrade(const HttpRequest& request) const {
    if (!request.upgrade) return plain(426, "Connect to this address with a WebSocket.");
    if (!request.origin) return Upgrade{};
    if (const auto origin = normalOrigin(*request.origin); origin && isOwn(*origin, request)) return Upgrade{};
    return ForeignOrigin{};
}

HttpResponse Site::foreignOrigin() {
    return plain(403, "Pages of that origin may not connect. The operator can allow it with --allow-origin.");
}

bool Site::isOwn(const std::string& origin, const HttpRequest& request) const {
    // A proxy may have ended TLS, so the scheme is the page's.
    const std::string own = origin.substr(0, origin.find(':')) + "://" + std::string(request.host);
    return origin == normalOrigin(own) || origin == options_.publicOrigin ||
           std::ranges::count(options_.allowedOrigins, origin) > 0;
}

std::optional<std::string> Site::addressToShare(const HttpRequest& request) const {
    if (!options_.publicOrigin.empty()) return options_.publicOrigin + options_.pathPrefix;
    if (!networkAddresses_ || !isFromThisComputer(request)) return std::nullopt;
    const auto addresses = networkAddresses_();
    return addresses.empty() ? std::nullopt : std::optional(addresses.front());
}

HttpResponse Site::address(const HttpRequest& request) const {
    const auto shared = addressToShare(request);
    return response(200, kJson, shared ? fmt::format(R"({{"address":"{}/"}})", *shared) : R"({"address":null})");
}

Routed Site::linkToDraw(const HttpRequest& request, const std::string& link) const {
    const auto origin = normalOrigin(link);
    const auto shared = addressToShare(request);
    const bool leadsHere = origin && (isOwn(*origin, request) || (shared && origin == normalOrigin(*shared)));
    if (leadsHere) return LinkToDraw{link};
    return noLinkToDraw();
}

HttpResponse Site::qrCode(const LinkToDraw& asked) {
    const auto code = lan::qrCode(asked.link);
    return code ? response(200, "image/svg+xml", asSvg(*code), "private, max-age=86400") : noLinkToDraw();
}

HttpResponse Site::asset(const HttpRequest& request, const std::string& path) const {
    const auto type = mediaTypeOf(path);
    if (!type || !files_.contains(path)) return plain(404, "There is no such file.");

    const auto* encoding = std::ranges::find_if(kEncodings, [&](const Pair& each) {
        return accepts(request.acceptEncoding, each.first) && files_.contains(path + std::string(each.second));
    });
    const bool packed = encoding != kEncodings.end();
    // The name holds a hash of the content.
    auto found = response(200, *type, std::string(files_.at(packed ? path + std::string(encoding->second) : path)),
                          "public, max-age=31536000, immutable");
    found.headers.emplace_back("Vary", "Accept-Encoding");
    if (packed) found.headers.emplace_back("Content-Encoding", encoding->first);
    return found;
}

HttpResponse Site::rootFile(const std::string& name) const {
    const auto type = mediaTypeOf(name);
    if (!type || !files_.contains(name) || name.find('/') != std::string::npos)
        return plain(404, "There is no such file.");
    std::string body(files_.at(name));
    if (name.ends_with(".webmanifest")) body = manifestNamed(std::move(body), options_.name);
    // These keep their names from one release to the next. A service worker's requests go by its own file's policy.
    return response(200, *type, std::move(body), "no-cache",
                    "default-src 'none'; connect-src 'self'; frame-ancestors 'none'");
}

HttpResponse Site::page(const HttpRequest& request, std::string_view base) const {
    constexpr std::string_view kBase = R"(<base href="./")";
    std::string html = pageNamed(std::string(files_.at("index.html")), options_.name);
    if (const auto at = html.find(kBase); at != std::string::npos) {
        html.replace(at, kBase.size(), fmt::format(R"(<base href="{}")", base));
    }
    return response(200, "text/html; charset=utf-8", std::move(html), "no-cache", pagePolicy(request.host));
}

HttpResponse Site::respond(const proto::Answer& answer) {
    std::string body;
    proto::encodeBody(answer, body);
    const auto* error = answer.as<proto::Error>();
    auto result = response(error != nullptr ? statusOf(error->code) : 200, kJson, std::move(body));
    if (result.status == 401) result.headers.emplace_back("WWW-Authenticate", "Bearer");
    if (error != nullptr && error->retryAfter) {
        result.headers.emplace_back(
            "Retry-After", std::to_string(std::chrono::ceil<std::chrono::seconds>(*error->retryAfter).count()));
    }
    return result;
}

HttpResponse Site::downloadHead() {
    auto head = response(200, "application/jsonl; charset=utf-8", {});
    head.headers.emplace_back("Content-Disposition", R"(attachment; filename="games.jsonl")");
    return head;
}

HttpResponse Site::picture(const Picture& asked, std::string bytes, bool gameIsOver) const {
    const bool keepable = gameIsOver && !options_.isPrivate && asked.bearer.empty();
    // The policy lets a browser show the picture by itself in a tab.
    return response(200, asked.format == PictureFormat::Gif ? "image/gif" : "image/png", std::move(bytes),
                    keepable ? "public, max-age=86400" : "no-store",
                    "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'");
}

HttpResponse Site::sheet(const proto::Answer& answer) {
    const auto* shown = answer.as<proto::TournamentShown>();
    if (shown == nullptr) return respond(answer);
    auto file = response(200, "text/csv; charset=utf-8", standingsAsCsv(shown->tournament));
    file.headers.emplace_back("Content-Disposition", fmt::format(R"(attachment; filename="tournament-{}.csv")",
                                                                 shown->tournament.code.value()));
    return file;
}

HttpResponse Site::metrics(std::string text) {
    return response(200, "text/plain; version=0.0.4; charset=utf-8", std::move(text));
}

HttpResponse Site::useHttps(const HttpRequest& request, bool fromBrowser) {
    // Without a port, http has come to 80, where https would go to 443.
    const bool hasPort = request.host.find(':', request.host.rfind(']') + 1) != std::string_view::npos;
    const std::string link = fmt::format("https://{}{}{}", request.host, hasPort ? "" : ":80", request.target);
    const bool wellFormed = request.target.starts_with('/') && normalOrigin(link);
    auto answer = plain(wellFormed && fromBrowser ? 307 : 400,
                        "This port speaks only https. Start the address with https:// or wss://.");
    if (answer.status == 307) answer.headers.emplace_back("Location", link);
    return answer;
}

HttpResponse Site::withPreview(SharedPage asked, const proto::Answer& answer) const {
    std::string& html = asked.page.body;
    if (const auto end = html.find("</head>"); end != std::string::npos) {
        html.insert(end, previewTags(asked.link, answer, options_.name));
    }
    return std::move(asked.page);
}

HttpResponse Site::plain(unsigned status, std::string_view sentence) {
    return response(status, "text/plain; charset=utf-8", std::string(sentence) + '\n');
}

}  // namespace noughts::net
