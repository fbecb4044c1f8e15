#pragma once

#include <filesystem>

namespace noughts::store {

/// The directory that holds the database. It is made if need be, and locked for as long as this object lives, because
/// two writers would damage the data.
class DataDirectory {
public:
    /// Throws StoreError if it cannot be made or is in use.
    explicit DataDirectory(std::filesystem::path path);
    ~DataDirectory();
    DataDirectory(const DataDirectory&) = delete;
    DataDirectory& operator=(const DataDirectory&) = delete;

    [[nodiscard]] std::filesystem::path databaseFile() const { return path_ / "noughts.db"; }

private:
    std::filesystem::path path_;
    int descriptor_ = -1;
};

}  // namespace noughts::store
