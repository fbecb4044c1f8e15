#include "server/app/engine/database_writer.hpp"

#include <future>

#include "server/store/sqlite/long_read.hpp"

namespace noughts::app {

std::optional<store::StoreError> DatabaseWriter::tryWriting(const std::function<void(store::Writer&)>& write) {
    try {
        write(writer_);
        return std::nullopt;
    } catch (const store::StoreError& error) {
        if (!error.isDamage() && !error.isRefusedWrite()) throw;
        if (error.isDamage()) health_.foundDamage(error.what());
        return error;
    }
}

void DatabaseWriter::waitIfLogIsLong() {
    if (store::logSizeOf(database_) <= store::kUsualLogSize) return;
    const auto checkpoint =
        std::make_shared<std::packaged_task<void()>>([this] { tryWriting(&store::Writer::checkpoint); });
    auto done = checkpoint->get_future();
    thread_.submit([checkpoint] { (*checkpoint)(); });
    done.get();
}

void DatabaseWriter::nextPortion(CopyId copy, std::function<void(Portion)> take) {
    thread_.submit([this, copy, take = std::move(take)] { take(portionOf(copy)); });
}

void DatabaseWriter::endCopy(CopyId copy) {
    thread_.submit([this, copy] { copies_.erase(copy); });
}

store::PageSource DatabaseWriter::blockingCopy() {
    const CopyId copy = beginCopy();
    const std::shared_ptr<void> ending(nullptr, [this, copy](void*) { endCopy(copy); });
    return [this, copy, ending] {
        const auto promise = std::make_shared<std::promise<Portion>>();
        auto coming = promise->get_future();
        nextPortion(copy, [promise](Portion portion) { promise->set_value(std::move(portion)); });
        Portion portion = coming.get();
        if (!portion) throw store::StoreError(portion.error());
        return std::move(*portion);
    };
}

DatabaseWriter::Portion DatabaseWriter::portionOf(CopyId copy) {
    try {
        auto& made = copies_[copy];
        if (!made) made = writer_.beginCopy();
        return made->next();
    } catch (const std::exception& error) {
        return tl::unexpected(std::string(error.what()));
    }
}

}  // namespace noughts::app
