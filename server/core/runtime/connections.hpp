#pragma once

#include <unordered_map>

#include "common/invariant.hpp"
#include "server/core/runtime/basics.hpp"
#include "server/core/runtime/slots.hpp"

namespace noughts::core {

/// An open connection. What a feature knows about it is in that feature's PerConnection table.
struct Connection {
    ConnectionId id{};
    std::string address;      ///< What limits on rates go by.
    bool isOperator = false;  ///< A command on the server's machine, which may do all that an admin may.
    std::size_t slot = 0;
};

template <class Value>
using PerConnection = SlotTable<Connection, Value>;

/// The open connections. Each stays at its address until it is removed.
class Connections {
public:
    const Connection& add(Connection connection) {
        connection.slot = slots.take();
        const auto [entry, isNew] = all_.try_emplace(connection.id, connection);
        invariant(isNew, "no two connections have one id");
        return entry->second;
    }

    void remove(const Connection& connection) {
        slots.giveBack(connection.slot);
        all_.erase(ConnectionId{connection.id});
    }

    [[nodiscard]] const std::unordered_map<ConnectionId, Connection>& all() const { return all_; }
    [[nodiscard]] const Connection& at(ConnectionId id) const { return all_.at(id); }

    Slots<Connection> slots;

private:
    std::unordered_map<ConnectionId, Connection> all_;
};

}  // namespace noughts::core
