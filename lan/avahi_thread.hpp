// Staying connected to Avahi, whose calls can each block for many seconds.
#pragma once

#include <functional>
#include <memory>

struct AvahiClient;

namespace noughts::lan {

inline constexpr const char* kServiceType = "_noughts._tcp";

/// Runs a task on a thread of its own, across the starts and stops of Avahi and D-Bus.
class AvahiThread {
    class Shared;

public:
    /// Only that thread calls it. It may outlive the AvahiThread, so it reaches its owner through report() alone.
    class Task {
    public:
        virtual ~Task() = default;

        /// Avahi is ready. False to have the connection made anew a little later.
        [[nodiscard]] virtual bool begin(AvahiClient& client) = 0;

        /// Frees all that begin() has led to.
        virtual void end() = 0;

        /// Avahi cannot be used for now. This may be called again and again.
        virtual void noteUnavailable() = 0;

    protected:
        /// Calls `tell`, unless the AvahiThread has been destroyed.
        void report(const std::function<void()>& tell) const;

        /// Has the connection made anew a little later.
        void giveUp() const;

    private:
        friend class Shared;
        Shared* shared_ = nullptr;
    };

    explicit AvahiThread(std::unique_ptr<Task> task);

    /// Waits for a report that is under way, and never for Avahi.
    ~AvahiThread();
    AvahiThread(const AvahiThread&) = delete;
    AvahiThread& operator=(const AvahiThread&) = delete;

private:
    std::shared_ptr<Shared> shared_;
};

}  // namespace noughts::lan
