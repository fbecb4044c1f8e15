#include "client/desktop/art/artwork.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

constexpr double kBarHeight = 64;
constexpr Seconds kNoticeLasts = 4;
constexpr Seconds kRetryAfter = 10;
/// Most unlocks come with the end of a game, whose own tune goes first.
constexpr Seconds kAfterTheResult = 0.8;

}  // namespace

Screen::Screen(App& owner) : app(owner), session(owner.session), requests(owner.session) {}

View Screen::loading() {
    if (!requests.problem.empty())
        return column({errorText(requests.problem), button(tr("Try again"), "again", [this] { load(); })});
    return prose(session.trouble().empty() ? tr("Loading…")
                                           : tr("This needs the server. It will show once that is back."))
        .pad(0, 30);
}

Action Screen::opens(ScreenPtr (*make)(App&)) {
    return [this, make] { app.open(make(app)); };
}

void Screen::createGame(const proto::GameCreate& game) {
    requests.ask(game, [this](const proto::GameMade& made) { app.play(made.gameId); });
}

App::App(Device computer, Inbox& mail, const std::filesystem::path& folder, const std::optional<sdk::Address>& server)
    : device(std::move(computer)),
      inbox(mail),
      ui(device.clipboard),
      session(mail, folder, server, device.languages,
              {[this] {
                   alerts_.reset(session.me().games);
                   screens_.back()->load();
                   rejoin();
               },
               [this](const sdk::Event& event) { hear(event); }, [this](const Words& news) { notify(news); }}),
      alerts_(session, [this] { alerted_ = true; }) {
    open(splashScreen(*this));
}

App::~App() = default;

void App::open(ScreenPtr screen) {
    screens_.push_back(std::move(screen));
    showTop();
}

void App::showTop() {
    popUp(nullptr);
    pageShowing_ = ++showings_;
    if (session.ready()) screens_.back()->load();
}

void App::closeTop() {
    retired_.push_back(std::move(screens_.back()));
    screens_.pop_back();
}

void App::stack(std::initializer_list<ScreenPtr (*)(App&)> screens) {
    while (!screens_.empty()) closeTop();
    screens_.push_back(menuScreen(*this));
    for (const auto make : screens) screens_.push_back(make(*this));
}

void App::restart(std::initializer_list<ScreenPtr (*)(App&)> screens) {
    stack(screens);
    showTop();
}

void App::play(const std::string& gameId, std::vector<local::KnownPlayer> seated) {
    restart({playScreen});
    open(gameScreen(*this, gameId, std::move(seated)));
    sound("start");
}

void App::back() {
    if (screens_.size() < 2) return;
    screens_.back()->leave(false, [this] {
        closeTop();
        showTop();
    });
}

void App::quit() {
    screens_.back()->leave(true, [this] { finished_ = true; });
}

void App::popUp(ScreenPtr dialog) {
    retired_.push_back(std::exchange(dialog_, std::move(dialog)));
    dialogShowing_ = dialog_ ? ++showings_ : 0;
}

void App::notify(const Words& text, const std::string& badge) {
    if (std::ranges::count(notices_, text, &Notice::text) == 0) notices_.push_back({text, badge});
}

void App::sound(const std::string& tune, Seconds delay) const {
    if (session.me().settings.sound && !muted())
        device.play(tune, session.me().style.sounds.value_or(""), std::max(0.0, delay));
}

bool App::reducedMotion() const {
    const std::string chosen = session.preference("animation");
    return chosen.empty() ? device.reducedMotion : chosen == "off";
}

void App::press(KeyPress stroke) {
    Screen& front = dialog_ ? *dialog_ : *screens_.back();
    if (front.press(stroke) || ui.press(stroke) || stroke.key != Key::Escape) return;
    dialog_ ? dialog_->leave(false, [this] { popUp(nullptr); }) : back();
}

