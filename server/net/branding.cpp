#include "server/net/branding.hpp"

#include <iomanip>
#include <sstream>

#include <fmt/core.h>

namespace noughts::net {

namespace {

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
    for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
    return text;
}

}  // namespace

std::string escapedForHtml(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        const bool special = std::string_view("&<>\"'").find(character) != std::string_view::npos;
        escaped += special ? fmt::format("&#{};", static_cast<int>(character)) : std::string(1, character);
    }
    return escaped;
}

std::string pageNamed(std::string html, std::string_view name) {
    return replaced(std::move(html), "<title>Noughts</title>", "<title>" + escapedForHtml(name) + "</title>");
}

std::string manifestNamed(std::string json, std::string_view name) {
    return replaced(std::move(json), R"("Noughts")", (std::ostringstream() << std::quoted(name)).str());
}

}  // namespace noughts::net
