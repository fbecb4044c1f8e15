#include "server/net/websocket_session.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/net/buffered_socket.hpp"
#include "server/net/chores.hpp"
#include "server/net/http_date.hpp"
#include "server/net/limits.hpp"

namespace noughts::net {

namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

/// A larger inbox is freed after its message.
constexpr std::size_t kKeptInbox = 2048;

class WebSocketSession final : public Peer {
public:
    WebSocketSession(std::shared_ptr<Switchboard> shared, std::string from, Stream stream)
        : Peer(std::move(shared), std::move(from)),
          stream_(std::move(stream), [this] { readIfAllowed(); }),
          heard_(board()->now) {}

    void start(const beast::http::request<beast::http::empty_body>& upgrade) {
        stream_.next_layer().belongTo(weak_from_this());
        stream_.read_message_max(proto::kMaxRequestBytes);
        stream_.control_callback([this](websocket::frame_type kind, beast::string_view payload) {
            hear();
            if (kind == websocket::frame_type::pong) notePong({payload.data(), payload.size()});
        });
        stream_.set_option(websocket::stream_base::decorator([](websocket::response_type& response) {
            response.set(beast::http::field::server, "Noughts");
            response.set(beast::http::field::date, httpDate());
        }));
        stream_.async_accept(upgrade, [this, self = shared_from_this()](ErrorCode error) {
            if (error || closingSince_) return;
            introduce();
            write(board()->hello);
            stream_.next_layer().flush();
            read();
        });
    }

    void reply(const proto::Reply& reply) override {
        board()->scratch.clear();
        proto::encode(reply, board()->scratch);
        send(board()->scratch);
    }

    void send(std::string_view text) override {
        writeHeld();
        write(text);
        flushWithTheRest();
    }

    void measure() override {
        if (!stream_.is_open() || closingSince_) return;
        measuringSince_ = std::chrono::steady_clock::now();
        ++measurings_;
        ping();
        flushWithTheRest();
    }

    void sendWhenFree(const std::shared_ptr<const std::string>& text) override {
        writeHeld();
        held_ = text;
        if (std::exchange(awaitsChore_, true)) return;
        whenFree(stream_.get_executor(), Chore::Telling, [this, self = shared_from_this()] {
            awaitsChore_ = false;
            writeHeld();
            flush();
        });
    }

    void flush() override {
        unflushed_ = false;
        stream_.next_layer().flush();
        readIfAllowed();
    }

    void resume() override {
        backendBusy_ = false;
        hear();
        readIfAllowed();
    }

    void patrol() override {
        const Time now = board()->now;
        if (closingSince_) {
            if (now - *closingSince_ > limits::kClosing) drop();
        } else if (backendBusy_) {
            hear();  // Nothing is read meanwhile, so the silence is ours.
        } else if (now - heard_ > limits::kSilence) {
            drop();
        } else if (now - heard_ > (pings_ + 1) * limits::kPingAfter && stream_.is_open()) {
            ++pings_;
            ping();
            stream_.next_layer().flush();
        }
    }

    void close(CloseCode code) override {
        writeHeld();
        if (closingSince_) return;
        closingSince_ = board()->now;
        if (!stream_.is_open()) {
            drop();
            return;
        }
        stream_.async_close(static_cast<std::uint16_t>(code), [self = shared_from_this()](ErrorCode) {});
        readIfAllowed();
    }

private:
    void hear() {
        heard_ = board()->now;
        pings_ = 0;
    }

    /// Every ping names the latest measuring, since a peer may answer only the last of several.
    void ping() {
        ErrorCode closed;
        stream_.ping(std::to_string(measurings_).c_str(), closed);
    }

    void notePong(std::string_view payload) {
        if (!measuringSince_ || !isKnown() || payload != std::to_string(measurings_)) return;
        const auto roundTrip = std::chrono::steady_clock::now() - *measuringSince_;
        measuringSince_.reset();
        board()->backend->measured(id(), std::chrono::floor<proto::Millis>(roundTrip));
    }

    void flushWithTheRest() {
        if (!std::exchange(unflushed_, true)) board()->unflushed.push_back(id());
    }

    void write(std::string_view text) {
        if (stream_.next_layer().unsent() > limits::kSendQueueBytes) drop();
        if (!stream_.is_open() || closingSince_) return;
        stream_.next_layer().addTextFrame(text);
    }

    void writeHeld() {
        if (held_) write(*std::exchange(held_, nullptr));
    }

    /// Ends the connection without a word. The read that then fails tells the backend.
    void drop() {
        closingSince_ = closingSince_.value_or(board()->now);
        stream_.next_layer().close();
        readIfAllowed();
    }

    void read() {
        stream_.async_read(inbox_, [this, self = shared_from_this()](ErrorCode error, std::size_t) {
            if (!error && !stream_.got_text()) close(CloseCode::Binary);
            if (error || closingSince_) {
                takeLeave();
                return;
            }
            hear();
            if (!std::exchange(isNew_, false)) return passOn();
            whenFree(stream_.get_executor(), Chore::Welcoming,
                     [this, self] { closingSince_ ? takeLeave() : passOn(); });
        });
    }

    /// Hands the message that has been read to the backend.
    void passOn() {
        auto request = proto::decodeRequest({static_cast<const char*>(inbox_.data().data()), inbox_.size()});
        inbox_.clear();
        if (inbox_.capacity() > kKeptInbox) inbox_.shrink_to_fit();
        backendBusy_ = !board()->backend->received(id(), std::move(request));
        paused_ = shared_from_this();
        readIfAllowed();
    }

    /// Goes on reading unless the backend is busy with the last request, or the peer is not reading its answers.
    void readIfAllowed() {
        if (!paused_) return;
        if (!closingSince_ && (backendBusy_ || stream_.next_layer().unsent() > limits::kBacklogBytes)) return;
        read();
        paused_.reset();
    }

    websocket::stream<BufferedSocket, false> stream_;
    beast::flat_buffer inbox_;
    std::shared_ptr<Peer> paused_;             ///< Keeps this alive while no read is under way.
    std::shared_ptr<const std::string> held_;  ///< The newest event, if it waits for its chore.
    Time heard_;
    std::optional<Time> closingSince_;
    std::optional<Time> measuringSince_;
    unsigned measurings_ = 0;
    int pings_ = 0;
    bool backendBusy_ = false;
    bool unflushed_ = false;
    bool awaitsChore_ = false;
    bool isNew_ = true;  ///< Until its first request, which is mostly a sign-in.
};

}  // namespace

void serveWebSocket(std::shared_ptr<Switchboard> board, std::string address, Stream stream,
                    const beast::http::request<beast::http::empty_body>& upgrade) {
    std::make_shared<WebSocketSession>(std::move(board), std::move(address), std::move(stream))->start(upgrade);
}

}  // namespace noughts::net
