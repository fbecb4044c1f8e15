#include "lan/announcer.hpp"

#include <unistd.h>

#include <array>
#include <utility>

#include <avahi-client/publish.h>
#include <avahi-common/alternative.h>
#include <avahi-common/error.h>
#include <avahi-common/malloc.h>

namespace noughts::lan {

namespace {

std::string firstName() {
    constexpr std::size_t kHostBytes = 48;  // A service's name has 63.
    std::array<char, 256> host{};
    ::gethostname(host.data(), host.size() - 1);
    std::string name = "Noughts on ";
    for (const char each : std::string_view(host.data()).substr(0, kHostBytes)) {
        if (each == '.') break;
        if (each >= ' ' && each <= '~') name += each;
    }
    return name;
}

class Announcement final : public AvahiThread::Task {
public:
    Announcement(std::uint16_t port, int interface, Announcer::Listener listener)
        : port_(port), interface_(interface), listener_(std::move(listener)) {}

    bool begin(AvahiClient& client) override {
        const auto onChange = [](AvahiEntryGroup*, AvahiEntryGroupState state, void* self) {
            static_cast<Announcement*>(self)->follow(state);
        };
        group_ = avahi_entry_group_new(&client, onChange, this);
        return group_ != nullptr && publish();
    }

    void end() override {
        if (group_ != nullptr) avahi_entry_group_free(std::exchange(group_, nullptr));
    }

    void missAvahi() override { tell(std::nullopt); }

private:
    void follow(AvahiEntryGroupState state) {
        if (state == AVAHI_ENTRY_GROUP_ESTABLISHED) tell(name_);
        if (state == AVAHI_ENTRY_GROUP_FAILURE) giveUp();
        if (state != AVAHI_ENTRY_GROUP_COLLISION) return;
        takeNextName();
        if (avahi_entry_group_reset(group_) != AVAHI_OK || !publish()) giveUp();
    }

    /// A name that is taken on this machine is refused here. One that is taken elsewhere collides later.
    bool publish() {
        constexpr int kNamesToTry = 100;
        for (int tried = 0; tried < kNamesToTry; ++tried) {
            const int result = avahi_entry_group_add_service(group_, interface_, AVAHI_PROTO_INET, {}, name_.c_str(),
                                                             kServiceType, nullptr, nullptr, port_, nullptr);
            if (result != AVAHI_ERR_COLLISION)
                return result == AVAHI_OK && avahi_entry_group_commit(group_) == AVAHI_OK;
            takeNextName();
        }
        return false;
    }

    void takeNextName() {
        const std::unique_ptr<char, decltype(&avahi_free)> next(avahi_alternative_service_name(name_.c_str()),
                                                                avahi_free);
        if (next) name_ = next.get();
    }

    void tell(const std::optional<std::string>& name) {
        if (std::exchange(hasTold_, true) && told_ == name) return;
        told_ = name;
        report([&] { listener_(name); });
    }

    std::uint16_t port_;
    int interface_;
    Announcer::Listener listener_;
    std::string name_ = firstName();
    AvahiEntryGroup* group_ = nullptr;
    std::optional<std::string> told_;
    bool hasTold_ = false;
};

}  // namespace

Announcer::Announcer(std::uint16_t port, std::optional<int> interface, Listener listener)
    : thread_(std::make_unique<Announcement>(port, interface.value_or(AVAHI_IF_UNSPEC), std::move(listener))) {}

}  // namespace noughts::lan
