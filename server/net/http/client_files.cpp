// The browser client: its page, the files beside it, its assets, the game as one file, and the libraries for bots.

#include <algorithm>
#include <array>
#include <iomanip>
#include <sstream>

#include <fmt/core.h>
#include <boost/beast/core/string.hpp>
#include <boost/beast/http/rfc7230.hpp>

#include "server/net/addresses/hosts.hpp"
#include "server/net/http/handlers.hpp"

namespace noughts::net {

namespace {

using Pair = std::pair<std::string_view, std::string_view>;

constexpr std::array kMediaTypes{
    Pair{".bin", "application/octet-stream"},
    Pair{".css", "text/css; charset=utf-8"},
    Pair{".js", "text/javascript; charset=utf-8"},
    Pair{".png", "image/png"},
    Pair{".svg", "image/svg+xml"},
    Pair{".wasm", "application/wasm"},
    Pair{".webmanifest", "application/manifest+json"},
    Pair{".woff2", "font/woff2"},
};
constexpr std::array kEncodings{Pair{"br", ".br"}, Pair{"gzip", ".gz"}};

std::optional<std::string_view> mediaTypeOf(std::string_view path) {
    const auto* type = std::ranges::find_if(kMediaTypes, [&](const Pair& each) { return path.ends_with(each.first); });
    return type != kMediaTypes.end() ? std::optional(type->second) : std::nullopt;
}

std::optional<std::string_view> fileAt(const SiteOptions& site, std::string_view path) {
    const auto found = std::ranges::find(site.files, path, &EmbeddedFile::path);
    return found != site.files.end() ? std::optional(found->bytes) : std::nullopt;
}

void replaceAll(std::string& text, std::string_view old, std::string_view fresh) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
}

bool acceptsEncoding(const HttpRequest& request, std::string_view encoding) {
    // Without a comma after it, Beast 1.81 gives the last item the parameters of the item before.
    const std::string list = std::string(request.acceptEncoding) + ',';
    for (const auto& [name, parameters] : boost::beast::http::ext_list(list)) {
        if (!boost::beast::iequals(name, encoding)) continue;
        return std::none_of(parameters.begin(), parameters.end(), [](const auto& each) {
            return boost::beast::iequals(each.first, "q") && each.second.find_first_not_of("0.") == std::string::npos;
        });
    }
    return false;
}

/// A file that exists, in the best encoding that the build made and the client accepts.
HttpResponse compressedFile(const RouteCall& call, const std::string& path, std::string_view type,
                            std::string_view caching, std::string_view policy) {
    for (const auto& [encoding, suffix] : kEncodings) {
        const auto packed = fileAt(call.site, path + std::string(suffix));
        if (!packed || !acceptsEncoding(call.request, encoding)) continue;
        return makeResponse(200, type, std::string(*packed), caching, policy)
            .with("Vary", "Accept-Encoding")
            .with("Content-Encoding", encoding);
    }
    return makeResponse(200, type, std::string(fileAt(call.site, path).value()), caching, policy)
        .with("Vary", "Accept-Encoding");
}

std::string pagePolicy(std::string_view host) {
    // Older Safari does not count the page's own WebSocket as 'self'.
    const std::string sockets = isPlainHost(host) ? fmt::format(" ws://{0} wss://{0}", host) : "";
    return fmt::format(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
        "font-src 'self'; connect-src 'self'{}; manifest-src 'self'; worker-src 'self'; base-uri 'self'; "
        "form-action 'self'; frame-ancestors 'none'",
        sockets);
}

/// A relative base finds the site's root under any prefix that a proxy has taken off.
std::string relativeBase(std::string_view path) {
    std::string base = "./";
    for (auto depth = std::ranges::count(path, '/'); depth > 1; --depth) base += "../";
    return base;
}

}  // namespace

Routed serveAsset(const RouteCall& call) {
    // An asset's name holds a hash of its content.
    constexpr std::string_view kForEver = "public, max-age=31536000, immutable";
    // A worker goes by the policy of its own script, and has to fetch and compile the rules.
    constexpr std::string_view kWorkerPolicy =
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; frame-ancestors 'none'";
    const std::string path = "assets/" + call.value;
    const auto type = mediaTypeOf(path);
    if (!type || !fileAt(call.site, path)) return textResponse(404, "There is no such file.");
    const std::string_view policy = path.ends_with(".js") ? kWorkerPolicy : kStrictestPolicy;
    return compressedFile(call, path, *type, kForEver, policy);
}

Routed serveSingleFile(const RouteCall& call) {
    const std::string path = "noughts.html";
    if (!fileAt(call.site, path)) return textResponse(404, "There is no such file.");
    // Its scripts must not run as a page of this site. On a disk it goes by the policy in its own head.
    return compressedFile(call, path, "text/html; charset=utf-8", "no-cache", kStrictestPolicy)
        .with("Content-Disposition", R"(attachment; filename="Noughts.html")");
}

Routed serveLibrary(const RouteCall& call) {
    const auto file = fileAt(call.site, "libraries/" + call.value);
    if (!file) return textResponse(404, "There is no such file. The Bots page has the libraries' addresses.");
    return makeResponse(200, "application/octet-stream", std::string(*file), "no-cache");
}

Routed serveRootFileOrPage(const RouteCall& call) {
    const std::string& name = call.value;
    if (name.find('.') == std::string::npos) return clientPage(call);
    const auto type = mediaTypeOf(name);
    const auto file = fileAt(call.site, name);
    const bool isAtRoot = call.path.rfind('/') == 0 && name.find('/') == std::string::npos;
    if (!type || !file || !isAtRoot) return textResponse(404, "There is no such file.");
    std::string body(*file);
    if (name.ends_with(".webmanifest")) {
        replaceAll(body, R"("Noughts")", (std::ostringstream() << std::quoted(call.site.name)).str());
    }
    // These keep their names from one release to the next. A service worker's requests go by its own file's policy.
    return makeResponse(200, *type, std::move(body), "no-cache",
                        "default-src 'none'; script-src 'self'; connect-src 'self'; frame-ancestors 'none'");
}

HttpResponse clientPage(const RouteCall& call) {
    const std::string base = call.hadPrefix ? call.site.pathPrefix + '/' : relativeBase(call.path);
    std::string html(fileAt(call.site, "index.html").value());
    replaceAll(html, R"(<base href="./")", fmt::format(R"(<base href="{}")", base));
    replaceAll(html, "<title>Noughts</title>", "<title>" + escapedForHtml(call.site.name) + "</title>");
    return makeResponse(200, "text/html; charset=utf-8", std::move(html), "no-cache", pagePolicy(call.request.host));
}

}  // namespace noughts::net
