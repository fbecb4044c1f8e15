// Copying a database while it is written, with no read that lasts.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// A portion of a copy. A page may come again in a later portion, which then counts.
struct Pages {
    std::int64_t fileSize = 0;  ///< Of the whole database, by now.
    std::int64_t pageSize = 0;
    bool last = false;
    std::vector<std::int64_t> offsets;
    std::string bytes;  ///< One page for each offset.
};

/// Gives the next portion, or throws.
using PageSource = std::function<Pages()>;

/// SQLite's online backup from the writing connection, on that connection's thread. It only fills memory, so however
/// slow the copy's disk is, no commit waits for it. The portions add up to the database as it is at the last one.
class LiveCopy {
public:
    explicit LiveCopy(Database& source);
    ~LiveCopy();
    LiveCopy(const LiveCopy&) = delete;
    LiveCopy& operator=(const LiveCopy&) = delete;

    /// Some more pages, and those that have changed since they were given. To be called between transactions.
    [[nodiscard]] Pages next();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace noughts::store
