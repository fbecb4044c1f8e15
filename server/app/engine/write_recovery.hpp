#pragma once

#include "server/app/engine/core_loop.hpp"
#include "server/app/engine/database_writer.hpp"

namespace noughts::app {

/// After a failed write, memory is ahead of the disk. This rebuilds the core from the disk, and has it refuse changes
/// until a probe write succeeds.
class WriteRecovery {
public:
    /// `onCoreLost` is called once the old core has given its last answers.
    WriteRecovery(net::EventLoop& loop, CoreLoop& core, DatabaseWriter& writer, std::function<void()> onCoreLost)
        : core_(core), writer_(writer), onCoreLost_(std::move(onCoreLost)), probeTimer_(loop) {}

    void begin(const store::StoreError& reason);

    /// Whether any write has failed for damage to the database.
    [[nodiscard]] bool hasMetDamage() const { return metDamage_; }

private:
    void probeLater();

    CoreLoop& core_;
    DatabaseWriter& writer_;
    std::function<void()> onCoreLost_;
    net::Timer probeTimer_;
    bool metDamage_ = false;
};

}  // namespace noughts::app
