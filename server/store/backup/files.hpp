// Files that appear whole or not at all, and that survive a power cut. Failures are thrown as StoreError.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace noughts::store {

/// What becomes of a file that is in the way.
enum class Existing : std::uint8_t { Refuse, Replace };

/// A hidden, owner-only file beside its destination. It is removed unless it is published. If its process is killed,
/// the next draft in that directory removes it.
class Draft {
public:
    explicit Draft(const std::filesystem::path& destination);
    ~Draft();
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] int descriptor() const { return descriptor_; }

    void write(std::int64_t offset, std::string_view bytes) const;
    void sync() const;

    /// Syncs it and gives it its name.
    void publish(Existing existing);

private:
    std::filesystem::path destination_;
    std::filesystem::path path_;
    int descriptor_ = -1;
};

/// Removes the drafts that a killed process has left of files whose names start with `prefix`.
void removeDrafts(const std::filesystem::path& directory, std::string_view prefix);

void syncDirectory(const std::filesystem::path& directory);

/// When run as root, gives `made` to the owner of `database`, or to the owner of its directory if it is missing.
void giveToOwner(const std::filesystem::path& made, const std::filesystem::path& database);

/// Makes an empty file, if it is missing, for the owner of `database`.
void makeFileFor(const std::filesystem::path& file, const std::filesystem::path& database);

/// Makes the directory, if it is missing, for the owner of `database`.
void makeDirectoryFor(const std::filesystem::path& directory, const std::filesystem::path& database);

/// A moment as file names have it on any file system: 2026-03-01T093000Z.
[[nodiscard]] std::string stampOf(std::chrono::sys_seconds moment);
[[nodiscard]] std::optional<std::chrono::sys_seconds> momentOf(const std::string& stamp);

/// An unused path in `directory`: `prefix`, the stamp of now or of the next free second, and `suffix`.
[[nodiscard]] std::filesystem::path stampedPath(const std::filesystem::path& directory, std::string_view prefix,
                                                std::string_view suffix);

}  // namespace noughts::store
