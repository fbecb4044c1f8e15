#include "server/net/http/serializer.hpp"

#include <ctime>
#include <sstream>

#include <fmt/chrono.h>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/http/chunk_encode.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/write.hpp>

namespace noughts::net {

namespace http = boost::beast::http;

std::string serializeHead(const HttpResponse& response, BodyEnd end, bool keepAlive) {
    http::response<http::empty_body> head;
    head.result(response.status);
    head.set(http::field::date, httpDate());
    for (const auto& [name, value] : response.headers) head.insert(name, value);
    head.keep_alive(keepAlive);
    if (end == BodyEnd::ContentLength) head.content_length(response.body.size());
    if (end == BodyEnd::LastChunk) head.chunked(true);
    std::ostringstream text;
    text << head.base();
    return std::move(text).str();
}

std::string serializeChunk(std::string_view text, bool isLast) {
    using boost::beast::buffers_to_string;
    // An empty chunk would end the body.
    const std::string chunk = text.empty() ? "" : buffers_to_string(http::make_chunk(boost::asio::buffer(text)));
    return isLast ? chunk + buffers_to_string(http::make_chunk_last()) : chunk;
}

std::string httpDate() {
    return fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(std::time(nullptr)));
}

HttpResponse overloadResponse(Overload reason) {
    return (reason == Overload::Server
                ? textResponse(503, "The server is full. Try again in a little while.")
                : textResponse(429, "Your network has too many connections to this server. Close some."))
        .with("Retry-After", "10");
}

}  // namespace noughts::net
