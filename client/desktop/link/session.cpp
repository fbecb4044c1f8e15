#include "client/desktop/link/session.hpp"

#include <algorithm>
#include <ctime>

namespace noughts::desktop {

namespace {

/// A player is watching, so a server that was full is tried again soon.
constexpr std::chrono::seconds kLongestRetry{3};

bool isLoopback(const std::string& host) {
    return host == "localhost" || host == "::1" || host.starts_with("127.");
}

/// Leaves out what this client cannot draw: later kinds of board, and sizes that would not fit a window.
proto::Catalogue drawablePartOf(proto::Catalogue catalogue) {
    constexpr int kLongestSide = 99;
    std::erase_if(catalogue.variants, [](const proto::ListedVariant& each) {
        const proto::BoardShape& board = each.board;
        return board.kind == proto::kUnknown<proto::KindOfBoard> || std::min(board.rows, board.cols) < 1 ||
               std::max({board.rows, board.cols, board.line}) > kLongestSide;
    });
    proto::CustomGrids& grids = catalogue.customGrids;
    grids.maxSide = std::clamp(grids.maxSide, 2, kLongestSide);
    grids.minSide = std::clamp(grids.minSide, 2, grids.maxSide);
    grids.minLine = std::clamp(grids.minLine, 2, grids.minSide);
    return catalogue;
}

}  // namespace

int utcOffset() {
    const std::time_t now = std::time(nullptr);
    std::tm here{};
    return static_cast<int>(localtime_r(&now, &here)->tm_gmtoff / 60);
}

Session::Session(Inbox& inbox, std::filesystem::path folder, const std::optional<sdk::Address>& address,
                 LanguageWishes system, Listeners listeners)
    : folder_(std::move(folder)),
      systemLanguages_(std::move(system)),
      listeners_(std::move(listeners)),
      network_(inbox),
      server_(address ? address->url() : ""),
      store_(folder_, [this, &inbox](const local::Remembered& now, const std::string& problem) {
          inbox.post([this, now, problem] { takeStoredState(now, problem); });
      }) {
    applyLanguage();
}

void Session::takeStoredState(const local::Remembered& now, const std::string& problem) {
    remembered_ = now;
    if (!stateIsRead_) me_.settings.language = preference("account-language");
    applyLanguage();
    if (!problem.empty()) listeners_.news(reported(problem, tr("This computer could not remember something.")));
    if (std::exchange(stateIsRead_, true)) return;
    me_.settings.theme = proto::valueNamed<proto::Theme>(preference("theme")).value_or(proto::Theme::System);
    choose(server_.empty() ? now.lastServer : std::string(server_));
}

void Session::remember(const local::StateStore::Change& change) {
    change(remembered_);
    store_.change(change);
}

std::string Session::preference(const std::string& key) const {
    const auto found = remembered_.preferences.find(key);
    return found == remembered_.preferences.end() ? "" : found->second;
}

void Session::prefer(const std::string& key, const std::string& value) {
    if (preference(key) != value) remember([key, value](local::Remembered& all) { all.preferences[key] = value; });
}

Words Session::nameOfServer(const std::string& key) const {
    if (key.empty() || key == local::kPrivateServer) return tr("This computer");
    const auto known = std::ranges::find(remembered_.servers, key, &local::KnownServer::key);
    if (known != remembered_.servers.end() && !known->name.empty()) return asIs(known->name);
    const auto address = sdk::parseAddress(key);
    return asIs(address ? address->authority() : key);
}

std::string Session::publicAddress() const {
    const local::Hosting& hosting = privateState_.hosting;
    if (server_ == local::kPrivateServer)
        return hosting.on && !hosting.addresses.empty() ? hosting.addresses.front() : "";
    if (!address_ || isLoopback(address_->host)) return "";
    return site();
}

std::string Session::site() const {
    return address_ ? address_->site() : "";
}

void Session::choose(const std::string& server, const std::string& name) {
    const auto address = sdk::parseAddress(server);
    const bool isPrivate = server == local::kPrivateServer || !address;
    server_ = isPrivate ? local::kPrivateServer : address->url();
    remember([key = server_, name](local::Remembered& all) { all.choose(key, name); });
    // One server's token must never reach another, nor may a request that waits.
    me_ = {.settings = me_.settings};
    about_ = {};
    catalogue_ = {};
    refused_.clear();
    token_ = players().empty() ? "" : players().front().token;
    fail({});
    if (!isPrivate) {
        address_ = *address;
        return connect();
    }
    // Once started it is kept, so that looking at another server sends no guest of this one away.
    if (!private_) {
        private_ = std::make_unique<local::PrivateServer>(folder_, [this](const local::ServerState& state) {
            network_.inbox.post([this, state] { follow(state); });
        });
    } else if (privateState_.phase == local::ServerState::Phase::Failed) {
        private_->retry();
    }
    follow(std::exchange(privateState_, {.phase = local::ServerState::Phase::Failed}));
}

void Session::follow(const local::ServerState& state) {
    const local::ServerState before = std::exchange(privateState_, state);
    if (server_ != local::kPrivateServer) return;
    const bool running = state.phase == local::ServerState::Phase::Running;
    if (running && before.phase == state.phase && before.address == state.address) return;
    const bool wasInUse = before.phase == local::ServerState::Phase::Running;
    address_ = running ? std::optional(sdk::parseAddress(state.address).value_or(sdk::Address{})) : std::nullopt;
    connect();
    if (state.phase == local::ServerState::Phase::Failed)
        return fail(reported(state.problem, tr("The server on this computer does not work.")));
    if (!running && wasInUse) fail(tr("The server on this computer has stopped. Starting it again…"));
}

void Session::host(bool on) {
    if (on && server_ != local::kPrivateServer) choose(std::string(local::kPrivateServer));
    if (private_) private_->host(on);
}

void Session::connect() {
    ++attempts_;
    turnedAway_ = false;
    ready_ = false;
    trouble_.clear();
    connection_.reset();
    if (!address_) return;
    connection_ =
        std::make_unique<Connection>(network_, sdk::Options{.address = *address_, .longestRetry = kLongestRetry},
                                     [this](const sdk::Event& event) { hear(event); });
    if (lookedAt_) connection_->look(lookedAt_);
}

void Session::look(const std::optional<std::string>& gameId) {
    if (std::exchange(lookedAt_, gameId) != gameId && connection_) connection_->look(gameId);
}

Words Session::delay() const {
    if (linkState_ == sdk::LinkState::Silent)
        return tr("The server does not answer. Trying again… A clock may still run.");
    return stalled_ ? tr("The server is waiting for its disk. All clocks stand until it goes on.") : Words();
}

std::vector<local::KnownPlayer> Session::players() const {
    auto known =
        about_.database.empty() ? remembered_.playersAt(server_) : remembered_.playersAt(server_, about_.database);
    std::erase_if(known, [this](const local::KnownPlayer& player) { return refused_.contains(player.token); });
    return known;
}

local::KnownPlayer Session::playerOf(const proto::SignedIn& account) const {
    return {account.user.name, std::string(proto::nameOf(account.user.kind)), account.token, about_.database};
}

/// Goes on with the chosen player if they are of this database, and else with its latest.
void Session::pickToken(bool databaseChanged) {
    const auto known = players();
    const auto isAmong = [this](const std::vector<local::KnownPlayer>& some) {
        return std::ranges::count(some, token_, &local::KnownPlayer::token) > 0;
    };
    if (!isAmong(known) && (databaseChanged || isAmong(remembered_.playersAt(server_)))) {
        token_ = known.empty() ? "" : known.front().token;
    }
    if (token_.empty()) token_ = guestToken();
}

/// Each new connection asks, since the server may have been upgraded.
void Session::fetchCatalogue(bool thenSignIn) {
    connection_->ask(proto::VariantList{}, [this, thenSignIn, attempt = attempts_](const proto::Answer& answer) {
        if (attempt != attempts_) return;
        const auto* listed = answer.as<proto::Catalogue>();
        if (listed != nullptr) catalogue_ = drawablePartOf(*listed);
        if (thenSignIn) listed != nullptr ? signIn() : turnAway(answer.get<proto::Error>());
    });
}

void Session::turnAway(const proto::Error& error) {
    // After a lost connection `trouble_` is already set, and the SDK tries again by itself.
    turnedAway_ = trouble_.empty() && error.code != proto::ErrorCode::Forbidden;
    fail(reasonOf(error));
}

void Session::signIn() {
    const OnAnswer done = [this, attempt = attempts_](const proto::Answer& answer) {
        if (attempt != attempts_) return;
        if (const auto* account = answer.as<proto::SignedIn>()) return welcome(*account);
        const auto& error = answer.get<proto::Error>();
        error.code == proto::ErrorCode::BadCredentials ? leaveRefused() : turnAway(error);
    };
    if (token_.empty() && !preference("language").empty()) languageUnsent_ = true;
    token_.empty() ? connection_->ask(proto::AuthGuest{utcOffset(), language().tag}, done)
                   : connection_->ask(proto::AuthResume{token_, utcOffset()}, done);
}

std::string Session::guestToken() const {
    const auto known = players();
    const auto guest = std::ranges::find(known, "guest", &local::KnownPlayer::kind);
    return guest == known.end() ? "" : guest->token;
}

/// A person can come back by their password. A guest has only the token, and the refusal may be lifted.
void Session::leaveRefused() {
    for (const local::KnownPlayer& player : players()) {
        if (player.token != token_ || player.kind == "guest") continue;
        listeners_.news(tr("{name} was signed out, and has to sign in again.", {{"name", player.name}}));
        if (player.database != about_.database) continue;
        remember([key = server_, player](local::Remembered& all) { all.signOut(key, player.token); });
    }
    refused_.insert(token_);
    become({});
}

void Session::welcome(const proto::SignedIn& account) {
    me_ = account;
    token_ = account.token;
    ready_ = true;
    trouble_.clear();
    remember([key = server_, player = playerOf(account)](local::Remembered& all) { all.signIn(key, player); });
    adopt(account.settings);
    if (languageUnsent_) chooseLanguage(preference("language"));
    for (auto& [request, done] : std::exchange(waiting_, {})) ask(std::move(request), std::move(done));
    listeners_.ready();
}

void Session::adopt(const proto::Settings& settings) {
    me_.settings = settings;
    // So that the next window has the right colours and words before it has a server.
    prefer("theme", std::string(proto::nameOf(settings.theme)));
    prefer("account-language", settings.language);
    applyLanguage();
}

std::string Session::chosenLanguage() const {
    return me_.settings.language.empty() ? preference("language") : me_.settings.language;
}

void Session::applyLanguage() const {
    LanguageWishes wishes{chosenLanguage()};
    wishes.insert(wishes.end(), systemLanguages_.begin(), systemLanguages_.end());
    useLanguage(bestLanguage(wishes, languages()), wishes);
}

void Session::chooseLanguage(const std::string& tag) {
    prefer("language", tag);
    proto::Settings settings = me_.settings;
    settings.language = tag;
    adopt(settings);
    languageUnsent_ = true;
    if (!ready_) return;
    ask(proto::SettingsSet{.language = tag}, [this](const proto::Answer& answer) {
        const auto* error = answer.as<proto::Error>();
        languageUnsent_ = error != nullptr && error->code == proto::ErrorCode::Unavailable;
    });
}

void Session::fail(const Words& why) {
    ready_ = false;
    trouble_ = why;
    for (auto& [request, done] : std::exchange(waiting_, {})) failLater(network_.inbox, std::move(done));
}

void Session::hear(const sdk::Event& event) {
    if (const auto* connected = std::get_if<sdk::Connected>(&event)) {
        const std::string before = std::exchange(about_, connected->server).database;
        serverAhead_ = connected->serverAhead;
        linkState_ = sdk::LinkState::Good;
        stalled_ = false;
        turnedAway_ = false;
        trouble_.clear();
        fetchCatalogue(!connected->signedIn);
        if (connected->signedIn) return welcome(*connected->signedIn);
        return pickToken(!before.empty() && before != about_.database);
    }
    if (const auto* lost = std::get_if<sdk::Disconnected>(&event)) {
        refused_.clear();
        return fail(
            sentences({reported(lost->message, tr("There is no connection to the server.")), tr("Trying again…")}));
    }
    // The server may now have another database. Only the greeting of a new connection says so.
    if (std::holds_alternative<proto::SignedOut>(event)) return connect();
    if (const auto* changed = std::get_if<sdk::LinkChanged>(&event)) linkState_ = changed->state;
    if (const auto* stall = std::get_if<proto::ServerStalled>(&event)) stalled_ = stall->stalled;
    if (const auto* changed = std::get_if<proto::SettingsChanged>(&event)) {
        // An account that goes back to the system's language must not get this computer's earlier choice.
        if (!languageUnsent_ && changed->settings.language.empty() && !me_.settings.language.empty())
            prefer("language", "");
        adopt(changed->settings);
    }
    if (const auto* changed = std::get_if<proto::StyleChanged>(&event)) me_.style = changed->style;
    if (const auto* changed = std::get_if<proto::MarkChanged>(&event)) me_.mark = changed->mark;
    if (const auto* changed = std::get_if<proto::AccountChanged>(&event)) takeName(*changed);
    listeners_.event(event);
}

void Session::takeName(const proto::AccountChanged& changed) {
    me_.user = changed.user;
    me_.renamedFrom = changed.renamedFrom;
    remember([key = server_, player = playerOf(me_)](local::Remembered& all) { all.signIn(key, player); });
}

void Session::retry() {
    if (turnedAway_) connect();
}

void Session::ask(proto::Request request, OnAnswer done) {
    if (ready_) return connection_->ask(std::move(request), std::move(done));
    if (!trouble_.empty()) return failLater(network_.inbox, std::move(done));
    waiting_.emplace_back(std::move(request), std::move(done));
}

void Session::askSeparately(const std::string& token, proto::Request request, OnAnswer done) {
    if (!address_) return failLater(network_.inbox, std::move(done));
    const auto aside =
        separate_.emplace(separate_.end(), network_, sdk::Options{.address = *address_, .token = token}, nullptr);
    aside->ask(std::move(request), [this, aside, done = std::move(done)](const proto::Answer& answer) {
        separate_.erase(aside);
        if (done) done(answer);
    });
}

void Session::signUpGuest(proto::Request request, OnAnswer done) {
    ask(std::move(request),
        [this, key = server_, guest = me_.token, done = std::move(done)](const proto::Answer& answer) {
            if (answer.is<proto::SignedIn>())
                remember([key, guest](local::Remembered& all) { all.signOut(key, guest); });
            done(answer);
        });
}

void Session::become(const local::KnownPlayer& player) {
    if (!player.token.empty()) fail({});  // What the last player has asked must not be done as this one.
    token_ = player.token.empty() ? guestToken() : player.token;
    me_.user = {player.name, proto::valueNamed<proto::Kind>(player.kind).value_or(proto::Kind::Guest)};
    me_.token = token_;
    if (!player.token.empty()) remember([key = server_, player](local::Remembered& all) { all.signIn(key, player); });
    connect();
}

void Session::keep(const local::KnownPlayer& player) {
    remember([key = server_, player, current = playerOf(me_)](local::Remembered& all) {
        all.signIn(key, player);
        if (!current.name.empty() && current.name != player.name) all.signIn(key, current);
    });
}

void Session::signOut(const local::KnownPlayer& player) {
    remember([key = server_, player](local::Remembered& all) { all.signOut(key, player.token); });
    if (player.name == me_.user.name) become({});
    askSeparately(player.token, proto::AuthLogout{}, {});
}

void Session::rate(int stars, OnAnswer done) {
    me_.stars = stars;
    ask(proto::ActivityReport{proto::Activity::Rate, stars}, std::move(done));
}

void Session::changeSettings(const proto::SettingsSet& change) {
    const proto::Settings& now = me_.settings;
    adopt({change.sound.value_or(now.sound), change.music.value_or(now.music), now.vibration,
           change.theme.value_or(now.theme), change.emotes.value_or(now.emotes),
           change.customMarks.value_or(now.customMarks), now.challenges, now.language});
    ask(change);
}

}  // namespace noughts::desktop
