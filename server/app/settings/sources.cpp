#include "server/app/settings/sources.hpp"

#include <unistd.h>

#include <array>
#include <cctype>

#include <fmt/core.h>

#include "server/app/settings/file.hpp"
#include "server/app/settings/spelling.hpp"

namespace noughts::app {

namespace {

constexpr std::string_view kVariablePrefix = "NOUGHTS_";

std::string variableFor(std::string_view name) {
    std::string variable(kVariablePrefix);
    for (const unsigned char each : name) variable += each == '-' ? '_' : static_cast<char>(std::toupper(each));
    return variable;
}

struct Environment {
    Source settings;
    std::optional<std::filesystem::path> config;
    std::vector<std::string> warnings;
};

/// The clients and tests have NOUGHTS_ variables too, so a strange one is no error.
Environment readEnvironment() {
    Environment found;
    for (char** each = environ; *each != nullptr; ++each) {
        const std::string_view entry = *each;
        const std::string variable(entry.substr(0, entry.find('=')));
        if (!variable.starts_with(kVariablePrefix) || entry.size() == variable.size()) continue;
        const std::string value(entry.substr(variable.size() + 1));
        const std::string name = plainName(variable.substr(kVariablePrefix.size()));
        if (value.empty()) {
            checkMayBeEmpty(name, variable);
        } else if (const Setting* setting = settingNamed(name)) {
            found.settings.push_back({setting, value, variable});
        } else if (name == "config") {
            found.config = value;
        } else if (const auto meant = likeliest(name, proto::names("config")) ? "config" : settingLike(name)) {
            found.warnings.push_back(
                fmt::format("{} is no setting and is ignored; did you mean {}?", variable, variableFor(*meant)));
        }
    }
    return found;
}

/// The items of a list, which may also be written as in JSON or TOML.
std::vector<std::string_view> itemsOf(std::string_view list) {
    constexpr std::string_view kBetween = " \t,;\"'";
    if (list.starts_with('[') && list.ends_with(']') && !net::parseIp(list)) {
        list = list.substr(1, list.size() - 2);
    }
    std::vector<std::string_view> items;
    for (std::size_t end = 0, start = 0; (start = list.find_first_not_of(kBetween, end)) != std::string_view::npos;) {
        end = list.find_first_of(kBetween, start);
        items.push_back(list.substr(start, end - start));
    }
    return items;
}

void apply(const Given& given, Options& options) {
    const bool several = given.setting->kind == Setting::Kind::Words;
    for (const auto value : several ? itemsOf(given.value) : std::vector<std::string_view>{given.value}) {
        try {
            if (value.empty()) throw BadSetting("give a value");
            given.setting->apply(value, options);
        } catch (const BadSetting& fault) {
            if (given.setting->kind == Setting::Kind::Secret) {
                throw BadSetting(fmt::format("{} is not valid: {}", given.source, fault.what()));
            }
            throw BadSetting(fmt::format("{} cannot be {}: {}", given.source, inQuotes(value), fault.what()));
        }
    }
}

/// What a setting implies is fixed with it, so that nothing that an admin chose earlier opens a private server.
void noteFixed(const Given& given, core::Settings& settings) {
    const std::string_view name = given.setting->name;
    core::SettingSources& fixedBy = settings.fixedBy;
    const bool closes = name == "private" && settings.server.isPrivate;
    if (name == "name") fixedBy.name = given.source;
    if (name == "private") fixedBy.isPrivate = given.source;
    if (name == "guests" || closes) fixedBy.guests = given.source;
    if (name == "registration" || name == "invitation-code" || closes) fixedBy.registration = given.source;
}

void complete(Options& options) {
    options.core.server.version = NOUGHTS_VERSION;
    options.site.name = options.core.server.name;
    options.site.isPrivate = options.core.server.isPrivate;
    if (options.backupDir.empty()) options.backupDir = options.data / "backups";
    if (options.core.server.registration == proto::Registration::Code && options.core.invitationCode.empty()) {
        throw BadSetting("registration by code needs an invitation-code");
    }
    if (options.core.server.registration == proto::Registration::Open && !options.core.invitationCode.empty()) {
        throw BadSetting("open registration would not ask for the invitation-code; remove one of the two");
    }
    if (options.tlsCert.empty() != options.tlsKey.empty()) {
        throw BadSetting(options.tlsKey.empty() ? "tls-cert needs tls-key too" : "tls-key needs tls-cert too");
    }
}

/// The first source that has a setting gives all of it. What it overrides is still checked.
Options merged(std::span<const Source> sources) {
    Options options;
    for (const Setting& setting : settingTable()) {
        const Given* last = nullptr;
        for (const Source& source : sources) {
            const bool overridden = last != nullptr;
            for (const Given& given : source) {
                if (given.setting != &setting) continue;
                Options unused;
                const bool counts = !overridden && setting.kind == Setting::Kind::Words;
                apply(given, counts ? options : unused);
                if (!overridden) last = &given;
            }
        }
        if (last == nullptr || setting.kind == Setting::Kind::Words) continue;
        apply(*last, options);
        noteFixed(*last, options.core);
    }
    complete(options);
    return options;
}

}  // namespace

Options optionsFrom(const Source& flags, std::optional<std::filesystem::path> config) {
    Environment environment = readEnvironment();
    if (!config) config = environment.config;
    Options options = merged(std::array{flags, environment.settings, config ? readSettingsFile(*config) : Source()});
    options.warnings = std::move(environment.warnings);
    return options;
}

Options optionsFromFlags(const Source& flags) {
    return merged({&flags, 1});
}

}  // namespace noughts::app
