#include "server/app/database_id.hpp"

#include <fmt/core.h>

#include "server/core/secrets.hpp"
#include "server/store/rows.hpp"

namespace noughts::app {

std::string databaseIdOf(const std::filesystem::path& file) {
    store::Database database(file, store::Access::ReadOnly);
    const core::Digest key = store::readGameIdKey(database);
    return fmt::format("{:08x}{:08x}", core::secretNumber(key, "database id 1"),
                       core::secretNumber(key, "database id 2"));
}

}  // namespace noughts::app
