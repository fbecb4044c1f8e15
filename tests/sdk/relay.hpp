#pragma once

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>

#include "client/sdk/address.hpp"

namespace noughts::test {

/// A loopback port that passes connections on to a server, and whose links can die without a word.
class Relay {
public:
    explicit Relay(const sdk::Address& server) : serverPort_(server.port) {
        sockaddr_in own = loopback(0);
        socklen_t size = sizeof own;
        if (::bind(listener_, generic(own), size) != 0 || ::listen(listener_, 16) != 0 ||
            ::getsockname(listener_, generic(own), &size) != 0) {
            throw std::runtime_error("The relay cannot listen.");
        }
        address_.port = ntohs(own.sin_port);
        thread_ = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested()) serve();
        });
    }

    ~Relay() {
        thread_ = {};
        ::close(listener_);
        for (const int end : ends_) ::close(end);
    }

    [[nodiscard]] const sdk::Address& address() const { return address_; }

    /// The links so far stay open, and carry nothing more. New ones work.
    void killLinks() { firstAlive_ = opened_.load(); }

    /// The same, as soon as the next link has been made.
    void killLinksAgain() { killsAgain_ = true; }

    /// New connections wait for ever.
    void takeNoMore() { accepts_ = false; }

private:
    static sockaddr_in loopback(std::uint16_t port) {
        return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    }

    static sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

    void serve() {
        std::vector<pollfd> watched{{.fd = accepts_ ? listener_ : -1, .events = POLLIN}};
        for (std::size_t i = 0; i < ends_.size(); ++i)
            watched.push_back({.fd = i >= firstAlive_ ? ends_[i] : -1, .events = POLLIN});
        ::poll(watched.data(), watched.size(), 10);
        for (std::size_t i = firstAlive_; i + 1 < watched.size(); ++i) {
            if (watched[i + 1].revents != 0) pass(ends_[i], ends_[i ^ 1U]);
        }
        if (watched.front().revents != 0 && accepts_) accept();
    }

    void accept() {
        ends_.push_back(::accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC));
        ends_.push_back(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
        sockaddr_in server = loopback(serverPort_);
        std::ignore = ::connect(ends_.back(), generic(server), sizeof server);  // The first read finds that out.
        opened_ = ends_.size();
        if (killsAgain_.exchange(false)) killLinks();
    }

    static void pass(int& from, int& to) {
        std::array<char, 4096> bytes{};
        const auto count = ::read(from, bytes.data(), bytes.size());
        if (count > 0 && ::send(to, bytes.data(), count, MSG_NOSIGNAL) == count) return;
        ::close(std::exchange(from, -1));
        ::close(std::exchange(to, -1));
    }

    std::uint16_t serverPort_;
    sdk::Address address_;
    int listener_ = ::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    std::vector<int> ends_;  ///< In pairs: the client's, then the server's.
    std::atomic<std::size_t> opened_ = 0;
    std::atomic<std::size_t> firstAlive_ = 0;
    std::atomic<bool> accepts_ = true;
    std::atomic<bool> killsAgain_ = false;
    std::jthread thread_;
};

}  // namespace noughts::test
