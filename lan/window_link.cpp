#include "lan/window_link.hpp"

#include <ranges>

namespace noughts::lan {

std::string windowSocketIn(int directory) {
    return "/proc/self/fd/" + std::to_string(directory) + '/' + kWindowSocket;
}

std::string asLine(const Bulletin& bulletin) {
    const Hosting& hosting = bulletin.hosting;
    std::string line = bulletin.address + (hosting.on ? "\ton\t" : "\toff\t") + hosting.name + '\t' + hosting.note;
    for (const auto& address : hosting.addresses) line += '\t' + address;
    return line + '\n';
}

std::optional<Bulletin> readBulletin(std::string_view line) {
    std::vector<std::string> fields;
    for (const auto field : std::views::split(line, '\t')) fields.emplace_back(field.begin(), field.end());
    if (fields.size() < 4) return std::nullopt;
    return Bulletin{fields[0],
                    {.on = fields[1] == "on",
                     .addresses = {fields.begin() + 4, fields.end()},
                     .name = fields[2],
                     .note = fields[3]}};
}

}  // namespace noughts::lan
