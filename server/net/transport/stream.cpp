#include "server/net/transport/stream.hpp"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <boost/asio/post.hpp>

#include "server/net/transport/deferred_work.hpp"

namespace noughts::net {

void Stream::FreeTls::operator()(ssl_st* tls) const {
    SSL_free(tls);
}

Stream::Stream(Socket socket, const Certificate* certificate) : socket_(std::move(socket)) {
    ErrorCode gone;
    std::ignore = socket_.non_blocking(true, gone);
    if (certificate == nullptr) return;
    tls_.reset(SSL_new(certificate->context()));
    if (tls_ && SSL_set_fd(tls_.get(), socket_.native_handle()) == 1) {
        SSL_set_accept_state(tls_.get());
    } else {
        close();
    }
}

void Stream::readSecurely(asio::mutable_buffer buffer, Reader done) {
    if (SSL_in_before(tls_.get()) == 1) return readFirst(buffer, std::move(done));
    decrypt(buffer, std::move(done));
}

void Stream::readFirst(asio::mutable_buffer buffer, Reader done) {
    socket_.async_receive(asio::buffer(buffer, 1), Socket::message_peek,
                          [this, buffer, then = std::move(done)](ErrorCode error, std::size_t) mutable {
                              if (error) return then(error, 0);
                              if (*static_cast<const char*>(buffer.data()) == SSL3_RT_HANDSHAKE)
                                  return decryptOrDefer(buffer, std::move(then));
                              tls_.reset();
                              const std::size_t size = socket_.read_some(buffer, error);
                              then(error, size);
                          });
}

void Stream::decryptOrDefer(asio::mutable_buffer buffer, Reader done) {
    if (SSL_is_init_finished(tls_.get()) == 1) return decrypt(buffer, std::move(done));
    deferWork(get_executor(), Work::Handshake,
              [this, buffer, then = std::move(done)]() mutable { decrypt(buffer, std::move(then)); });
}

void Stream::decrypt(asio::mutable_buffer buffer, Reader done) {
    std::size_t size = 0;
    // OpenSSL knows only the descriptor's number, which may be another connection's once this one is closed.
    int outcome = SSL_ERROR_SYSCALL;
    if (socket_.is_open()) {
        ERR_clear_error();
        outcome = SSL_get_error(tls_.get(), SSL_read_ex(tls_.get(), buffer.data(), buffer.size(), &size));
    }
    if (outcome == SSL_ERROR_WANT_READ || outcome == SSL_ERROR_WANT_WRITE) {
        socket_.async_wait(outcome == SSL_ERROR_WANT_READ ? Socket::wait_read : Socket::wait_write,
                           [this, buffer, then = std::move(done)](ErrorCode error) mutable {
                               if (error) return then(error, 0);
                               decryptOrDefer(buffer, std::move(then));
                           });
        return;
    }
    ErrorCode error;
    if (outcome != SSL_ERROR_NONE) error = asio::error::eof;
    if (outcome == SSL_ERROR_SSL) error = make_error_code(boost::system::errc::protocol_error);
    if (outcome == SSL_ERROR_SSL || outcome == SSL_ERROR_SYSCALL) close();
    asio::post(get_executor(), [then = std::move(done), error, size] { then(error, size); });
}

std::size_t Stream::writeSome(std::string_view bytes, ErrorCode& error) {
    if (!tls_ || !socket_.is_open()) return socket_.write_some(asio::buffer(bytes), error);
    error.clear();
    std::size_t sent = 0;
    while (sent < bytes.size() && !error) {
        std::size_t size = 0;
        ERR_clear_error();
        const int result = SSL_write_ex(tls_.get(), bytes.data() + sent, bytes.size() - sent, &size);
        if (result == 1) {
            sent += size;
        } else if (SSL_get_error(tls_.get(), result) == SSL_ERROR_WANT_WRITE) {
            error = asio::error::would_block;
        } else {
            error = asio::error::broken_pipe;
        }
    }
    return sent;
}

void Stream::write(std::string_view bytes, std::function<void(ErrorCode)> done) {
    ErrorCode error;
    bytes.remove_prefix(writeSome(bytes, error));
    if (bytes.empty() || (error && error != asio::error::would_block)) {
        asio::post(get_executor(), [then = std::move(done), error] { then(error); });
        return;
    }
    socket_.async_wait(Socket::wait_write,
                       [this, bytes, then = std::move(done)](ErrorCode) mutable { write(bytes, std::move(then)); });
}

void Stream::endTls() {
    if (tls_ && socket_.is_open()) SSL_shutdown(tls_.get());
}

void Stream::close() {
    ErrorCode alreadyClosed;
    std::ignore = socket_.close(alreadyClosed);
}

}  // namespace noughts::net
