#include "client/sdk/detail/frames.hpp"

#include <iterator>

#include <gmock/gmock.h>

namespace noughts::sdk {
namespace {

// The frames are those of RFC 6455, section 5.7: masked, fragmented around a ping, of 256 bytes and of 64 KiB.
TEST(FrameReader, FindsMessagesHoweverTheBytesArrive) {
    using namespace std::string_literals;
    const std::string bytes =
        "GET /ws HTTP/1.1\r\n\r\n\x81\x85\x37\xfa\x21\x3d\x7f\x9f\x4d\x51\x58"
        "\x01\x03Hel\x89\x05Hello\x80\x02lo\x82\x7e\x01\x00"s +
        std::string(256, 'a') + "\x82\x7f\0\0\0\0\0\x01\0\0"s + std::string(65'536, '\x81') + "\x81\x01!";
    for (const std::size_t piece : {1, 7, 100'000}) {
        FrameReader reader;
        std::vector<std::string> messages;
        for (std::size_t at = 0; at < bytes.size(); at += piece)
            std::ranges::move(reader.add(std::string_view(bytes).substr(at, piece)), std::back_inserter(messages));
        EXPECT_THAT(messages, testing::ElementsAre("Hello", "Hello", std::string(256, 'a'), "!")) << piece;
    }
}

}  // namespace
}  // namespace noughts::sdk
