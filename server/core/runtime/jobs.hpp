// Slow work that the core hands to its owner, who brings each result back through Service.
//
// A job that a request waits for is a struct with its `connection`, its `Result` type and a `kLimit`.
#pragma once

#include "server/core/runtime/basics.hpp"
#include "server/core/runtime/box.hpp"

namespace noughts::core {

/// How many jobs of one type may be under way, and what the log calls them when that is reached.
struct JobLimit {
    std::size_t most = 0;
    std::string_view what;
};

/// Says what to read from disk into memory. Each feature defines its own types of key.
class Key : public Box<Key> {
public:
    template <class Value>
        requires std::is_aggregate_v<Value> || std::is_enum_v<Value>
    Key(Value value)  // NOLINT(google-explicit-constructor): it stands for its value.
        : Box(std::move(value)),
          isLess_([](const Key& left, const Key& right) { return *left.as<Value>() < *right.as<Value>(); }) {}

    bool operator<(const Key& right) const {
        return type() == right.type() ? isLess_(*this, right) : std::less<>()(type(), right.type());
    }

private:
    bool (*isLess_)(const Key&, const Key&);
};

struct LoadJob {
    Key key;
};

/// Asks the database for a page or a list that needs no memory. Each feature defines its own types of query.
using ReadQuery = Box<struct ForQueries>;

/// Answers a query, away from the thread that plays moves.
struct QueryJob {
    using Result = proto::Answer;
    static constexpr JobLimit kLimit{1024, "reads waiting"};
    ConnectionId connection{};
    ReadQuery query;
};

}  // namespace noughts::core
