#include "server/core/runtime/runtime.hpp"

namespace noughts::core {

Runtime::Runtime(const Settings& settings, std::vector<Day> daysRun, Now start)
    : throttle(connections, settings.rateScale,
               [this](std::string line) { gate.send(LogLine{.text = std::move(line), .warning = true}); }),
      random(settings.seed),
      settings_(settings),
      now_(start),
      calendar_(std::move(daysRun)) {}

void Runtime::tell(const Connection& connection, proto::Event&& event) {
    gate.send(SendEvent{{connection.id}, std::move(event)});
}

void Runtime::tell(std::span<const Connection* const> recipients, proto::Event&& event) {
    SendEvent output{.event = std::move(event)};
    for (const Connection* connection : recipients) output.to.push_back(connection->id);
    gate.send(std::move(output));
}

void Runtime::log(std::string line) {
    gate.send(LogLine{std::move(line)});
}

void Runtime::noteDayRun() {
    if (isPlaying() && calendar_.note(today())) gate.store(DayRow{today()});
}

}  // namespace noughts::core
