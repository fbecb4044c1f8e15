// The server's side of the codec: text to requests, and replies and events to text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "proto/shared/error.hpp"
#include "proto/shared/message.hpp"

namespace noughts::proto {

struct Mark;
struct PastGame;
struct TournamentGame;

inline constexpr std::size_t kMaxRequestBytes = std::size_t{16} * 1024;
inline constexpr int kMaxDepth = 16;

/// A request, or the error that answers it. The id is kept in both cases where it can be read.
struct Decoded {
    RequestId id;
    Result<Request, Error> request;
    std::string bearer;  ///< The token of an HTTP request, by which a private server lets it read.
};

/// Reads a client's message, strictly.
[[nodiscard]] Decoded decodeRequest(std::string_view text);

/// A request's fields by name, as a query string gives them.
using Parameters = std::map<std::string, std::variant<std::string, std::int64_t, bool>>;

/// A request whose fields came from elsewhere, checked as a message's are.
[[nodiscard]] Result<Request, Error> requestFrom(std::string_view type, const Parameters& parameters);

/// Each appends one message to `out`.
void encode(const Reply& reply, std::string& out);
void encode(const Event& event, std::string& out);

/// Appends an answer's fields alone, as HTTP gives them.
void encodeBody(const Answer& answer, std::string& out);

/// Appends each game as a line of JSON.
void encodeLines(const std::vector<PastGame>& games, std::string& out);
void encodeLines(const std::vector<TournamentGame>& games, std::string& out);

/// A mark as it is stored. Text that is no valid mark gives nothing.
[[nodiscard]] std::string encodeMark(const Mark& mark);
[[nodiscard]] std::optional<Mark> decodeMark(std::string_view text);

/// The text as a JSON string. Bytes that are no UTF-8 become U+FFFD.
[[nodiscard]] std::string jsonString(std::string_view text);

/// The JSON Schema of every message.
[[nodiscard]] std::string_view schema();

}  // namespace noughts::proto
