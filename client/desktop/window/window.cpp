#include "client/desktop/window/window.hpp"

#include <chrono>
#include <cmath>
#include <cstdio>
#include <stdexcept>

#include "client/desktop/art/artwork.hpp"
#include "client/desktop/ui/describe.hpp"
#include "client/desktop/window/keyboard.hpp"

namespace noughts::desktop {

namespace {

/// Screens are laid out for this many units, and everything grows with a larger window.
constexpr Size kDesigned{1040, 700};
constexpr double kLeastScale = 0.72;
constexpr Seconds kFrame = 1.0 / 60;

SDL_Surface* surfaceOn(Canvas& canvas, SDL_PixelFormatEnum format) {
    return SDL_CreateRGBSurfaceWithFormatFrom(canvas.pixels(), canvas.width(), canvas.height(), 32, canvas.width() * 4,
                                              format);
}

void setIcon(SDL_Window* window) {
    Scene scene{{.size = {128, 128}}};
    scene.clip = {0, 0, 128, 128};
    drawLogo(scene, scene.clip);
    Canvas canvas(128, 128, false);
    canvas.paint(scene);
    SDL_Surface* surface = surfaceOn(canvas, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
}

void startVideo() {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");
    SDL_SetHint(SDL_HINT_APP_NAME, "Noughts");
    // Left to itself, SDL falls back on drivers that show nothing.
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "x11,wayland", SDL_HINT_DEFAULT);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw std::runtime_error(std::string("There is no display to open a window on (") + SDL_GetError() +
                                 "). Run this in a graphical session, or play in the terminal with `noughts play`.");
    }
    // The pixels are ready-made, so X11 needs no OpenGL to show them.
    if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

}  // namespace

Window::Window(Size size, bool describing) : describing_(describing) {
    startVideo();
    if (SDL_Rect display{}; size.w == 0) {
        SDL_GetDisplayUsableBounds(0, &display);
        const double scale =
            std::max(kLeastScale, std::min(0.9 * display.w / kDesigned.w, 0.8 * display.h / kDesigned.h));
        size = {kDesigned.w * scale, kDesigned.h * scale};
    }
    window_ = SDL_CreateWindow("Noughts", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, static_cast<int>(size.w),
                               static_cast<int>(size.h), SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window_ == nullptr) throw std::runtime_error(std::string("Cannot open a window: ") + SDL_GetError());
    SDL_SetWindowMinimumSize(window_, 640, 480);
    setIcon(window_);
    cursors_ = {SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_ARROW), SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_HAND),
                SDL_CreateSystemCursor(SDL_SYSTEM_CURSOR_IBEAM)};
}

