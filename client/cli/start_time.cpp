#include "client/cli/start_time.hpp"

#include <map>
#include <regex>

#include "proto/tournaments/tournament.hpp"

namespace noughts::cli {

Result<proto::Timestamp, std::string> parseStartTime(const std::string& text) {
    using std::chrono::hours, std::chrono::minutes, std::chrono::seconds;
    const std::regex form(R"((\d{4})-(\d\d)-(\d\d)[T ]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d))? ?)"
                          R"((?:Z|UTC|([-+])(0\d|1[0-4])(?::?([0-5]\d))?))",
                          std::regex::icase);
    std::smatch parts;
    if (!std::regex_match(text, parts, form))
        return tl::unexpected<std::string>(
            "Give a date, a time and a zone, such as 2027-03-05T18:00+01:00 or 2027-03-05T17:00Z.");
    const auto number = [&](std::size_t part) { return parts[part].matched ? std::stoi(parts[part]) : 0; };
    const auto date = std::chrono::year(number(1)) / number(2) / number(3);
    if (!date.ok())
        return tl::unexpected<std::string>("There is no such day. Give the year, the month and then the day.");
    const minutes zone = (hours(number(8)) + minutes(number(9))) * (parts[7] == "-" ? -1 : 1);
    return std::chrono::sys_days(date) + hours(number(4)) + minutes(number(5)) + seconds(number(6)) - zone;
}

Result<int, std::string> parseStartDelay(const std::string& text) {
    const std::map<std::string, std::int64_t> units{{"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86'400}};
    std::smatch parts;
    if (std::regex_match(text, parts, std::regex(R"((\d{1,7}) ?(s|m|min|h|d))"))) {
        const std::int64_t seconds = std::stoi(parts[1]) * units.at(parts[2]);
        if (seconds > 0 && seconds <= proto::kSecondsToAStart.max) return static_cast<int>(seconds);
    }
    return tl::unexpected<std::string>("Give a whole number and its unit, such as 90s, 45m, 2h or 3d, up to 31d.");
}

}  // namespace noughts::cli
