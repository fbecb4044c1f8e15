// Tells the operator which limits are reached, in a bounded number of lines.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "server/core/runtime/basics.hpp"

namespace noughts::core {

/// A limit as the log names it. Both texts are literals.
struct LimitName {
    std::string_view what;
    std::string_view setting = "none";  ///< The one that raises it.
};

class LimitLog {
public:
    using Write = std::function<void(std::string line)>;

    explicit LimitLog(Write write) : write_(std::move(write)) {}

    /// Writes a line once an hour for each limit and address, and for each limit's first ten addresses only.
    void reached(LimitName limit, const std::string& address, Instant now);

private:
    Write write_;
    Instant hourEnds_ = Instant::min();
    std::map<std::string_view, std::set<std::string>> logged_;
};

}  // namespace noughts::core
