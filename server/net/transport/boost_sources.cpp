// The parts of Asio and Beast that are not templates, compiled once.

#include <utility>

#include <boost/asio/impl/src.hpp>
#include <boost/beast/src.hpp>