void App::hear(const sdk::Event& event) {
    alerts_.hear(event);
    if (dialog_) dialog_->hear(event);
    if (screens_.back()->hear(event) || hearOfTournament(event)) return;
    const bool free = !dialog_ && screens_.back()->isMenu();
    if (const auto* unlocked = std::get_if<proto::AchievementUnlocked>(&event)) {
        const proto::Achievement& earned = unlocked->achievement;
        const Words name = translated(earned.name);
        notify(earned.reward ? tr("Unlocked: {achievement}, and the look {look}",
                                  {{"achievement", name}, {"look", translated(earned.reward->name)}})
                             : tr("Unlocked: {achievement}", {{"achievement", name}}),
               earned.id);
        sound("unlock", kAfterTheResult);
    } else if (const auto* climbed = std::get_if<proto::LadderClimbed>(&event)) {
        notify(tr("You have climbed step {step} of the {game} ladder!",
                  {{"step", climbed->climbed}, {"game", titleOf(session.variant(climbed->variant))}}));
    } else if (const auto* restarting = std::get_if<proto::ServerRestarting>(&event)) {
        notify(restarting->in ? tr("The server is about to restart. Games go on afterwards.")
                              : tr("The server will not restart after all."));
    } else if (const auto* received = std::get_if<proto::ChallengeReceived>(&event)) {
        const proto::Challenge& challenge = received->challenge;
        free ? popUp(challengeDialog(*this, challenge))
             : notify(tr("{name} challenges you. See the Play menu.", {{"name", challenge.creator.name}}));
        sound("start");
    }
}

void App::showNewName() {
    const proto::SignedIn& me = session.me();
    if (!me.renamedFrom) newNameShown_ = {};
    if (!me.renamedFrom || !session.ready() || dialog_ || !screens_.back()->isMenu()) return;
    const std::pair showing(me.user.name, pageShowing_);
    if (std::exchange(newNameShown_, showing) != showing) popUp(newNameDialog(*this, *me.renamedFrom, me.user.name));
}

void App::reportShownGame() {
    const std::string id = screens_.back()->gameId();
    // A game that opened by itself behind another window, such as the messenger, has not been seen yet.
    const Visibility visibility = device.visibility();
    const bool seen = !id.empty() && (visibility == Visibility::Front ||
                                      (visibility == Visibility::Behind && session.lookedAt() == id));
    if (seen) alerts_.noteShown(id);
    session.look(seen ? std::optional(id) : std::nullopt);
}

View App::notices() {
    if (!notices_.empty() && notices_.front().until <= device.now()) notices_.pop_front();
    if (notices_.empty()) return {};
    Notice& notice = notices_.front();
    if (notice.until == kNever)
        notice.until = device.now() + kNoticeLasts + static_cast<double>(notice.text.english().size()) / 40;
    wakeAt(notice.until);
    const View badge = picture(40, [id = notice.badge](Scene& scene, Rect box) { drawBadge(scene, box, id, true); });
    View band = row({badge.when(!notice.badge.empty()), words({notice.text, 18, true})}).gap(12).pad(16, 8);
    const bool barSpeaks = currentAlert() || !session.delay().empty();
    return column({row({band.fill(kWarmWell, 16).ring(kGold, 3).shadow().most(560)}).middle()})
        .pad(12, barSpeaks ? kBarHeight : 8);
}

const Scene& App::frame(Size size) {
    wakeAt_ = kNever;
    if (device.now() >= retryAt_) session.retry();
    retryAt_ = session.turnedAway() ? std::min(retryAt_, device.now() + kRetryAfter) : kNever;
    wakeAt(retryAt_);
    const proto::Settings& settings = session.me().settings;
    const bool music = settings.music && !muted();
    if (std::exchange(music_, music) != music) device.music(music_);
    openDueGame();
    showNewName();
    reportShownGame();
    if (std::exchange(alerted_, false)) {
        device.flash();
        if (currentAlert()) sound("start");
    }
    const Size room{size.w, size.h - kBarHeight};
    // Describing itself may make a screen give way to another, as the splash does when its time is up.
    View page;
    for (int showing = 0; showing != pageShowing_;) {
        showing = pageShowing_;
        page = screens_.back()->view(room);
    }
    if (page->scrolling) page = column({topBar(), page}).gap(0);
    const bool dark = settings.theme == proto::Theme::System ? device.dark : settings.theme == proto::Theme::Dark;
    const View over = dialog_ ? dialog_->view(room) : View();
    // In the dark, the veil alone would not set a dialog apart.
    if (over) over->children.front().ring(kEdge, 2);
    const View news = notices();
    ui.show({size, device.now(), dark, reducedMotion(), wakeAt_}, {page, pageShowing_}, {over, dialogShowing_}, news);
    retired_.clear();
    return ui.scene();
}

}  // namespace noughts::desktop
