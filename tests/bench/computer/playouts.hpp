// How fast games of `super` are played out.
#pragma once

#include <string>

namespace noughts::bench {

/// Times random playouts on plain arrays and on the computer's board by turns, and its informed playouts too.
std::string comparePlayouts();

}  // namespace noughts::bench
