// Which server the window is on, and as whom.
#pragma once

#include <chrono>
#include <filesystem>
#include <list>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/desktop/language/languages.hpp"
#include "client/desktop/link/connection.hpp"
#include "client/desktop/link/refusals.hpp"
#include "client/desktop/local/private_server.hpp"
#include "client/desktop/local/state_store.hpp"
#include "client/sdk/variants.hpp"

namespace noughts::desktop {

/// Keeps the window signed in: as whoever was last here, or else as a guest.
class Session {
public:
    struct Listeners {
        std::function<void()> ready;  ///< Signed in, for the first time or again. Events may have been missed.
        std::function<void(const sdk::Event&)> event;
        std::function<void(const Words&)> news;  ///< A sentence for the player.
    };

    /// Without an address, it goes to the server that was last chosen.
    Session(Inbox& inbox, std::filesystem::path folder, const std::optional<sdk::Address>& address,
            LanguageWishes system, Listeners listeners);

    [[nodiscard]] bool ready() const { return ready_; }
    /// Why it is not ready, once something has gone wrong.
    [[nodiscard]] const Words& trouble() const { return trouble_; }
    /// Why answers are late just now, though the connection is there. Empty if they are not.
    [[nodiscard]] Words delay() const;
    /// Whether the server is being heard, so that its last clock readings can be counted down.
    [[nodiscard]] bool isCurrent() const { return ready_ && delay().empty(); }
    [[nodiscard]] bool isSlow() const { return linkState_ == sdk::LinkState::Slow; }
    /// The date that decides which day it is.
    [[nodiscard]] std::chrono::system_clock::time_point serverDate() const {
        return std::chrono::system_clock::now() + serverAhead_;
    }
    /// Tells the server which game the player sees, if any, on this connection and the later ones.
    void look(const std::optional<std::string>& gameId);
    [[nodiscard]] const std::optional<std::string>& lookedAt() const { return lookedAt_; }
    /// The server has refused the sign-in, as a busy one may. Nothing more happens until `retry`.
    [[nodiscard]] bool turnedAway() const { return turnedAway_; }
    void retry();
    /// The last account to be ready. Its name is empty before that, and its `games` are not kept up to date.
    [[nodiscard]] const proto::SignedIn& me() const { return me_; }

    /// The games of this server. There are none until it has listed them, which it has once the session is ready.
    [[nodiscard]] const proto::Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] proto::ListedVariant variant(const std::string& name) const {
        return sdk::describeVariant(catalogue_, name);
    }

    /// Waits for the first attempt to connect, and fails at once while there is trouble.
    void ask(proto::Request request, OnAnswer done = {});
    /// Asks on a connection of its own, since a wrong password signs a connection out.
    void askSeparately(const std::string& token, proto::Request request, OnAnswer done);

    /// Asks on the guest's own connection, as signing up signs the others out, and then forgets the guest.
    void signUpGuest(proto::Request request, OnAnswer done);

    /// What a browser on this computer opens to reach the server.
    [[nodiscard]] std::string site() const;

    /// local::kPrivateServer, or an address's url().
    [[nodiscard]] const std::string& server() const { return server_; }
    [[nodiscard]] const proto::ServerInfo& about() const { return about_; }
    [[nodiscard]] Words nameOfServer(const std::string& key) const;
    /// Where another device's browser finds this server. Empty if none can.
    [[nodiscard]] std::string publicAddress() const;
    void choose(const std::string& server, const std::string& name = "");
    [[nodiscard]] const local::ServerState& privateServer() const { return privateState_; }
    void host(bool on);

    /// Those who can be picked: once the server has said which database it has, only that one's.
    [[nodiscard]] std::vector<local::KnownPlayer> players() const;
    /// An account that this server has just signed in.
    [[nodiscard]] local::KnownPlayer playerOf(const proto::SignedIn& account) const;
    /// Goes on as this player. With no token, that is this computer's guest.
    void become(const local::KnownPlayer& player);
    /// Adds a player to those that can be picked, and goes on as before.
    void keep(const local::KnownPlayer& player);
    void signOut(const local::KnownPlayer& player);

    [[nodiscard]] const local::Remembered& remembered() const { return remembered_; }
    void remember(const local::StateStore::Change& change);
    [[nodiscard]] std::string preference(const std::string& key) const;
    void prefer(const std::string& key, const std::string& value);

    /// These take effect at once, and tell the server.
    void rate(int stars, OnAnswer done);
    void changeSettings(const proto::SettingsSet& change);
    /// With an empty tag, the language follows the system.
    void chooseLanguage(const std::string& tag);
    /// The account's language, or else the one last chosen at this computer. Empty if there is neither.
    [[nodiscard]] std::string chosenLanguage() const;

private:
    void takeStoredState(const local::Remembered& now, const std::string& problem);
    void follow(const local::ServerState& state);
    void connect();
    void pickToken(bool databaseChanged);
    void fetchCatalogue(bool thenSignIn);
    void signIn();
    void turnAway(const proto::Error& error);
    void welcome(const proto::SignedIn& account);
    void adopt(const proto::Settings& settings);
    void applyLanguage() const;
    void hear(const sdk::Event& event);
    void takeName(const proto::AccountChanged& changed);
    void fail(const Words& why);
    void leaveRefused();
    [[nodiscard]] std::string guestToken() const;

    std::filesystem::path folder_;
    LanguageWishes systemLanguages_;
    bool languageUnsent_ = false;  ///< The next account to be ready is to take the chosen language.
    Listeners listeners_;
    Network network_;
    local::Remembered remembered_;
    bool stateIsRead_ = false;
    std::string server_;
    std::optional<sdk::Address> address_;
    std::string token_;
    std::set<std::string> refused_;  ///< Tokens that are not tried again until the server has been away.
    int attempts_ = 0;               ///< Tells the answers of an earlier connection apart.
    bool ready_ = false;
    bool turnedAway_ = false;
    Words trouble_;
    sdk::LinkState linkState_ = sdk::LinkState::Good;
    bool stalled_ = false;
    std::chrono::seconds serverAhead_{};
    std::optional<std::string> lookedAt_;
    proto::SignedIn me_;
    proto::ServerInfo about_;
    proto::Catalogue catalogue_;
    std::vector<std::pair<proto::Request, OnAnswer>> waiting_;
    std::unique_ptr<Connection> connection_;
    std::list<Connection> separate_;
    local::ServerState privateState_;
    std::unique_ptr<local::PrivateServer> private_;
    local::StateStore store_;
};

/// Minutes east of UTC, here and now.
[[nodiscard]] int utcOffset();

}  // namespace noughts::desktop
