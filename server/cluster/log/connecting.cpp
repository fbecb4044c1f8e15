#include "server/cluster/log/connecting.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>

#include <sstream>
#include <string_view>
#include <thread>
#include <vector>

#include <libpq-fe.h>

#include "server/cluster/log/errors.hpp"

namespace noughts::cluster {

namespace {

using Keywords = std::vector<std::pair<const char*, const char*>>;

/// libpq's own complaints quote the URL. And if a password holds a bare @ or /, it takes the rest for a host or a port,
/// which its later errors would show.
void checkUrl(const std::string& url) {
    PQconninfoOption* parsed = PQconninfoParse(url.c_str(), nullptr);
    const bool isParsed = parsed != nullptr;
    PQconninfoFree(parsed);
    const auto scheme = url.find("://");
    const auto lastAt = url.rfind('@');
    const bool hasStrayAt =
        scheme != std::string::npos && lastAt != std::string::npos && url.find_first_of("@/", scheme + 3) != lastAt;
    if (!isParsed || hasStrayAt) {
        throw CannotJoin(
            "the postgres setting is no URL such as postgresql://USER:PASSWORD@HOST/DATABASE; in a password, write @ "
            "as %40, / as %2F and % as %25");
    }
}

/// The URL overrides the keywords before it, and `overrides` override the URL.
PostgresHandle openWith(const std::string& url, const Keywords& overrides) {
    Keywords all{{"connect_timeout", "2"},
                 {"target_session_attrs", "read-write"},
                 {"dbname", url.c_str()},
                 {"application_name", "noughts"},
                 {"client_encoding", "UTF8"}};
    all.insert(all.end(), overrides.begin(), overrides.end());
    all.emplace_back(nullptr, nullptr);
    std::vector<const char*> keys;
    std::vector<const char*> values;
    for (const auto& [key, value] : all) {
        keys.push_back(key);
        values.push_back(value);
    }
    return PostgresHandle(PQconnectdbParams(keys.data(), values.data(), 1));
}

bool isOnThisMachine(const PostgresHandle& connection) {
    sockaddr_storage peer{};
    socklen_t size = sizeof peer;
    if (::getpeername(PQsocket(connection.get()), reinterpret_cast<sockaddr*>(&peer), &size) != 0) {
        throw LogUnavailable("PostgreSQL has closed the connection");
    }
    if (peer.ss_family == AF_INET) {
        return ntohl(reinterpret_cast<const sockaddr_in&>(peer).sin_addr.s_addr) >> IN_CLASSA_NSHIFT == IN_LOOPBACKNET;
    }
    if (peer.ss_family != AF_INET6) return true;
    const in6_addr& address = reinterpret_cast<const sockaddr_in6&>(peer).sin6_addr;
    return IN6_IS_ADDR_LOOPBACK(&address) || (IN6_IS_ADDR_V4MAPPED(&address) && address.s6_addr[12] == IN_LOOPBACKNET);
}

bool hasAskedForCredentials(const PostgresHandle& connection, const std::string& url) {
    if (PQconnectionUsedPassword(connection.get()) != 0) return true;
    if (PQsslInUse(connection.get()) == 0 && PQgssEncInUse(connection.get()) == 0) return false;
    // libpq does not tell whether the server cared for our certificate or Kerberos ticket, so this tries without them.
    const auto bare = openWith(url, {{"sslcert", "/dev/null/none"}, {"gssencmode", "disable"}});
    return PQstatus(bare.get()) != CONNECTION_OK || PQconnectionUsedPassword(bare.get()) != 0;
}

/// Whether nobody between this node and PostgreSQL can read the connection, or pose as PostgreSQL.
bool isProtected(const PostgresHandle& connection) {
    if (PQgssEncInUse(connection.get()) != 0) return true;
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(PQconninfo(connection.get()),
                                                                               PQconninfoFree);
    for (const PQconninfoOption* option = options.get(); option != nullptr && option->keyword != nullptr; ++option) {
        if (std::string_view(option->keyword) != "sslmode") continue;
        return option->val != nullptr && std::string_view(option->val).starts_with("verify-");
    }
    return false;
}

PostgresHandle openChecked(const std::string& url) {
    checkUrl(url);
    PostgresHandle connection = openWith(url, {});
    if (PQstatus(connection.get()) != CONNECTION_OK) {
        throw LogUnavailable("cannot connect to PostgreSQL: " + lastErrorOf(connection.get()));
    }
    if (!isOnThisMachine(connection) && !hasAskedForCredentials(connection, url)) {
        throw CannotJoin(
            "PostgreSQL is beyond loopback and lets this node in without authentication, so anyone could change the "
            "data; in pg_hba.conf, ask for scram-sha-256 or cert");
    }
    if (!isOnThisMachine(connection) && !isProtected(connection)) {
        throw CannotJoin(
            "PostgreSQL is beyond loopback, and all players' data passes to it; give it a certificate, and add "
            "?sslmode=verify-full&sslrootcert=FILE to its URL");
    }
    PQsetNoticeProcessor(connection.get(), [](void*, const char*) {}, nullptr);
    PQsetnonblocking(connection.get(), 1);
    return connection;
}

}  // namespace

void ClosePostgres::operator()(pg_conn* connection) const {
    PQfinish(connection);
}

std::future<PostgresHandle> startConnecting(std::string url) {
    std::packaged_task<PostgresHandle()> attempt([address = std::move(url)] { return openChecked(address); });
    auto result = attempt.get_future();
    std::thread(std::move(attempt)).detach();
    return result;
}

std::string lastErrorOf(const pg_conn* connection) {
    std::istringstream words(PQerrorMessage(connection));
    std::string line;
    for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
    return line;
}

}  // namespace noughts::cluster
