// Reading the messages of one relayed connection. The codec would refuse just those that matter here.
#pragma once

#include <algorithm>
#include <cmath>
#include <deque>
#include <string>
#include <utility>

#include <nlohmann/json.hpp>

#include "client/sdk/relay.hpp"

namespace noughts::sdk {

/// Nearly all messages are legal moves, so those are parsed only after a refusal.
class Overhearing {
public:
    explicit Overhearing(std::shared_ptr<const Relay::Listener> listener) : listener_(std::move(listener)) {}

    void fromBot(std::string text) {
        if (text.find("auth.resume") != std::string::npos || text.find("game.abort") != std::string::npos) {
            Json request = messageIn(text);
            if (textAt(request, "type") == "auth.resume") listener_->onSignIn(textAt(request, "token"));
            if (textAt(request, "type") == "game.abort") listener_->onAbort(textAt(request, "game_id"));
        }
        if (sent_.size() == kKeptMessages) sent_.pop_front();
        sent_.push_back(std::move(text));
    }

    void fromServer(const std::string& text) {
        if (!text.starts_with(R"({"type":"error")")) return;
        Json error = messageIn(text);
        const std::string code = textAt(error, "code");
        // A move may fairly cross the end of its game.
        if (code == "game_over") return;
        std::vector<SentMove> suspects;
        if (code == "illegal_move" || code == "bad_request") {
            for (const std::string& each : std::exchange(sent_, {})) {
                if (auto move = moveIn(each)) suspects.push_back(std::move(*move));
            }
        }
        listener_->onRefusal(textAt(error, "message"), suspects);
    }

private:
    using Json = nlohmann::json;

    /// More than the games that an account can have.
    static constexpr std::size_t kKeptMessages = 128;

    /// An empty object, unless the text is an object that is safe to copy and dump, which both recurse.
    static Json messageIn(const std::string& text) {
        constexpr int kMostBrackets = 100;
        if (std::ranges::count(text, '[') + std::ranges::count(text, '{') > kMostBrackets) return Json::object();
        const Json message = Json::parse(text, nullptr, false);
        return message.is_object() ? message : Json::object();
    }

    static std::string textAt(Json& message, const char* key) {
        return message[key].is_string() ? message[key].get<std::string>() : "";
    }

    static bool isSmallInteger(const Json& value) {
        return value.is_number_integer() && std::abs(value.get<double>()) < 1e6;
    }

    static std::optional<SentMove> moveIn(const std::string& text) {
        constexpr std::size_t kShownBytes = 60;
        Json message = messageIn(text);
        if (textAt(message, "type") != "game.move" || !isSmallInteger(message["ply"])) return std::nullopt;
        const Json move = message["move"];
        SentMove sent{textAt(message, "game_id"), message["ply"].get<int>(), move.dump().substr(0, kShownBytes)};
        if (move.is_array() && move.size() == 2 && isSmallInteger(move[0]) && isSmallInteger(move[1]))
            sent.cell = Cell{move[0].get<int>(), move[1].get<int>()};
        return sent;
    }

    std::shared_ptr<const Relay::Listener> listener_;
    std::deque<std::string> sent_;  ///< Since the last refusal.
};

}  // namespace noughts::sdk
