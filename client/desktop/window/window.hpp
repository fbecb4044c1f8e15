// The SDL window: it shows an app's scenes, and gives it the mouse and keyboard.
#pragma once

#include <array>
#include <functional>
#include <memory>

#include <SDL.h>

#include "client/desktop/device.hpp"
#include "client/desktop/draw/canvas.hpp"

namespace noughts::desktop {

class Window {
public:
    /// What the window shows. `frame` builds a new scene, or returns false to close the window.
    struct Content {
        Ui& ui;
        std::function<bool(Size)> frame;
        std::function<void(KeyPress)> press;
        Action close;
    };

    /// Without a size it suits the display. Throws std::runtime_error with a sentence if there is no display.
    Window(Size size, bool describing);
    ~Window();
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    /// Has a frame made soon. Any thread may call it.
    static void wake();
    [[nodiscard]] static Seconds now();
    [[nodiscard]] static Clipboard clipboard();
    [[nodiscard]] Visibility visibility() const;
    void flash();

    /// Sleeps whenever nothing moves.
    void run(const Content& content);

private:
    /// Measures the window, and has the content make a scene for it.
    bool build(const Content& content);
    void present(const Ui& ui);
    /// Takes one event if there is one by then.
    bool handleEvent(const Content& content, Seconds until);
    void handleKey(const Content& content, const SDL_KeyboardEvent& key);

    SDL_Window* window_ = nullptr;
    std::array<SDL_Cursor*, 3> cursors_{};
    std::unique_ptr<Canvas> canvas_;
    double scale_ = 1;  ///< SDL's points to a unit.
    bool exposed_ = true;
    bool stale_ = false;  ///< Input has come since the scene was built.
    bool signalled_ = false;
    bool describing_;
    int inputs_ = 0;
    std::string described_;
};

}  // namespace noughts::desktop
