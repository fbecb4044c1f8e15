#pragma once

#include <memory>
#include <string>

struct sqlite3_vfs;  // NOLINT(readability-identifier-naming)

namespace noughts::store {

/// SQLite writes each page of its write-ahead log with two system calls. This layer over its default file system (VFS)
/// buffers a commit's pages until they are synced. Its connection must therefore sync every commit: otherwise readers
/// would look for pages that are still in the buffer.
class BufferedLogVfs {
public:
    BufferedLogVfs();
    ~BufferedLogVfs();
    BufferedLogVfs(const BufferedLogVfs&) = delete;
    BufferedLogVfs& operator=(const BufferedLogVfs&) = delete;

    [[nodiscard]] const char* name() const { return name_.c_str(); }

private:
    struct Layer;

    std::string name_;
    std::unique_ptr<Layer> layer_;
};

}  // namespace noughts::store
