// What the server answers over HTTP. Nothing here touches a socket.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "common/embedded.hpp"
#include "proto/codec/server.hpp"
#include "proto/standing/profile.hpp"
#include "server/net/forwarding.hpp"
#include "server/net/hosts.hpp"
#include "server/net/link_preview.hpp"

namespace noughts::net {

/// As much of an HTTP request as decides the answer.
struct HttpRequest {
    std::string_view method;
    std::string_view target;
    std::string_view host;
    std::optional<std::string_view> origin;
    std::string_view acceptEncoding;
    std::string_view authorization;
    bool upgrade = false;
    Visitor visitor;
    bool looksRelayed = false;  ///< Whether it has the form of a proxy's request, whatever its headers say.
    std::string_view cookies;
    std::string_view guestToken;
};

struct HttpResponse {
    unsigned status = 200;
    std::vector<std::pair<std::string_view, std::string>> headers;
    std::string body;
};

/// The request may become a WebSocket.
struct Upgrade {};

/// A page of another origin has asked for a WebSocket. The log is told, and Site::foreignOrigin() makes the response.
struct ForeignOrigin {};

/// All of a player's games as JSON Lines, which the core is asked for a page at a time.
struct Download {
    proto::UserGames page;
    std::string bearer;
};

enum class PictureFormat : std::uint8_t { Gif, Png };

/// A game's picture. The core is asked for the game, the backend draws it, and Site::picture() makes the response.
struct Picture {
    std::string gameId;
    PictureFormat format = PictureFormat::Gif;
    std::string bearer;
};

/// A page whose link people send each other. The core is asked about it, and Site::withPreview() makes the response.
struct SharedPage {
    SharedLink link;
    HttpResponse page;

    [[nodiscard]] proto::Decoded question() const;
};

/// A tournament's standings as CSV. The core is asked for them, and Site::sheet() makes the response.
struct Sheet {
    std::string code;
    std::string bearer;
};

/// The backend is asked for its figures, and Site::metrics() makes the response.
struct Scrape {};

/// A link to this server. If the sender's address may have one more QR code, Site::qrCode() makes the response.
struct LinkToDraw {
    std::string link;
};

/// A response, or what has to be done for one. The reply to a Decoded goes to Site::respond().
using Routed = std::variant<HttpResponse, Upgrade, ForeignOrigin, Download, Picture, SharedPage, Sheet, Scrape,
                            LinkToDraw, proto::Decoded>;

/// What /healthz says.
struct Health {
    bool canStore = true;
    std::string words = "ok";
};

struct SiteOptions {
    std::vector<std::string> allowedOrigins;  ///< As normalOrigin() gives them, like `publicOrigin`.
    std::string publicOrigin;                 ///< May be empty.
    std::string pathPrefix;                   ///< Empty, or as `/noughts`. Requests may come with or without it.
    std::vector<Network> metricsFrom;
    std::string name = "Noughts";
    bool isPrivate = false;
};

class Site {
public:
    /// `files` is the browser client, and must outlive this.
    Site(std::span<const EmbeddedFile> files, SiteOptions options);

    /// For a site that serves only loopback: lets it tell pages where other devices reach the server.
    void revealAddresses(std::function<std::vector<std::string>()> networkAddresses);

    [[nodiscard]] Routed route(const HttpRequest& request, const Health& health) const;

    [[nodiscard]] static HttpResponse respond(const proto::Answer& answer);

    /// The status and headers of a Download.
    [[nodiscard]] static HttpResponse downloadHead();

    [[nodiscard]] HttpResponse picture(const Picture& asked, std::string bytes, bool gameIsOver) const;

    /// The standings, if the answer is a tournament.
    [[nodiscard]] static HttpResponse sheet(const proto::Answer& answer);

    [[nodiscard]] static HttpResponse metrics(std::string text);

    [[nodiscard]] static HttpResponse qrCode(const LinkToDraw& asked);

    /// The answer to plain HTTP on the secure port: a browser is sent on, and a program is told.
    [[nodiscard]] static HttpResponse useHttps(const HttpRequest& request, bool fromBrowser);

    [[nodiscard]] static HttpResponse foreignOrigin();

    /// The page, with as much of a preview as the answer gives.
    [[nodiscard]] HttpResponse withPreview(SharedPage asked, const proto::Answer& answer) const;

    /// A response of one sentence.
    [[nodiscard]] static HttpResponse plain(unsigned status, std::string_view sentence);

private:
    [[nodiscard]] Routed upgrade(const HttpRequest& request) const;
    [[nodiscard]] Routed routeRead(const HttpRequest& request, const Health& health) const;
    [[nodiscard]] Routed scrape(const HttpRequest& request) const;
    [[nodiscard]] bool isOwn(const std::string& origin, const HttpRequest& request) const;

    /// What links for other devices start with, where that is not the page's own address.
    [[nodiscard]] std::optional<std::string> addressToShare(const HttpRequest& request) const;
    [[nodiscard]] HttpResponse address(const HttpRequest& request) const;
    [[nodiscard]] Routed linkToDraw(const HttpRequest& request, const std::string& link) const;
    [[nodiscard]] HttpResponse asset(const HttpRequest& request, const std::string& path) const;
    [[nodiscard]] HttpResponse rootFile(const std::string& name) const;
    [[nodiscard]] HttpResponse page(const HttpRequest& request, std::string_view base) const;

    std::map<std::string_view, std::string_view> files_;
    SiteOptions options_;
    std::function<std::vector<std::string>()> networkAddresses_;
};

}  // namespace noughts::net
