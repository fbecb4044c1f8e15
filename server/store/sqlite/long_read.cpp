#include "server/store/sqlite/long_read.hpp"

namespace noughts::store {

std::uintmax_t sizeOrZero(const std::filesystem::path& file) {
    std::error_code missing;
    const auto size = std::filesystem::file_size(file, missing);
    return missing ? 0 : size;
}

std::uintmax_t logSizeOf(const std::filesystem::path& database) {
    return sizeOrZero(database.string() + "-wal");
}

void runLongRead(const std::filesystem::path& file, const std::function<bool()>& cancelled,
                 const std::function<void(Database&)>& read) {
    const std::uintmax_t longestLog = logSizeOf(file) + (kUsualLogSize / 2);
    const char* stopped = nullptr;
    std::function<bool()> mustStop = [&] {
        if (cancelled && cancelled()) stopped = "it was interrupted";
        if (logSizeOf(file) > longestLog) stopped = "a server is now writing to it; run the command again";
        return stopped != nullptr;
    };
    Database database(file, Access::ReadOnly);
    database.stopWhen(mustStop);
    try {
        read(database);
    } catch (const StoreError&) {
        if (stopped != nullptr) throw StoreError(stopped);
        throw;
    }
}

}  // namespace noughts::store
