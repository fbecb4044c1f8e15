#include "client/desktop/local/nearby.hpp"
#include "common/words.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>
#include <utility>

#include <avahi-client/lookup.h>

namespace noughts::desktop::local {

namespace {

/// Drops what could steer a terminal or reorder a line. D-Bus has made sure that it is UTF-8.
std::string withoutControls(std::string_view name) {
    using Range = std::pair<std::string_view, std::string_view>;
    static constexpr std::array kControls{Range{"\x01", "\x1f"}, Range{"\x7f", "\xc2\x9f"},
                                          Range{"\xe2\x80\x8e", "\xe2\x80\x8f"}, Range{"\xe2\x80\xa8", "\xe2\x80\xae"},
                                          Range{"\xe2\x81\xa6", "\xe2\x81\xa9"}};
    std::string kept;
    while (!name.empty()) {
        std::size_t length = 1;
        while (length < name.size() && (static_cast<unsigned char>(name[length]) & 0xc0U) == 0x80U) ++length;
        const auto letter = name.substr(0, length);
        const auto holdsLetter = [&](const Range& range) { return range.first <= letter && letter <= range.second; };
        if (std::ranges::none_of(kControls, holdsLetter)) kept += letter;
        name.remove_prefix(length);
    }
    return kept.find_first_not_of(' ') == std::string::npos ? "" : kept;
}

bool isOnLoopback(const NearbyServer& server) {
    return server.address.find("://127.") != std::string::npos || server.address.find("://0.") != std::string::npos;
}

std::string schemeIn(AvahiStringList* records) {
    constexpr std::string_view kSecure = "scheme=https";
    AvahiStringList* found = avahi_string_list_find(records, "scheme");
    const bool secure = found != nullptr && std::ranges::equal(kSecure, std::span(avahi_string_list_get_text(found),
                                                                                  avahi_string_list_get_size(found)));
    return secure ? "https://" : "http://";
}

class ServiceBrowser final : public lan::AvahiThread::Task {
public:
    explicit ServiceBrowser(Nearby::Listener listener) : listener_(std::move(listener)) {}

    bool begin(AvahiClient& client) override {
        client_ = &client;
        browser_ = avahi_service_browser_new(client_, AVAHI_IF_UNSPEC, AVAHI_PROTO_INET, lan::kServiceType, nullptr, {},
                                             onBrowsed, this);
        if (browser_ != nullptr) list();
        return browser_ != nullptr;
    }

    void end() override {
        services_.clear();
        if (browser_ != nullptr) avahi_service_browser_free(std::exchange(browser_, nullptr));
    }

    void noteUnavailable() override {
        tell({.note = std::string(translatable(
                  "Nearby games cannot be listed, because Avahi is not running. You can still type an address."))});
    }

private:
    /// A name on one interface. Its resolver stays, to follow a change of address or port.
    struct Service {
        std::shared_ptr<AvahiServiceResolver> resolver;
        std::string host;
        std::optional<NearbyServer> server;
    };
    using Key = std::pair<std::string, AvahiIfIndex>;

    void resolve(const Key& key) {
        Service& service = services_[key] = {};
        if (auto* resolver =
                avahi_service_resolver_new(client_, key.second, AVAHI_PROTO_INET, key.first.c_str(), lan::kServiceType,
                                           nullptr, AVAHI_PROTO_INET, AvahiLookupFlags{}, onResolved, this)) {
            service.resolver.reset(resolver, avahi_service_resolver_free);
        }
    }

    static void onBrowsed(AvahiServiceBrowser*, AvahiIfIndex interface, AvahiProtocol, AvahiBrowserEvent event,
                          const char* name, const char*, const char*, AvahiLookupResultFlags, void* data) {
        constexpr std::size_t kMaxServices = 4 * kMaxNearby;
        auto& self = *static_cast<ServiceBrowser*>(data);
        if (event == AVAHI_BROWSER_FAILURE) self.giveUp();
        if (event == AVAHI_BROWSER_REMOVE) {
            self.services_.erase({name, interface});
            self.list();
        }
        if (event == AVAHI_BROWSER_NEW && self.services_.size() < kMaxServices) self.resolve({name, interface});
    }

    static void onResolved(AvahiServiceResolver* resolver, AvahiIfIndex, AvahiProtocol, AvahiResolverEvent event,
                           const char*, const char*, const char*, const char* host, const AvahiAddress* address,
                           std::uint16_t port, AvahiStringList* records, AvahiLookupResultFlags flags, void* data) {
        auto& self = *static_cast<ServiceBrowser*>(data);
        for (auto& [key, service] : self.services_) {
            if (service.resolver.get() != resolver) continue;
            service.server.reset();
            if (event != AVAHI_RESOLVER_FOUND || address == nullptr || address->proto != AVAHI_PROTO_INET) break;
            // When a name passes to another host, a resolver gives the new port with the old address.
            if (const auto before = std::exchange(service.host, host); !before.empty() && before != host) {
                self.resolve(key);
                break;
            }
            std::array<char, INET_ADDRSTRLEN> ip{};
            ::inet_ntop(AF_INET, &address->data.ipv4.address, ip.data(), ip.size());
            const NearbyServer server{withoutControls(key.first),
                                      schemeIn(records) + ip.data() + ':' + std::to_string(port),
                                      (flags & AVAHI_LOOKUP_RESULT_LOCAL) != 0};
            // A stranger must not point players at their own computer.
            if (port != 0 && (server.onThisComputer || !isOnLoopback(server))) service.server = server;
        }
        self.list();
    }

    void list() {
        std::map<std::string_view, NearbyServer> byName;
        for (const auto& [key, service] : services_) {
            if (!service.server) continue;
            NearbyServer& listed = byName.try_emplace(key.first, *service.server).first->second;
            if (isOnLoopback(listed)) listed = *service.server;
        }
        NearbyList now;
        for (const auto& [name, server] : byName) {
            if (now.servers.size() < kMaxNearby) now.servers.push_back(server);
        }
        tell(now);
    }

    void tell(const NearbyList& now) {
        if (std::exchange(told_, now) != now) report([&] { listener_(now); });
    }

    Nearby::Listener listener_;
    AvahiClient* client_ = nullptr;
    AvahiServiceBrowser* browser_ = nullptr;
    std::map<Key, Service> services_;
    std::optional<NearbyList> told_;
};

}  // namespace

Nearby::Nearby(Listener listener) : thread_(std::make_unique<ServiceBrowser>(std::move(listener))) {}

}  // namespace noughts::desktop::local
