#pragma once

#include <functional>
#include <memory>
#include <string>

#include <boost/asio/post.hpp>
#include <boost/beast/core/bind_handler.hpp>
#include <boost/beast/core/role.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "server/net/transport/stream.hpp"

namespace noughts::net {

/// The stream under a WebSocket. Every write goes whole into a buffer, at once, so frames never interleave and no
/// write of Beast's is ever in flight; flush() then sends all that has gathered in one system call.
class BufferedSocket {
public:
    using executor_type = Executor;

    /// `drained` is called when the buffer has emptied after having had to wait for the peer.
    BufferedSocket(Stream stream, std::function<void()> drained);

    /// The session that holds this. It is kept alive while a write waits for the peer.
    void setOwner(std::weak_ptr<void> owner) { owner_ = std::move(owner); }

    /// Adds a whole message. A server's frames are unmasked, so this equals Beast's write, in a tenth of the time.
    void addTextFrame(std::string_view text);

    void flush();
    void close();
    [[nodiscard]] std::size_t unsent() const { return buffer_.size() - sent_; }

    // What Beast asks of a stream.
    // NOLINTBEGIN(readability-identifier-naming)
    executor_type get_executor() { return stream_.get_executor(); }

    // Declared for Beast's checks, and never called.
    std::size_t read_some(const auto& buffers, ErrorCode& error);
    std::size_t read_some(const auto& buffers);

    template <class Handler>
    void async_read_some(const auto& buffers, Handler&& handler) {
        stream_.async_read_some(buffers, std::forward<Handler>(handler));
    }

    std::size_t write_some(const auto& buffers) {
        const std::size_t before = buffer_.size();
        for (auto each = asio::buffer_sequence_begin(buffers); each != asio::buffer_sequence_end(buffers); ++each) {
            const asio::const_buffer piece = *each;
            buffer_.append(static_cast<const char*>(piece.data()), piece.size());
        }
        return buffer_.size() - before;
    }

    std::size_t write_some(const auto& buffers, ErrorCode& error) {
        error.clear();
        return write_some(buffers);
    }

    /// Takes Beast's own writes: the handshake, pongs and closes.
    template <class Handler>
    void async_write_some(const auto& buffers, Handler&& handler) {
        const std::size_t size = write_some(buffers);
        flush();
        asio::post(get_executor(), boost::beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode(), size));
    }

    template <class Handler>
    friend void async_teardown(boost::beast::role_type role, BufferedSocket& stream, Handler&& handler) {
        stream.tearDown(role, std::forward<Handler>(handler));
    }

    friend void beast_close_socket(BufferedSocket& stream) { stream.close(); }
    // NOLINTEND(readability-identifier-naming)

private:
    /// Waits until the close frame has left the buffer.
    template <class Handler>
    void tearDown(boost::beast::role_type role, Handler handler) {
        if (unsent() == 0) {
            stream_.endTls();
            boost::beast::websocket::async_teardown(role, stream_.socket(), std::move(handler));
            return;
        }
        stream_.socket().async_wait(Socket::wait_write, [this, role, then = std::move(handler)](ErrorCode) mutable {
            write();
            tearDown(role, std::move(then));
        });
    }

    /// Writes as much as the kernel takes.
    void write();

    Stream stream_;
    std::function<void()> drained_;
    std::weak_ptr<void> owner_;
    std::string buffer_;
    std::size_t sent_ = 0;
    bool waiting_ = false;
};

}  // namespace noughts::net
