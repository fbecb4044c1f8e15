// What the server answers over HTTP. Nothing here touches a socket.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/net/backend.hpp"
#include "server/net/http/request.hpp"
#include "server/net/http/response.hpp"
#include "server/net/options.hpp"

namespace noughts::net {

/// The connection becomes a WebSocket.
struct Upgrade {};

/// The core is asked, and `respond` makes the response from its answer. Without one, that is jsonResponse().
struct Query {
    proto::Decoded question;
    std::function<HttpResponse(const proto::Answer&)> respond;
};

/// `head` with its body, and then the text of each page. The core is asked for one page at a time.
struct Download {
    struct Part {
        std::string text;
        std::optional<std::string> next;  ///< The cursor of the next page, if there is one.
    };

    /// Asks for the page of a cursor, or for the first.
    std::function<proto::Request(std::optional<std::string> cursor)> page;
    std::function<Part(const proto::Answer& page)> write;
    std::string bearer;
    HttpResponse head;
    std::optional<std::string> cursor;  ///< Set once the head has been sent.
};

/// A file after `head`, which states its length.
struct FileDownload {
    HttpResponse head;
    StreamedFile file;
};

/// The core is asked for a game, the backend draws it, and `respond` makes the response.
struct Picture {
    proto::Decoded question;
    PictureFormat format = PictureFormat::Gif;
    std::function<HttpResponse(std::string bytes, bool gameIsOver)> respond;
};

/// A response, or what the session must do to get one.
using Routed = std::variant<HttpResponse, Upgrade, Query, Download, FileDownload, Picture>;

/// What routes need from the running server.
class RouteServices {
public:
    virtual ~RouteServices() = default;

    [[nodiscard]] virtual Health health() const = 0;
    [[nodiscard]] virtual std::string metrics() const = 0;
    [[nodiscard]] virtual std::optional<StreamedFile> takeBackup(std::string_view ticket) = 0;

    /// As Ports::networkAddresses().
    [[nodiscard]] virtual std::vector<std::string> networkAddresses() const = 0;

    /// Counts a QR code of the sender and gives zero, or else gives how long the sender must wait for one.
    [[nodiscard]] virtual proto::Millis countQrCode() = 0;

    /// A page of another origin was refused a WebSocket.
    virtual void refusedOrigin(std::string_view origin, std::string_view host) = 0;
};

[[nodiscard]] Routed route(const SiteOptions& site, RouteServices& services, const HttpRequest& request);

/// The answer to plain HTTP on a TLS port: a browser is redirected, and a program gets an error.
[[nodiscard]] HttpResponse requireHttps(const HttpRequest& request, bool fromBrowser);

}  // namespace noughts::net
