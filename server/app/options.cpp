#include "server/app/options.hpp"

#include <charconv>

#include <CLI/CLI.hpp>

#include "server/net/site.hpp"

namespace noughts::app {

namespace {

/// Takes HOST:PORT, [IPV6]:PORT, a port alone, and an address pasted from a browser.
void readListen(std::string_view text, Options& options) {
    if (text.starts_with("http://")) text.remove_prefix(std::string_view("http://").size());
    if (text.ends_with('/')) text.remove_suffix(1);
    const auto colon = text.rfind(':');
    const auto port = colon == std::string_view::npos ? text : text.substr(colon + 1);
    const auto [end, error] = std::from_chars(port.data(), port.data() + port.size(), options.port);
    if (error != std::errc{} || end != port.data() + port.size() || colon == 0) {
        throw CLI::ValidationError("--listen", "give HOST:PORT with a port from 0 to 65535, such as 0.0.0.0:8080");
    }
    if (colon == std::string_view::npos) return;
    auto host = text.substr(0, colon);
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    options.host = host;
}

void readOrigins(const std::vector<std::string>& addresses, Options& options) {
    for (const auto& address : addresses) {
        const auto origin = net::normalOrigin(address);
        if (!origin) throw CLI::ValidationError("--allow-origin", "give an address such as https://games.example");
        options.allowedOrigins.push_back(*origin);
    }
}

}  // namespace

Result<Options, int> parseOptions(int argc, const char* const* argv) {
    Options options;
    CLI::App app("Serves Noughts: the games, the browser client and the API.", "noughts-server");
    app.failure_message([](const CLI::App*, const CLI::Error& error) {
        return std::string("noughts-server: ") + error.what() + " (see --help)\n";
    });
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);

    // Options take effect in this order, so --listen refines what --lan sets.
    auto* lan = app.add_flag_callback(
        "--lan",
        [&] {
            options.lan = true;
            options.host = "0.0.0.0";
        },
        "Lets devices on this network in, prints a QR code for phones, and shows up in nearby desktops");
    auto* forWindows = app.add_flag_callback(
        "--for-desktop",
        [&] {
            options.forWindows = true;
            options.port = 0;
        },
        "As the desktop runs it: on a free port of loopback, until its last window has gone");
    auto* listen = app.add_option_function<std::string>(
                          "--listen", [&](const std::string& text) { readListen(text, options); },
                          "Where to listen: 127.0.0.1:8080 unless given. Host 0.0.0.0 lets other machines in; port 0 "
                          "picks a free one")
                       ->type_name("HOST:PORT");
    forWindows->excludes(lan, listen);
    app.add_option_function<std::string>(
           "--data", [&](const std::string& path) { options.data = path; },
           "The directory of the database: ./data unless given")
        ->type_name("DIR");
    app.add_option_function<std::vector<std::string>>(
           "--allow-origin", [&](const std::vector<std::string>& addresses) { readOrigins(addresses, options); },
           "Lets pages of another site use the WebSocket; may be repeated")
        ->type_name("https://HOST")
        ->take_all();
    app.add_option("--log-level", options.logLevel, "info unless given; debug adds every move")
        ->transform(CLI::IsMember({"debug", "info", "warn", "error"}, CLI::ignore_case));
    app.add_flag_callback(
        "--no-house-bots", [&] { options.houseBots = false; },
        "The server's own bots take no games from the queue or by challenge");
    app.add_flag_callback(
        "--no-rate-limits", [&] { options.rateLimits = false; },
        "Lifts the limits on rates and on connections per address, for tests and benchmarks");
    app.add_option_function<std::string>(
           "--web-dir", [&](const std::string& path) { options.webDir = path; },
           "Serves the browser client from what client/web/build.mjs wrote here, in place of the built-in one")
        ->type_name("DIR");

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return tl::unexpected(app.exit(error) == 0 ? 0 : 2);
    }
    return options;
}

}  // namespace noughts::app
