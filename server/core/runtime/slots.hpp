// Lets each feature keep its own data about a connection or an account, and reach it without a hash lookup.
#pragma once

#include <deque>
#include <functional>
#include <vector>

namespace noughts::core {

/// Gives each `Owner` in memory a small number, its `slot`, which is used again when that one has left.
template <class Owner>
class Slots {
public:
    [[nodiscard]] std::size_t take() {
        if (free_.empty()) giveBack(count_++);
        const std::size_t slot = free_.back();
        free_.pop_back();
        return slot;
    }

    /// Clears the slot in every table.
    void giveBack(std::size_t slot) {
        for (const auto& clear : clearers_) clear(slot);
        free_.push_back(slot);
    }

private:
    template <class, class>
    friend class SlotTable;

    std::vector<std::function<void(std::size_t)>> clearers_;
    std::vector<std::size_t> free_;
    std::size_t count_ = 0;
};

/// One `Value` for each `Owner` in memory. It starts empty, never moves, and is cleared when its owner leaves.
template <class Owner, class Value>
class SlotTable {
public:
    /// No slot may have been taken yet.
    explicit SlotTable(Slots<Owner>& slots) {
        slots.clearers_.emplace_back([this](std::size_t slot) {
            (slot == values_.size() ? values_.emplace_back() : values_.at(slot)) = Value();
        });
    }
    SlotTable(const SlotTable&) = delete;
    SlotTable& operator=(const SlotTable&) = delete;

    Value& operator[](const Owner& owner) { return values_[owner.slot]; }
    const Value& operator[](const Owner& owner) const { return values_[owner.slot]; }

private:
    std::deque<Value> values_;
};

}  // namespace noughts::core
