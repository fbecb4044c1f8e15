// Where a command's results go. Whatever fails is thrown as std::runtime_error.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "server/store/backup/files.hpp"

namespace noughts::ops {

/// Standard output, or an owner-only file that appears once it is finished.
class Output {
public:
    /// An empty path, or "-", is standard output.
    explicit Output(const std::filesystem::path& file = {}, store::Existing existing = store::Existing::Refuse);

    [[nodiscard]] bool isFile() const { return draft_.has_value(); }
    void write(std::string_view text) const;

    /// After this, all that was written is on its disk.
    void finish();

private:
    std::filesystem::path file_;
    store::Existing existing_;
    std::optional<store::Draft> draft_;
};

/// Throws if something is in the way of `file`. A database that has its log beside it is never replaced.
void checkMayWrite(const std::filesystem::path& file, store::Existing existing);

/// A printable line on standard output.
void say(std::string_view line);

/// A printable line on standard error, where it stays out of a result that is piped on.
void remark(std::string_view line);

}  // namespace noughts::ops
