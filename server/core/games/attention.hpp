// Which games the connections show to a person.
#pragma once

#include <functional>

#include "server/core/world.hpp"

namespace noughts::core {

/// Runs `change`, which may change what the account looks at. Each game in which it did is retimed and told.
void changeLooks(World& world, const Account* account, const std::function<void()>& change);

/// The connection has answered a Measuring, which also shows that it is alive.
void noteRoundTrip(World& world, Connection& connection, Millis roundTrip);

/// An open socket does not show that a person is there. One that shows a timed game and stops answering no longer
/// looks.
void checkOnLookers(World& world);

}  // namespace noughts::core
