#include "server/net/addresses/forwarding.hpp"

#include <optional>

#include "common/text.hpp"

namespace noughts::net {

namespace {

std::string_view bare(std::string_view text) {
    return trimmed(text, " \t\"");
}

bool isWord(std::string_view text, std::string_view lowerCase) {
    return lowered(bare(text)) == lowerCase;
}

/// Cuts the last item off a list. Going from the right, a client's unclosed quote cannot swallow what a proxy added.
std::string_view takeLast(std::string_view& list, char separator) {
    std::size_t start = list.size();
    for (bool quoted = false; start > 0 && (quoted || list[start - 1] != separator); --start) {
        if (list[start - 1] == '"') quoted = !quoted;
    }
    const auto item = list.substr(start);
    list = list.substr(0, start > 0 ? start - 1 : 0);
    return item;
}

/// Reads an address that may have a port.
std::optional<IpAddress> addressOfNode(std::string_view node) {
    node = bare(node);
    const auto whole = parseIp(node);
    return whole ? whole : parseIp(node.substr(0, node.rfind(':')));
}

struct Hop {
    std::optional<IpAddress> address;
    bool secure = false;
};

Hop hopOfForwardedFor(std::string_view item) {
    return {addressOfNode(item)};
}

Hop hopOfForwarded(std::string_view element) {
    Hop hop;
    while (!element.empty()) {
        const auto pair = takeLast(element, ';');
        const auto sign = pair.find('=');
        if (isWord(pair.substr(0, sign), "for")) hop.address = addressOfNode(pair.substr(sign + 1));
        if (isWord(pair.substr(0, sign), "proto")) hop.secure = isWord(pair.substr(sign + 1), "https");
    }
    return hop;
}

Hop clientIn(std::string_view list, Hop (*read)(std::string_view), std::span<const Network> trusted) {
    Hop hop = read(takeLast(list, ','));
    while (hop.address && isAmong(*hop.address, trusted) && !list.empty()) hop = read(takeLast(list, ','));
    return hop;
}

}  // namespace

Visitor visitorOf(const IpAddress& peer, const ProxyHeaders& headers, std::span<const Network> trusted) {
    if (!headers.any) return {peer};
    // The scheme only shapes the links in the sender's own answer, so anyone may name it.
    const std::string_view proto = headers.forwardedProto;
    const bool saysSecure = isWord(proto.substr(0, proto.find(',')), "https");
    if (!isAmong(peer, trusted)) return {peer, Visitor::Way::Unknown, saysSecure};

    const Hop usual = clientIn(headers.forwardedFor, hopOfForwardedFor, trusted);
    const Hop standard = clientIn(headers.forwarded, hopOfForwarded, trusted);
    const bool secure = proto.empty() ? standard.secure : saysSecure;

    // A proxy writes one of the two and passes the other on. If they differ, nobody can tell which the client made up.
    const bool both = !headers.forwardedFor.empty() && !headers.forwarded.empty();
    const auto client = usual.address ? usual.address : standard.address;
    if (!client || (both && usual.address != standard.address)) return {peer, Visitor::Way::Unknown, secure};
    return {*client, Visitor::Way::Forwarded, secure};
}

}  // namespace noughts::net
