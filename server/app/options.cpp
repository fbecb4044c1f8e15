#include "server/app/options.hpp"

#include <iostream>
#include <map>

#include <CLI/CLI.hpp>

#include "server/app/settings/sources.hpp"
#include "server/app/settings/spelling.hpp"

namespace noughts::app {

namespace {

/// CLI11 only collects the flags' text: its own order of sources and its config files are not ours.
class CommandLine {
public:
    CommandLine() {
        app_.allow_extras();
        app_.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
        app_.set_version_flag("--version", "noughts-server " NOUGHTS_VERSION);
        config_ = app_.add_option("--config")->description("A file of key = value lines")->type_name("FILE");
        for (const Setting& setting : settingTable()) add(setting);
        app_.add_option("--web-dir", webDir_, "Serves the browser client from what client/web/build.mjs wrote here")
            ->type_name("DIR");
        app_.add_flag("--for-desktop", forWindows_,
                      "As the desktop runs it: on a free port of loopback, until its last window has gone")
            ->excludes("--lan", "--listen", "--config");
        app_.footer(
            "Each setting is a flag (--log-level), a variable (NOUGHTS_LOG_LEVEL) or a line of the config file\n"
            "(log-level = warn), and the first of these wins. A switch is turned off as --no-guests or guests = "
            "off.\n\n"
            "Commands, each with its own --help: backup, restore, check, admin, export, import");
    }

    /// Throws BadSetting.
    Result<Options, int> parse(int argc, const char* const* argv) {
        refuseEmptyValues({argv, argv + argc});
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& answered) {
            return tl::unexpected(app_.exit(answered));
        } catch (const CLI::ParseError& error) {
            throw BadSetting(error.what() + std::string(" (see --help)"));
        }
        if (const auto extras = app_.remaining(); !extras.empty()) refuse(extras.front());

        const auto config = config_->empty() ? std::nullopt : std::optional(config_->results().back());
        // What someone has set for a server of their own is not meant for the desktop's.
        Options options = forWindows_ ? optionsFromFlags(flags()) : optionsFrom(flags(), config);
        options.webDir = webDir_;
        options.forWindows = forWindows_;
        options.core.reachable = !forWindows_;
        if (forWindows_) options.port = 0;
        return options;
    }

private:
    void add(const Setting& setting) {
        const std::string name(setting.name);
        auto* option = app_.add_option("--" + name)->description(std::string(setting.help));
        option->type_name(std::string(setting.placeholder))->take_all();
        settings_[option] = &setting;
        if (setting.kind == Setting::Kind::Words) option->allow_extra_args();
        if (setting.kind != Setting::Kind::Switch) return;
        option->expected(0, 1);
        settings_[app_.add_flag("--no-" + name)->disable_flag_override()->group("")] = &setting;
    }

    /// CLI11 would read `--guests=$UNSET` as the bare switch, and give `--invitation-code=` the next argument.
    static void refuseEmptyValues(const std::vector<std::string>& arguments) {
        for (std::size_t index = 1; index < arguments.size(); ++index) {
            const std::string& argument = arguments[index];
            if (!argument.starts_with("--")) continue;
            const auto sign = argument.find('=');
            const bool isEmpty = sign == std::string::npos
                                     ? index + 1 < arguments.size() && arguments[index + 1].empty()
                                     : sign + 1 == argument.size();
            if (isEmpty)
                throw BadSetting(inQuotes(argument.substr(0, sign)) + " is empty; give it a value, or remove it");
        }
    }

    [[noreturn]] static void refuse(const std::string& argument) {
        if (!argument.starts_with('-')) throw BadSetting(inQuotes(argument) + " is no command or flag (see --help)");
        const std::string flag = argument.substr(0, argument.find('='));
        const std::string dashes = flag.starts_with("--no-") ? "--no-" : "--";
        const std::string name = plainName(flag.substr(flag.starts_with(dashes) ? dashes.size() : 1));
        auto meant = settingLike(name);
        if (!meant) meant = likeliest(name, proto::names("config", "version", "help"));
        throw BadSetting("there is no flag " + inQuotes(flag) +
                         (meant ? "; did you mean " + dashes + std::string(*meant) + '?' : " (see --help)"));
    }

    [[nodiscard]] Source flags() const {
        Source source;
        std::map<const CLI::Option*, std::size_t> taken;
        for (const CLI::Option* option : app_.parse_order()) {
            const auto found = settings_.find(option);
            if (found == settings_.end()) continue;
            Given given{found->second, option->results().at(taken[option]++), option->get_name(false, false)};
            if (given.value.starts_with("--")) {
                throw BadSetting(given.source + " needs a value before " + inQuotes(given.value));
            }
            if (option->get_group().empty()) given.value = "off";
            if (given.setting->kind == Setting::Kind::Switch && given.value.empty()) given.value = "on";
            source.push_back(std::move(given));
        }
        return source;
    }

    CLI::App app_{"Serves Noughts: the games, the browser client and the API.", "noughts-server"};
    std::map<const CLI::Option*, const Setting*> settings_;
    CLI::Option* config_ = nullptr;
    std::string webDir_;
    bool forWindows_ = false;
};

}  // namespace

Result<Options, int> parseOptions(int argc, const char* const* argv) {
    try {
        return CommandLine().parse(argc, argv);
    } catch (const BadSetting& fault) {
        std::cerr << "noughts-server: " << fault.what() << '\n';
        return tl::unexpected(2);
    }
}

}  // namespace noughts::app
