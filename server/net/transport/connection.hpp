// What the HTTP and WebSocket sessions have in common.
#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "server/core/throttle.hpp"
#include "server/net/advice.hpp"
#include "server/net/gateway.hpp"
#include "server/net/stream.hpp"

namespace noughts::net {

using Time = std::chrono::steady_clock::time_point;

class Peer;

/// Why a connection is turned away.
enum class Crowding : std::uint8_t { Full, Address };

void logWarning(const std::string& line);

/// What the sessions from loopback and from elsewhere have in common.
struct Premises {
    GatewayOptions options;
    Traffic traffic;
    Advice advice;
    bool warnedOfProxy = false;
    std::unordered_map<std::string, core::Allowance> qrCodes;  ///< By address.
    core::LimitLog limitLog{logWarning};

    /// Counts and logs the refusal, and gives its answer.
    [[nodiscard]] HttpResponse turnAway(Crowding reason, const std::string& address, Time now);

    /// Counts a QR code of this address, or gives the time that it must wait for one.
    [[nodiscard]] proto::Millis countQrCode(const std::string& address, Time now);

    /// Frees the allowances that are full again.
    void forgetIdle(Time now);
};

/// What all sessions share. They hold it jointly, since their last handlers may outlive the gateway.
struct Switchboard {
    std::shared_ptr<Premises> premises;
    Site site;
    Backend* backend = nullptr;
    Time now;  ///< As of the last patrol. It leaves out the time in which the server was frozen.
    std::uint64_t lastId = 0;
    std::unordered_map<ConnectionId, Peer*> peers;
    std::unordered_map<std::string, std::size_t> peersByAddress;
    std::vector<ConnectionId> unflushed;
    std::string hello;
    std::string scratch;  ///< Where messages are encoded.

    [[nodiscard]] std::size_t peersFrom(const std::string& address) const;
};

/// One socket. It lives for as long as an operation on it is under way, or the backend has made it wait.
class Peer : public std::enable_shared_from_this<Peer> {
public:
    Peer(std::shared_ptr<Switchboard> board, std::string address);
    virtual ~Peer();
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;

    virtual void reply(const proto::Reply& reply) = 0;
    virtual void send(std::string_view /*event*/) {}

    /// Sends as a chore, or with whatever is sent next. Until then a crowd shares one copy.
    virtual void sendWhenFree(const std::shared_ptr<const std::string>& /*event*/) {}

    virtual void measure() {}
    virtual void flush() {}
    virtual void resume() {}
    virtual void patrol() = 0;
    virtual void close(CloseCode code) = 0;

    /// Has the backend hear no more of this connection, not even of its end.
    void disown() { known_ = false; }
    [[nodiscard]] bool isKnown() const { return known_; }

protected:
    void introduce();

    /// Tells the backend of the end, if it knows this connection.
    void takeLeave();

    /// Counts this connection as another address's from now on.
    void readdress(std::string address);

    [[nodiscard]] ConnectionId id() const { return id_; }
    [[nodiscard]] const std::string& address() const { return address_->first; }
    [[nodiscard]] const std::shared_ptr<Switchboard>& board() const { return board_; }

private:
    void enterAddress(std::string address);
    void leaveAddress();

    std::shared_ptr<Switchboard> board_;
    std::pair<const std::string, std::size_t>* address_ = nullptr;  ///< In the board's peersByAddress.
    ConnectionId id_;
    bool known_ = false;
};

/// Serves HTTP on a new socket, which may go on as a WebSocket. With a `refusal`, its first request gets only that.
void serve(const std::shared_ptr<Switchboard>& board, const IpAddress& from, Socket socket,
           std::optional<Crowding> refusal);

}  // namespace noughts::net
