#include "server/core/gate.hpp"

#include <utility>

namespace noughts::core {

namespace {

constexpr std::size_t kSpareOutputs = 1024;

/// A request without an id gets no `ok`, but its place is kept in case the write fails.
bool isSilent(const Output& output) {
    const auto* answering = std::get_if<Answering>(&output);
    if (answering == nullptr) return std::holds_alternative<std::monostate>(output);
    return answering->reply.id.json.empty() && !answering->reply.answer.is<proto::Error>();
}

}  // namespace

BatchNumber Gate::store(Record&& record) {
    if (gathering_.empty()) firstWaitingForGathering_ = stepStart_;
    gathering_.push_back(std::move(record));
    return lastCommitted_ + (firstWaitingForSync_ ? 2 : 1);
}

Output& Gate::keepPlace() {
    if (spares_.empty()) return *queue_.emplace_back(std::make_unique<Output>());
    queue_.push_back(std::move(spares_.back()));
    spares_.pop_back();
    return *queue_.back();
}

std::vector<Record> Gate::takeBatch() {
    if (firstWaitingForSync_ || gathering_.empty()) return {};
    firstWaitingForSync_ = firstWaitingForGathering_;
    auto batch = std::exchange(gathering_, {});
    gathering_.reserve(batch.size());
    return batch;
}

void Gate::committed() {
    firstWaitingForSync_.reset();
    ++lastCommitted_;
}

void Gate::failed(const proto::Error& error) {
    for (auto index = firstHeld() - front_; index < queue_.size(); ++index) {
        if (auto* answering = std::get_if<Answering>(queue_[index].get())) {
            answering->reply.answer = error;
        } else {
            *queue_[index] = std::monostate{};
        }
    }
    gathering_.clear();
    firstWaitingForSync_.reset();
}

std::uint64_t Gate::firstHeld() const {
    if (firstWaitingForSync_) return *firstWaitingForSync_;
    return gathering_.empty() ? end() : firstWaitingForGathering_;
}

const Output* Gate::peek() {
    for (const auto limit = firstHeld(); front_ < limit; pop()) {
        if (!isSilent(*queue_.front())) return queue_.front().get();
    }
    return nullptr;
}

void Gate::pop() {
    *queue_.front() = std::monostate{};
    if (spares_.size() < kSpareOutputs) spares_.push_back(std::move(queue_.front()));
    queue_.pop_front();
    ++front_;
}

}  // namespace noughts::core
