#include <clocale>
#include <cstdio>
#include <sstream>
#include <stdexcept>

#include <glib.h>

#include "client/desktop/local/files.hpp"
#include "client/desktop/screens/app.hpp"
#include "client/desktop/window/speaker.hpp"
#include "client/desktop/window/system_theme.hpp"
#include "client/desktop/window/window.hpp"

namespace noughts::desktop {

namespace {

struct Flags {
    std::optional<sdk::Address> server;
    Size size;
    gboolean describe = FALSE;
    gboolean version = FALSE;
};

Size sizeIn(const std::string& text) {
    std::istringstream parts(text);
    int width = 0;
    int height = 0;
    char by = 0;
    parts >> width >> by >> height;
    if (!parts || !parts.eof() || by != 'x' || width < 640 || height < 480 || std::max(width, height) > 8192) {
        throw std::invalid_argument("--size must be from 640x480 to 8192x8192, such as 1280x800.");
    }
    return {static_cast<double>(width), static_cast<double>(height)};
}

Flags readFlags(int argc, char** argv) {
    Flags flags;
    char* server = nullptr;
    char* size = nullptr;
    const std::array<GOptionEntry, 5> entries{{
        {"server", 0, 0, G_OPTION_ARG_FILENAME, static_cast<void*>(&server),
         "Play on this server, in place of the one last chosen", "ADDRESS"},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, static_cast<void*>(&size), "The window's size in pixels", "WIDTHxHEIGHT"},
        {"describe", 0, 0, G_OPTION_ARG_NONE, &flags.describe, "Print the texts and controls of each frame", nullptr},
        {"version", 0, 0, G_OPTION_ARG_NONE, &flags.version, "Print the version", nullptr},
    }};
    const std::unique_ptr<GOptionContext, decltype(&g_option_context_free)> context(g_option_context_new(nullptr),
                                                                                    g_option_context_free);
    g_option_context_set_summary(context.get(), "Tic-tac-toe in a window. With no flags it needs no network.");
    g_option_context_add_main_entries(context.get(), entries.data(), nullptr);
    GError* error = nullptr;
    if (g_option_context_parse(context.get(), &argc, &argv, &error) == 0)
        throw std::invalid_argument(error->message + std::string(". See --help."));
    if (argc > 1) throw std::invalid_argument(std::string("Unexpected argument ") + argv[1] + ". See --help.");
    if (size != nullptr) flags.size = sizeIn(size);
    if (server != nullptr) {
        const auto address = sdk::parseAddress(server);
        if (!address) throw std::invalid_argument("--server: " + address.error());
        flags.server = *address;
    }
    g_free(server);
    g_free(size);
    return flags;
}

void run(const Flags& flags) {
    if (flags.version != 0) return void(std::puts("noughts-desktop " NOUGHTS_VERSION));
    const auto folder = local::dataFolder();
    if (!folder) throw std::runtime_error(folder.error());
    Window window(flags.size, flags.describe != 0);
    Speaker speaker;
    Inbox inbox(Window::wake);
    const SystemTheme system = systemTheme();
    const auto play = [&](const std::string& tune, const std::string& set, Seconds delay) {
        speaker.change([&](Mixer& mixer) { mixer.play(tune, set, delay); });
    };
    const auto music = [&](bool on) { speaker.change([on](Mixer& mixer) { mixer.setMusic(on); }); };
    const auto visibility = [&] { return window.visibility(); };
    const auto flash = [&] { window.flash(); };
    App app({Window::now, Window::clipboard(), play, music, system.dark, system.reducedMotion, visibility, flash,
             systemLanguages(g_getenv)},
            inbox, *folder, flags.server);
    const auto frame = [&](Size size) {
        inbox.deliver();
        app.frame(size);
        return !app.finished();
    };
    window.run({app.ui, frame, [&](KeyPress stroke) { app.press(stroke); }, [&] { app.quit(); }});
}

}  // namespace

}  // namespace noughts::desktop

int main(int argc, char** argv) {
    // GLib writes its help in the user's encoding. Numbers and dates stay as this program writes them.
    std::setlocale(LC_CTYPE, "");  // NOLINT(concurrency-mt-unsafe): there is no other thread yet.
    try {
        noughts::desktop::run(noughts::desktop::readFlags(argc, argv));
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "noughts-desktop: %s\n", error.what());
        return dynamic_cast<const std::invalid_argument*>(&error) != nullptr ? 2 : 1;
    }
}
