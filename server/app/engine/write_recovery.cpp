#include "server/app/engine/write_recovery.hpp"

#include <spdlog/spdlog.h>

namespace noughts::app {

void WriteRecovery::begin(const store::StoreError& reason) {
    metDamage_ = metDamage_ || reason.isDamage();
    spdlog::error(fmt::format(
        "cannot store: {}; changes are refused and clocks stand until the disk takes writes again", reason.what()));
    core_->writeFailed();
    core_.flush();
    onCoreLost_();
    core_.settings().writable = false;
    core_.restart();
    probeLater();
}

void WriteRecovery::probeLater() {
    probeTimer_.start(std::chrono::seconds(1), [this] {
        if (core_.isStopping()) return;
        core_.runOn(
            writer_.thread(), [writer = &writer_] { return writer->tryWriting(&store::Writer::probe).has_value(); },
            [this](bool refused) {
                if (refused || core_.isStopping()) return probeLater();
                spdlog::warn("the disk takes writes again; play goes on");
                core_.settings().writable = true;
                core_->writesWork(now());
            });
    });
}

}  // namespace noughts::app
