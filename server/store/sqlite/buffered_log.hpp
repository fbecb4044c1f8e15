#pragma once

#include <memory>
#include <string>

struct sqlite3_vfs;  // NOLINT(readability-identifier-naming)

namespace noughts::store {

/// SQLite writes each page of its log with two system calls. This layer over the default VFS gathers a commit's pages,
/// and writes them when they are synced. So its connection must sync every commit, before which no reader sees it.
class GatheringVfs {
public:
    GatheringVfs();
    ~GatheringVfs();
    GatheringVfs(const GatheringVfs&) = delete;
    GatheringVfs& operator=(const GatheringVfs&) = delete;

    [[nodiscard]] const char* name() const { return name_.c_str(); }

private:
    struct Layer;

    std::string name_;
    std::unique_ptr<Layer> layer_;
};

}  // namespace noughts::store
