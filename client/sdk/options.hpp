// How a client connects.
#pragma once

#include <chrono>
#include <string>

#include "client/sdk/address.hpp"

namespace noughts::sdk {

/// Where a client connects, as whom, and how patient it is.
struct Options {
    Address address;

    /// Signs in with this token. Without one the client is a visitor until it asks to sign in.
    std::string token;

    /// A PEM file of the only certificate authorities to trust. Without one, the system's are trusted.
    std::string caFile;

    /// How long it may take to connect and sign in.
    std::chrono::milliseconds connectTimeout{10'000};

    /// A server that says nothing is pinged after half of this time, and the link is dead after all of it.
    std::chrono::milliseconds silenceTimeout{30'000};

    /// The wait before connecting again. It doubles with each failure, and up to half of it is taken off at random.
    std::chrono::milliseconds firstRetry{250};

    /// The doubling ends here while the server refuses the client, as a full one does. While it cannot be reached,
    /// the doubling ends at 1.5 s.
    std::chrono::milliseconds longestRetry{15'000};

    /// While a clock may run or a move is unanswered, a server that says nothing is pinged after this time. If it is
    /// silent for half as long again, a second connection is tried. From half of `silenceTimeout` up, this is off.
    std::chrono::milliseconds probeAfter{2'000};

    /// The client is a person's, and looks at no game until Client::look names one. Leave it false for a bot.
    bool forPerson = false;
};

}  // namespace noughts::sdk
