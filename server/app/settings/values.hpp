// Reading one setting's value. Each function throws BadSetting with what to give instead.
#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>

#include "server/app/settings/options.hpp"

namespace noughts::app {

[[nodiscard]] bool readSwitch(std::string_view text);
[[nodiscard]] int readNumber(std::string_view text, int least, int most);
[[nodiscard]] std::chrono::hours readHours(std::string_view text);

/// The index of the word.
[[nodiscard]] std::size_t readChoice(std::string_view text, std::span<const std::string_view> words);

/// One line of UTF-8 with a letter or digit in it.
[[nodiscard]] std::string readLine(std::string_view text, std::size_t mostCharacters);

[[nodiscard]] std::string readHostName(std::string_view text);
[[nodiscard]] std::string readOrigin(std::string_view text);
[[nodiscard]] net::Network readNetwork(std::string_view text);
[[nodiscard]] push::Service readPushService(std::string_view text);

/// Takes HOST:PORT, [IPV6]:PORT, a port alone, and an address pasted from a browser.
void readListen(std::string_view text, Options& options);
void readPublicUrl(std::string_view text, Options& options);
void readPathPrefix(std::string_view text, Options& options);
void readNatsUrls(std::string_view text, Options& options);
void readPostgresUrl(std::string_view text, Options& options);

}  // namespace noughts::app
