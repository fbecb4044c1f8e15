// The file that keeps what the desktop remembers.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "client/desktop/local/remembered.hpp"

namespace noughts::desktop::local {

/// `desktop.json` in the data folder, which only its owner can read. A damaged one is kept under another name.
class StateStore {
public:
    /// Called on a thread of this object's: once the file has been read, and after each change. `problem` is empty, or
    /// a sentence to show; changes that could not be written still hold in this window. It is never called once the
    /// destructor has returned, and must not destroy this object.
    using Listener = std::function<void(const Remembered& now, const std::string& problem)>;

    /// Runs on that thread too, perhaps more than once, so it captures by value.
    using Change = std::function<void(Remembered&)>;

    /// `folder` is dataFolder().
    StateStore(const std::filesystem::path& folder, Listener listener);

    /// Waits until the changes so far are written. Nothing else waits.
    ~StateStore();
    StateStore(const StateStore&) = delete;
    StateStore& operator=(const StateStore&) = delete;

    /// Applies `change` to what the file holds by then, so that two windows keep each other's changes.
    /// One that does nothing fetches those of other windows.
    void change(Change change);

private:
    class Writer;
    std::unique_ptr<Writer> writer_;
};

}  // namespace noughts::desktop::local
