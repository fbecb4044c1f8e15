// Prints the JSON Schema, for scripts that have no server to ask.

#include <cstdio>
#include <string>

#include "proto/codec/server.hpp"

int main() {
    return std::puts(std::string(noughts::proto::schema()).c_str()) == EOF ? 1 : 0;
}