Window::~Window() {
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

void Window::wake() {
    SDL_Event event{.type = SDL_USEREVENT};
    SDL_PushEvent(&event);
}

Seconds Window::now() {
    return std::chrono::duration<Seconds>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Clipboard Window::clipboard() {
    return {
        [] { return std::string(std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get()); },
        [](const std::string& text) { SDL_SetClipboardText(text.c_str()); }};
}

Visibility Window::visibility() const {
    const Uint32 flags = SDL_GetWindowFlags(window_);
    if ((flags & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0) return Visibility::Hidden;
    return (flags & (SDL_WINDOW_INPUT_FOCUS | SDL_WINDOW_MOUSE_FOCUS)) != 0 ? Visibility::Front : Visibility::Behind;
}

void Window::flash() {
    if (visibility() != Visibility::Front) SDL_FlashWindow(window_, SDL_FLASH_UNTIL_FOCUSED);
}

bool Window::build(const Content& content) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window_, &width, &height);
    const Size designed = height > width ? Size{kDesigned.h * 1.2, kDesigned.w} : kDesigned;
    scale_ = std::max(kLeastScale, std::min(width / designed.w, height / designed.h));
    stale_ = false;
    return content.frame({width / scale_, height / scale_});
}

void Window::present(const Ui& ui) {
    SDL_Surface* screen = SDL_GetWindowSurface(window_);
    if (screen == nullptr) throw std::runtime_error(std::string("Cannot draw in the window: ") + SDL_GetError());
    if (!canvas_ || canvas_->width() != screen->w || canvas_->height() != screen->h)
        canvas_ = std::make_unique<Canvas>(screen->w, screen->h);
    const Rect changed = canvas_->paint(ui.scene());
    SDL_Rect part{static_cast<int>(changed.x), static_cast<int>(changed.y), static_cast<int>(changed.w),
                  static_cast<int>(changed.h)};
    if (std::exchange(exposed_, false)) part = {0, 0, screen->w, screen->h};
    if (part.w > 0) {
        SDL_Surface* painted = surfaceOn(*canvas_, SDL_PIXELFORMAT_RGB888);
        SDL_Rect target = part;
        SDL_BlitSurface(painted, &part, screen, &target);
        SDL_FreeSurface(painted);
        SDL_UpdateWindowSurfaceRects(window_, &part, 1);
    }

    const Control* hovered = ui.hovered();
    const bool pressable =
        hovered != nullptr && hovered->enabled && (!hovered->onBoard || hovered->value.ends_with("playable"));
    SDL_Cursor* cursor = cursors_[!pressable ? 0 : hovered->field == nullptr ? 1 : 2];
    if (cursor != SDL_GetCursor()) SDL_SetCursor(cursor);
    // An input method is on only in a field, and shows its choices there.
    const Control* focused = ui.focused();
    const bool typing = focused != nullptr && focused->field != nullptr;
    if (typing != (SDL_IsTextInputActive() == SDL_TRUE)) typing ? SDL_StartTextInput() : SDL_StopTextInput();
    if (typing) {
        const SDL_Rect place{static_cast<int>(focused->box.x * scale_), static_cast<int>(focused->box.y * scale_), 1,
                             static_cast<int>(focused->box.h * scale_)};
        SDL_SetTextInputRect(&place);
    }

    if (!describing_) return;
    std::string description = describe(ui, scale_, inputs_);
    if (description == described_) return;
    described_ = std::move(description);
    std::puts(described_.c_str());
    std::fflush(stdout);
}

bool Window::handleEvent(const Content& content, Seconds until) {
    SDL_Event event;
    const int patience =
        until == kNever ? -1 : static_cast<int>(std::clamp(std::ceil((until - now()) * 1000), 0.0, 1e9));
    if (SDL_WaitEventTimeout(&event, patience) == 0) return false;
    // Controls act on the screen that made them, which an earlier event may have changed.
    if (stale_ && !build(content)) return false;
    stale_ = event.type != SDL_MOUSEMOTION;
    Ui& ui = content.ui;
    const bool leftButton = event.button.button == SDL_BUTTON_LEFT;
    switch (event.type) {
        case SDL_QUIT:
            signalled_ = true;
            break;
        case SDL_WINDOWEVENT:
            exposed_ = true;
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) ui.point(std::nullopt);
            if (event.window.event == SDL_WINDOWEVENT_CLOSE) content.close();
            break;
        case SDL_MOUSEMOTION:
            ui.point(Point{event.motion.x / scale_, event.motion.y / scale_});
            break;
        case SDL_MOUSEBUTTONDOWN:
            if (leftButton)
                ui.buttonDown({event.button.x / scale_, event.button.y / scale_}, now(), event.button.clicks,
                              (SDL_GetModState() & KMOD_SHIFT) != 0);
            break;
        case SDL_MOUSEBUTTONUP:
            ++inputs_;
            if (leftButton) ui.buttonUp();
            break;
        case SDL_MOUSEWHEEL:
            ui.scroll(-60.0 * event.wheel.preciseY);
            break;
        case SDL_TEXTINPUT:
            ui.type(event.text.text);
            break;
        case SDL_KEYDOWN:
            handleKey(content, event.key);
            break;
        default:
            break;
    }
    return true;
}

void Window::handleKey(const Content& content, const SDL_KeyboardEvent& key) {
    if (key.keysym.sym == SDLK_q && (key.keysym.mod & KMOD_CTRL) != 0) content.close();
    if (key.keysym.sym == SDLK_F11 && key.repeat == 0) {
        SDL_SetWindowFullscreen(
            window_, (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN_DESKTOP) ^ SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
    const auto stroke = keyPressOf(key.keysym);
    if (!stroke) return;
    ++inputs_;
    // A key that is held down must not press its way through one screen after another.
    const bool presses = stroke->key == Key::Enter || stroke->key == Key::Space || stroke->key == Key::Escape;
    if (key.repeat == 0 || !presses) content.press(*stroke);
}

void Window::run(const Content& content) {
    while (!signalled_ && build(content)) {
        const Scene& scene = content.ui.scene();
        if (visibility() != Visibility::Hidden) present(content.ui);
        const Seconds earliest = scene.now + kFrame;
        const Seconds next = std::min(scene.nextFrame, describing_ ? nextDescription(content.ui) : kNever);
        handleEvent(content, std::max(next, earliest));
        while (now() < earliest + 3 * kFrame && handleEvent(content, earliest)) {
        }
    }
    // Ending the connection may wait for a name to be looked up.
    SDL_HideWindow(window_);
}

}  // namespace noughts::desktop
