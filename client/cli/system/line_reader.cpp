#include "client/cli/system/line_reader.hpp"

#include <poll.h>
#include <sys/eventfd.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace noughts::cli {

LineReader::LineReader(int descriptor) : descriptor_(descriptor), alarm_(::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {}

std::string LineReader::take(std::size_t length, std::size_t ending) {
    constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
    std::string line = unread_.substr(0, length);
    followsCr_ = ending > 0 && unread_[length] == '\r';
    wasCut_ = ending == 0 && length < unread_.size();
    unread_.erase(0, length + ending);
    if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
    return line;
}

Result<std::string, NoLine> LineReader::next(const std::stop_token& stop, Instant deadline) {
    const std::stop_callback wake(stop, [this] { ::eventfd_write(alarm_.number(), 1); });
    while (!stop.stop_requested()) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - now()).count();
        if (left <= 0) return tl::unexpected(NoLine::Late);
        if (!unread_.empty() && std::exchange(followsCr_, false) && unread_.front() == '\n') unread_.erase(0, 1);
        if (const auto end = unread_.find_first_of("\r\n"); end <= kMaxLineBytes) return take(end, 1);
        if (unread_.size() > kMaxLineBytes) return take(kMaxLineBytes, 0);
        if (ended_ && unread_.empty()) return tl::unexpected(NoLine::Ended);
        if (ended_) return take(unread_.size(), 0);

        std::array watched{pollfd{descriptor_, POLLIN, 0}, pollfd{alarm_.number(), POLLIN, 0}};
        ::poll(watched.data(), watched.size(), static_cast<int>(std::min<long>(left, 60'000)));
        if (eventfd_t count = 0; watched[1].revents != 0) ::eventfd_read(alarm_.number(), &count);
        if (watched[0].revents == 0) continue;

        std::array<char, 4096> bytes{};
        const auto count = ::read(descriptor_, bytes.data(), bytes.size());
        if (count > 0) unread_.append(bytes.data(), static_cast<std::size_t>(count));
        ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
    }
    return tl::unexpected(NoLine::Stopped);
}

}  // namespace noughts::cli
