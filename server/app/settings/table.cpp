#include "server/app/settings/table.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "server/app/settings/spelling.hpp"
#include "server/app/settings/values.hpp"

namespace noughts::app {

namespace {

using enum Setting::Kind;
using Value = std::string_view;

constexpr std::array kSettings{
    Setting{"lan", Switch, "",
            "Lets devices on this network in, prints a QR code for phones, and shows up in nearby desktops",
            [](Value value, Options& to) {
                to.lan = readSwitch(value);
                if (to.lan) to.host = "0.0.0.0";
            }},
    Setting{
        "listen", Word, "HOST:PORT",
        "Where to listen: 127.0.0.1:8080 unless given. Host 0.0.0.0 lets other machines in; port 0 picks a free one",
        readListen},
    Setting{"data", Path, "DIR", "The directory of the database: ./data unless given",
            [](Value value, Options& to) { to.data = value; }},
    Setting{"name", Text, "TEXT", "What the server is called: Noughts unless given",
            [](Value value, Options& to) { to.core.server.name = readLine(value, core::kLongestServerName); }},
    Setting{"public-url", Word, "URL", "The address at which players reach the server, for links and QR codes",
            readPublicUrl},
    Setting{"private", Switch, "", "Leaderboards, profiles and games need a sign-in, and strangers cannot sign up",
            [](Value value, Options& to) {
                to.core.server.isPrivate = readSwitch(value);
                to.core.server.guests = !to.core.server.isPrivate;
                if (to.core.server.isPrivate) to.core.server.registration = proto::Registration::Closed;
            }},
    Setting{"invitation-code", Text, "TEXT", "What signing up asks for; with it, registration is by code unless given",
            [](Value value, Options& to) {
                to.core.invitationCode = readLine(value, core::kLongestInvitationCode);
                to.core.server.registration = proto::Registration::Code;
            }},
    Setting{"registration", Word, "open|code|closed",
            "Who may sign up: open, unless the server is private or has a code",
            [](Value value, Options& to) {
                to.core.server.registration =
                    static_cast<proto::Registration>(readChoice(value, proto::kNames<proto::Registration>));
            }},
    Setting{"guests", Switch, "", "People may play without an account: on, unless the server is private",
            [](Value value, Options& to) { to.core.server.guests = readSwitch(value); }},
    Setting{"house-bots", Switch, "", "The server's own bots take games from the queue and by challenge: on",
            [](Value value, Options& to) { to.core.houseBots = readSwitch(value); }},
    Setting{"push", Switch, "", "Players may have notifications sent through their browser's push service: on",
            [](Value value, Options& to) { to.core.push.isOn = readSwitch(value); }},
    Setting{"push-service", Words, "HOST[:PORT]",
            "A push service to allow in place of the browsers' own; may be repeated",
            [](Value value, Options& to) { to.core.push.services.push_back(readPushService(value)); }},
    Setting{"rate-limits", Switch, "", "Limits on rates and on connections per address: on; off is for tests",
            [](Value value, Options& to) { to.core.rateLimits = readSwitch(value); }},
    Setting{"rate-scale", Word, "1..100", "Multiplies the rates of an address, for a school or an office behind one",
            [](Value value, Options& to) { to.core.rateScale = readNumber(value, 1, 100); }},
    Setting{"max-connections", Word, "N", "The most connections at once: 100000, or as many as descriptors allow",
            [](Value value, Options& to) { to.maxConnections = readNumber(value, 1, 1'000'000); }},
    Setting{"max-connections-per-address", Word, "N", "The most connections from one address: 5000 unless given",
            [](Value value, Options& to) { to.maxConnectionsPerAddress = readNumber(value, 1, 1'000'000); }},
    Setting{"allow-host", Words, "NAME", "A further name that the server answers to over plain HTTP; may be repeated",
            [](Value value, Options& to) { to.allowedHosts.push_back(readHostName(value)); }},
    Setting{"allow-origin", Words, "https://HOST", "Lets pages of another site use the WebSocket; may be repeated",
            [](Value value, Options& to) { to.site.allowedOrigins.push_back(readOrigin(value)); }},
    Setting{"trusted-proxy", Words, "ADDRESS[/BITS]", "A proxy whose forwarded addresses are believed; may be repeated",
            [](Value value, Options& to) { to.trustedProxies.push_back(readNetwork(value)); }},
    Setting{"path-prefix", Word, "/PATH", "The path below which the site lives: that of --public-url unless given",
            readPathPrefix},
    Setting{"tls-cert", Path, "FILE", "Serves https with this PEM certificate chain, which SIGHUP reads again",
            [](Value value, Options& to) { to.tlsCert = value; }},
    Setting{"tls-key", Path, "FILE", "The certificate's PEM private key",
            [](Value value, Options& to) { to.tlsKey = value; }},
    Setting{"metrics-from", Words, "ADDRESS[/BITS]", "Who besides this computer may read /metrics; may be repeated",
            [](Value value, Options& to) { to.site.metricsFrom.push_back(readNetwork(value)); }},
    Setting{"nats", Secret, "URL",
            "Joins a cluster through this NATS server: as a gateway, or with --postgres as a node", readNatsUrls},
    Setting{"postgres", Secret, "URL", "The PostgreSQL database in which a cluster's nodes keep their log",
            readPostgresUrl},
    Setting{"log-level", Word, "debug|info|warn|error", "info unless given; debug adds every move",
            [](Value value, Options& to) {
                constexpr auto kLevels = proto::names("debug", "info", "warn", "error");
                to.logLevel = kLevels[readChoice(plainName(value) == "warning" ? "warn" : value, kLevels)];
                to.core.logMoves = to.logLevel == "debug";
            }},
    Setting{"log-format", Word, "text|json", "text unless given",
            [](Value value, Options& to) { to.jsonLog = readChoice(value, proto::names("text", "json")) == 1; }},
    Setting{"backup-every", Word, "HOURS", "The time between backups: 24 unless given; 0 for none",
            [](Value value, Options& to) { to.backupEvery = readHours(value); }},
    Setting{"backup-keep", Word, "N", "How many scheduled backups are kept: 7 unless given",
            [](Value value, Options& to) { to.backupKeep = readNumber(value, 1, 10'000); }},
    Setting{"backup-dir", Path, "DIR", "Where backups go: backups in the data directory unless given",
            [](Value value, Options& to) { to.backupDir = value; }},
};

}  // namespace

std::span<const Setting> settingTable() {
    return kSettings;
}

const Setting* settingNamed(std::string_view name) {
    const auto* found = std::ranges::find(kSettings, name, &Setting::name);
    return found == kSettings.end() ? nullptr : found;
}

std::optional<std::string_view> settingLike(std::string_view name) {
    if (name == "port" || name == "host" || name == "bind") return "listen";
    std::array<std::string_view, kSettings.size()> names;
    std::ranges::transform(kSettings, names.begin(), &Setting::name);
    return likeliest(name, names);
}

void checkMayBeEmpty(std::string_view name, std::string_view source) {
    constexpr auto kGuarding = proto::names("config", "data", "backup-dir", "private", "invitation-code",
                                            "registration", "guests", "tls-cert", "tls-key", "nats", "postgres");
    if (std::ranges::count(kGuarding, name) > 0) {
        throw BadSetting(std::string(source) + " is empty; give it a value, or remove it");
    }
}

std::string plainName(std::string_view typed) {
    std::string name(typed);
    std::ranges::transform(name, name.begin(),
                           [](unsigned char each) { return each == '_' || each == ' ' ? '-' : std::tolower(each); });
    return name;
}

}  // namespace noughts::app
