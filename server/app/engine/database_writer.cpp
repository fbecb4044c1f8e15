#include "server/app/copier.hpp"

#include <future>

namespace noughts::app {

void Copier::next(Id copy, std::function<void(Portion)> take) {
    writing_->submit([this, copy, take = std::move(take)] { take(portionOf(copy)); });
}

void Copier::end(Id copy) {
    writing_->submit([this, copy] { copies_.erase(copy); });
}

store::PageSource Copier::source() {
    const Id copy = begin();
    const std::shared_ptr<void> ending(nullptr, [this, copy](void*) { end(copy); });
    return [this, copy, ending] {
        const auto promise = std::make_shared<std::promise<Portion>>();
        auto coming = promise->get_future();
        next(copy, [promise](Portion portion) { promise->set_value(std::move(portion)); });
        Portion portion = coming.get();
        if (!portion) throw store::StoreError(portion.error());
        return std::move(*portion);
    };
}

Copier::Portion Copier::portionOf(Id copy) {
    try {
        auto& made = copies_[copy];
        if (!made) made = writer_->beginCopy();
        return made->next();
    } catch (const std::exception& error) {
        return tl::unexpected(std::string(error.what()));
    }
}

}  // namespace noughts::app
