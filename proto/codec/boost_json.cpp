// Boost.JSON's own code. It is a file by itself, so that a program with its own copy can link the SDK.

#include <boost/json/src.hpp>
