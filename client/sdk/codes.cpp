#include "client/sdk/codes.hpp"

namespace noughts::sdk {

std::string codeIn(std::string_view typed) {
    // What stands before these is the server's address, and what follows the code is a page of it.
    for (const std::string_view before : {"/join/", "/tournament/"}) {
        if (const auto at = typed.rfind(before); at != std::string_view::npos) typed.remove_prefix(at + before.size());
    }
    std::string code;
    for (const char each : typed.substr(0, typed.find_first_of("/?#"))) {
        if (each >= 'a' && each <= 'z') code += static_cast<char>(each - 'a' + 'A');
        if ((each >= 'A' && each <= 'Z') || (each >= '0' && each <= '9')) code += each;
    }
    return code;
}

bool isTournamentCode(std::string_view typed) {
    constexpr std::size_t kLength = 9;
    return codeIn(typed).size() == kLength;
}

}  // namespace noughts::sdk
