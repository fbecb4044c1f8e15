#include "lan/announcer.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include <avahi-client/publish.h>
#include <avahi-common/alternative.h>
#include <avahi-common/domain.h>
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

std::string cutToFit(const std::string& name) {
    std::size_t size = std::min<std::size_t>(name.size(), AVAHI_LABEL_MAX - 1);
    while ((static_cast<unsigned char>(name[size]) & 0xc0U) == 0x80U) --size;
    return name.substr(0, size);
}

class Announcement final : public AvahiThread::Task {
public:
    Announcement(const Service& service, int interface, Announcer::Listener listener)
        : port_(service.port),
          text_(service.secure ? "scheme=https" : nullptr),
          interface_(interface),
          listener_(std::move(listener)),
          name_(service.name.empty() ? firstName() : cutToFit(service.name)) {}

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

    void noteUnavailable() override { tell(std::nullopt); }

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
                                                             kServiceType, nullptr, nullptr, port_, text_, nullptr);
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
    const char* text_;
    int interface_;
    Announcer::Listener listener_;
    std::string name_;
    AvahiEntryGroup* group_ = nullptr;
    std::optional<std::string> told_;
    bool hasTold_ = false;
};

}  // namespace

Announcer::Announcer(const Service& service, std::optional<int> interface, Listener listener)
    : thread_(std::make_unique<Announcement>(service, interface.value_or(AVAHI_IF_UNSPEC), std::move(listener))) {}

}  // namespace noughts::lan
