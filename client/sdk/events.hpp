// What a client tells its program: events, and why a request failed.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "proto/messages.hpp"

namespace noughts::sdk {

/// The client has connected, for the first time or again.
///
/// Events from while it was away are not repeated: take the games from here, and ask with proto::GameGet after one
/// that has gone. A place in the queue and all watching end with a connection, so ask for them again here.
struct Connected {
    /// The account and its unfinished games, if the client has a token. If the server refused the token,
    /// proto::SignedOut came just before.
    std::optional<proto::SignedIn> signedIn;
    proto::ServerInfo server;
    std::chrono::seconds serverAhead{};  ///< Added to this computer's date, it gives the server's.
};

/// The connection was lost, or an attempt to make it failed. The client tries again by itself.
struct Disconnected {
    std::string message;  ///< A sentence for the player, with the cause.
    proto::Millis retryIn{};
};

/// How well the server is heard.
enum class LinkState : std::uint8_t {
    Good,
    Slow,    ///< A round trip takes more than the 500 ms that the server gives back.
    Silent,  ///< The link is dead or the server frozen. The client keeps the link, and tries a second one.
};

/// The link has got better or worse. Each new connection starts as good.
struct LinkChanged {
    LinkState state = LinkState::Good;
};

/// @cond
template <class... FromServer>
std::variant<Connected, Disconnected, FromServer..., LinkChanged> withLinkEvents(proto::List<FromServer...>);
/// @endcond

/// A variant of Connected, Disconnected, each of proto::Events and LinkChanged. Later releases add to it.
using Event = decltype(withLinkEvents(proto::Events{}));

/// How far a failed request got.
enum class Fate : std::uint8_t {
    Refused,     ///< The server refused it, and `code` says why.
    NotSent,     ///< It never left, so it is safe to ask again.
    Unanswered,  ///< The connection was lost: it may or may not have been carried out.
};

/// Why a request failed. Unless the server refused it, `code` is proto::ErrorCode::Unavailable and `key` is empty.
struct Error : proto::Error {
    Fate fate = Fate::Refused;
};

/// The answer to a request of this type, or why there is none.
template <class Request>
using Reply = Result<proto::ReplyTo<Request>, Error>;

}  // namespace noughts::sdk
