// Class lists on their way to the reader. A list is larger than a request may be, so it comes in pieces.
#pragma once

#include <memory>
#include <string>

#include "server/core/accounts/records.hpp"
#include "server/core/runtime/connections.hpp"

namespace noughts::core {

struct SentList {
    AccountId sender{};  ///< The next to sign in on the connection must not read it.
    int pieces = 0;
    std::string text;
};

/// Each is dropped when it is read, or when its connection closes.
struct SentLists : PerConnection<std::unique_ptr<SentList>> {
    using SlotTable::SlotTable;
};

}  // namespace noughts::core
