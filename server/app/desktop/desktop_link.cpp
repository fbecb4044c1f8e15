#include "server/app/windows.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <list>
#include <stdexcept>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/app/engine.hpp"
#include "server/app/host.hpp"

namespace noughts::app {

namespace {

namespace asio = boost::asio;
using Local = asio::local::stream_protocol;
using ErrorCode = boost::system::error_code;

/// Enough for a window that is closed and opened again to find the server still there.
constexpr int kSecondsAlone = 3;

constexpr const char* kAddressFile = "address";

void writeAddress(const std::filesystem::path& data, const std::string& address) {
    const auto draft = data / "address.new";
    if (!(std::ofstream(draft) << address << '\n' << std::flush)) {
        throw std::runtime_error("cannot write " + draft.string() + ": " + std::generic_category().message(errno));
    }
    rename(draft, data / kAddressFile);
}

}  // namespace

/// Its handlers hold it jointly, and do nothing once it is closed.
class Windows::Hall : public std::enable_shared_from_this<Hall> {
public:
    Hall(asio::io_context& io, net::Gateway& gateway, Engine& engine, std::filesystem::path data,
         std::function<void()> onDeserted)
        : data_(std::move(data)),
          onDeserted_(std::move(onDeserted)),
          bulletin_{"http://" + gateway.address()},
          engine_(&engine),
          host_(io, gateway, [this] { tellOfChange(); }),
          door_(io),
          timer_(io) {}

    void open() {
        removeFiles();  // Those of a server that crashed.
        writeAddress(data_, bulletin_.address);
        const int directory = ::open(data_.c_str(), O_PATH | O_CLOEXEC);
        ErrorCode error;
        std::ignore = door_.open(Local(), error);
        if (!error) std::ignore = door_.bind(Local::endpoint(lan::windowSocketIn(directory)), error);
        if (!error) std::ignore = door_.listen(Local::acceptor::max_listen_connections, error);
        ::close(directory);
        if (error) throw std::runtime_error("cannot make a socket in " + data_.string() + ": " + error.message());
        accept();
        tick();
    }

    void close() {
        removeFiles();
        ErrorCode ignored;
        std::ignore = door_.close(ignored);
        for (auto& window : windows_) std::ignore = window.socket.close(ignored);
        host_.close();
    }

private:
    struct Window {
        Local::socket socket;
        char wish = 0;
    };

    void removeFiles() const {
        std::error_code absent;
        remove(data_ / lan::kWindowSocket, absent);
        remove(data_ / kAddressFile, absent);
    }

    void accept() {
        accepting_ = true;
        door_.async_accept([this, self = shared_from_this()](ErrorCode error, Local::socket socket) {
            accepting_ = false;
            if (error || !door_.is_open()) return;  // For want of descriptors, the next tick tries again.
            std::ignore = socket.non_blocking(true, error);
            const auto window = windows_.insert(windows_.end(), Window{std::move(socket)});
            secondsAlone_ = 0;
            tell(*window);
            hear(window);
            accept();
        });
    }

    void hear(std::list<Window>::iterator window) {
        window->socket.async_read_some(asio::buffer(&window->wish, 1),
                                       [this, self = shared_from_this(), window](ErrorCode error, std::size_t) {
                                           if (!door_.is_open()) return;
                                           if (error) {
                                               windows_.erase(window);
                                           } else {
                                               grant(window->wish);
                                               hear(window);
                                           }
                                           // The next window has not asked for the network.
                                           if (windows_.empty()) host_.close();
                                           tellOfChange();
                                       });
    }

    void grant(char wish) {
        if (wish == lan::kStartHosting) host_.open();
        if (wish == lan::kStopHosting) host_.close();
    }

    /// A window that does not read is hung up on. It connects again when it wakes.
    void tell(Window& window) const {
        const std::string line = asLine(bulletin_);
        ErrorCode error;
        if (window.socket.write_some(asio::buffer(line), error) != line.size())
            std::ignore = window.socket.close(error);
    }

    void tellOfChange() {
        const lan::Hosting now = host_.state();
        if (now.on != bulletin_.hosting.on) engine_->setReachable(now.on);
        if (std::exchange(bulletin_.hosting, now) == now) return;
        for (auto& window : windows_) tell(window);
    }

    void tick() {
        timer_.expires_after(std::chrono::seconds(1));
        timer_.async_wait([this, self = shared_from_this()](ErrorCode) {
            if (!door_.is_open()) return;
            if (windows_.empty() && ++secondsAlone_ > kSecondsAlone) {
                onDeserted_();
                return;
            }
            if (!accepting_) accept();
            tellOfChange();  // The machine may have joined or left a network.
            tick();
        });
    }

    std::filesystem::path data_;
    std::function<void()> onDeserted_;
    lan::Bulletin bulletin_;
    Engine* engine_;
    Host host_;
    Local::acceptor door_;
    asio::steady_timer timer_;
    std::list<Window> windows_;
    int secondsAlone_ = 0;
    bool accepting_ = false;
};

Windows::Windows(asio::io_context& io, net::Gateway& gateway, Engine& engine, const std::filesystem::path& data,
                 std::function<void()> onDeserted)
    : hall_(std::make_shared<Hall>(io, gateway, engine, data, std::move(onDeserted))) {
    hall_->open();
}

Windows::~Windows() {
    hall_->close();
}

}  // namespace noughts::app
