#pragma once

#include <semaphore>

#include <gtest/gtest.h>

#include "client/desktop/screens/app.hpp"
#include "client/desktop/ui/describe.hpp"
#include "tests/sdk/live_server.hpp"

namespace noughts::desktop {

/// Someone at the main menu of an app that has no window, a clock that only they move, and a real server.
class Player {
public:
    explicit Player(const test::LiveServer& server, LanguageWishes system = {})
        : address_(server.options().address), system_(std::move(system)) {
        reopen();
    }

    Size size{1040, 700};
    Seconds now = 0;
    Visibility visibility = Visibility::Front;
    int flashes = 0;
    bool music = false;
    std::string clipboard;
    std::vector<std::string> heard;

    App& app() { return *app_; }

    void reopen() {
        app_.reset();
        inbox_.emplace([this] { mail_.release(); });
        app_.emplace(Device{[this] { return now; },
                            {[this] { return clipboard; }, [this](const std::string& text) { clipboard = text; }},
                            [this](const std::string& tune, const std::string&, Seconds) { heard.push_back(tune); },
                            [this](bool on) { music = on; },
                            false,
                            false,
                            [this] { return visibility; },
                            [this] { ++flashes; },
                            system_},
                     *inbox_, home_ / "noughts", address_);
        press(Key::Escape);
        until("a player", [&] { return app_->session.ready(); });
    }

    /// Builds a frame, and lets no mail in.
    const Scene& look() { return app_->frame(size); }

    void until(const std::string& what, const std::function<bool()>& holds) {
        for (look(); !holds(); look()) {
            if (!mail_.try_acquire_for(std::chrono::seconds(60)))
                throw std::runtime_error(what + " never came:\n" + describe(app_->ui, 1, 0));
            inbox_->deliver();
        }
    }

    /// The whole of the first text on screen that starts like this, in English.
    std::string text(const std::string& start) {
        for (const Item& item : look().items) {
            const auto* caption = std::get_if<Caption>(&item.what);
            if (caption != nullptr && caption->text.words.english().starts_with(start))
                return caption->text.words.english();
        }
        return "";
    }

    void sees(const std::string& start) {
        until(start, [&] { return !text(start).empty(); });
    }

    std::optional<Control> find(const std::string& label) {
        const auto& controls = look().controls;
        const auto found = std::ranges::find(controls, label, [](const Control& each) { return each.label.english(); });
        return found == controls.end() ? std::nullopt : std::optional(*found);
    }

    void shows(const std::string& label, const std::string& value) {
        until(label + " as " + value, [&] { return find(label) && find(label)->value == value; });
    }

    void click(std::initializer_list<std::string> labels) {
        for (const std::string& label : labels) {
            until(label, [&] { return find(label) && find(label)->enabled; });
            const Control control = *find(label);
            now = std::max(now, app_->ui.opensAt(control));
            app_->ui.buttonDown(control.box.centre(), now);
            app_->ui.buttonUp();
            look();
        }
    }

    void press(Key key) {
        look();
        app_->press({key});
    }

    void fill(const std::string& label, const std::string& typed) {
        click({label});
        press(Key::SelectAll);
        app_->ui.type(typed);
    }

    static std::string cell(int row, int col) {
        return "row " + std::to_string(row + 1) + ", column " + std::to_string(col + 1);
    }

    void move(int row, int col) {
        shows(cell(row, col), ". playable");
        click({cell(row, col)});
    }

    /// Plays a whole game of classic for both sides, in which X takes the top row.
    void winAsX() {
        for (const Cell each : {Cell{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}}) move(each.row, each.col);
    }

    /// In the dialog.
    void signIn(const std::string& mode, const std::string& name, const std::string& password) {
        click({mode});
        fill("Name", name);
        fill("Password", password);
        press(Key::Enter);
    }

private:
    test::ScratchDirectory home_;
    sdk::Address address_;
    LanguageWishes system_;
    std::counting_semaphore<> mail_{0};
    std::optional<Inbox> inbox_;
    std::optional<App> app_;
};

}  // namespace noughts::desktop
