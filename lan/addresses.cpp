#include "lan/addresses.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <fstream>
#include <map>
#include <set>
#include <string_view>

namespace noughts::lan {

namespace {

enum class Reach : std::uint8_t { DefaultRoute, Other, Virtual };

std::set<std::string> interfacesWithDefaultRoute() {
    std::set<std::string> names;
    std::ifstream routes("/proc/net/route");
    for (std::string name, destination, rest; routes >> name >> destination && std::getline(routes, rest);) {
        if (destination == "00000000") names.insert(name);
    }
    return names;
}

bool isVirtual(const ifaddrs& interface) {
    constexpr std::array kPrefixes{"br-", "cni", "docker", "lxcbr", "lxdbr", "podman", "vboxnet", "virbr", "vmnet"};
    const std::string_view name = interface.ifa_name;
    return (interface.ifa_flags & IFF_POINTOPOINT) != 0 ||
           std::ranges::any_of(kPrefixes, [&](const char* prefix) { return name.starts_with(prefix); });
}

}  // namespace

std::vector<NetworkAddress> networkAddresses() {
    ifaddrs* first = nullptr;
    if (::getifaddrs(&first) != 0) return {};
    const auto routed = interfacesWithDefaultRoute();
    std::multimap<Reach, NetworkAddress> ranked;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        if ((each->ifa_flags & IFF_LOOPBACK) != 0 || (each->ifa_flags & IFF_RUNNING) == 0) continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        ::inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(each->ifa_addr)->sin_addr, text.data(), text.size());
        const Reach real = routed.contains(each->ifa_name) ? Reach::DefaultRoute : Reach::Other;
        ranked.emplace(isVirtual(*each) ? Reach::Virtual : real,
                       NetworkAddress{text.data(), static_cast<int>(::if_nametoindex(each->ifa_name))});
    }
    ::freeifaddrs(first);

    std::vector<NetworkAddress> addresses;
    addresses.reserve(ranked.size());
    for (const auto& [reach, address] : ranked) addresses.push_back(address);
    return addresses;
}

}  // namespace noughts::lan
