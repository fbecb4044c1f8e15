#include "server/net/websocket/buffered_socket.hpp"

#include "server/net/limits.hpp"

namespace noughts::net {

namespace {

/// A larger buffer is freed once it is empty.
constexpr std::size_t kKeptCapacity = 2048;

}  // namespace

BufferedSocket::BufferedSocket(Stream stream, std::function<void()> drained)
    : stream_(std::move(stream)), drained_(std::move(drained)) {}

void BufferedSocket::addTextFrame(std::string_view text) {
    // RFC 6455, 5.2: a length of 126 announces two more bytes of length, and 127 eight.
    const std::uint64_t size = text.size();
    const unsigned lengthBytes = size < 126 ? 0 : size <= 0xffff ? 2 : 8;
    buffer_ += '\x81';
    buffer_ += static_cast<char>(lengthBytes == 0 ? size : lengthBytes == 2 ? 126 : 127);
    for (unsigned left = lengthBytes; left > 0; --left) buffer_ += static_cast<char>(size >> (8 * (left - 1)));
    buffer_ += text;
}

void BufferedSocket::flush() {
    if (waiting_) {
        // Pongs are queued without the session's knowledge, so a peer that pings and never reads is stopped here.
        if (unsent() > 2 * limits::kSendQueueBytes) close();
        return;
    }
    write();
    if (unsent() == 0) return;
    waiting_ = true;
    stream_.socket().async_wait(Socket::wait_write, [this, owner = owner_.lock()](ErrorCode) {
        waiting_ = false;
        flush();
        if (!waiting_) drained_();
    });
}

void BufferedSocket::write() {
    ErrorCode error;
    if (unsent() > 0) sent_ += stream_.writeSome(std::string_view(buffer_).substr(sent_), error);
    if (error && error != asio::error::would_block) close();
    if (sent_ < unsent()) return;
    buffer_.erase(0, std::exchange(sent_, 0));
    if (buffer_.empty() && buffer_.capacity() > kKeptCapacity) buffer_.shrink_to_fit();
}

void BufferedSocket::close() {
    stream_.close();
    sent_ = buffer_.size();
}

}  // namespace noughts::net
