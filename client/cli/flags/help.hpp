// How --help is laid out.
#pragma once

#include <string>

#include <CLI/CLI.hpp>

namespace noughts::cli {

/// CLI11's layout, without the lists of excluded options, which would bury the rest.
class Help : public CLI::Formatter {
public:
    Help() { column_width(32); }

    std::string make_option_opts(const CLI::Option* option) const override {
        return option->get_type_size() == 0 || option->get_type_name().empty() ? "" : ' ' + option->get_type_name();
    }

    std::string make_option_desc(const CLI::Option* option) const override {
        const std::string variable = option->get_envname();
        return option->get_description() + (variable.empty() ? "" : " [$" + variable + ']');
    }
};

}  // namespace noughts::cli
