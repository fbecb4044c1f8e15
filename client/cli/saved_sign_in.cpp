#include "client/cli/saved_sign_in.hpp"

namespace noughts::cli {

namespace {

proto::ServerInfo greetingOf(sdk::BlockingClient& client) {
    // The client's own limit on connecting ends the wait.
    while (true) {
        const auto event = client.nextEvent(std::chrono::minutes(1));
        if (!event) continue;
        if (const auto* connected = std::get_if<sdk::Connected>(&*event)) return connected->server;
        if (const auto* lost = std::get_if<sdk::Disconnected>(&*event)) throw Unreachable(lost->message);
    }
}

}  // namespace

SavedToken::SavedToken(const sdk::Address& address, const proto::ServerInfo& server)
    : own_(address, server.database), earlier_(address), token_(own_.read()), inherited_(token_.empty()) {
    if (inherited_) token_ = earlier_.read();
}

void SavedToken::keep(const std::string& token) {
    if (token == token_ && !inherited_) return;
    own_.write(token);
    if (token == token_) earlier_.remove();
    token_ = token;
    inherited_ = false;
}

bool SavedToken::remove() const {
    const TokenFile waiting = own_.ofWaitingGuest();
    const std::string guest = waiting.read();
    guest.empty() ? own_.remove() : own_.write(guest);
    waiting.remove();
    return !guest.empty();
}

Failure signInRefused(const std::string& why) {
    return Failure(why + " To sign in, run: noughts login NAME. To start afresh, run: noughts logout");
}

SavedSignIn::SavedSignIn(const sdk::Options& server)
    : client(std::make_unique<sdk::BlockingClient>(server)), saved(server.address, greetingOf(*client)) {
    if (saved.token().empty()) return;
    const auto resumed = client->ask(proto::AuthResume{saved.token()});
    if (resumed || resumed.error().code != proto::ErrorCode::BadCredentials) {
        signedIn = orFail(resumed);
        saved.keep(signedIn->token);
    } else if (!saved.isInherited()) {
        refusal = resumed.error().message;
    }
}

}  // namespace noughts::cli
