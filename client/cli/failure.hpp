// How a command gives up.
#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include "common/basics.hpp"
#include "common/words.hpp"

namespace noughts::cli {

/// Ends the program with status 1, and a sentence that says what to do.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The value, or a Failure with the error's sentence.
template <class Value, class Error>
Value orFail(Result<Value, Error> result) {
    if (!result) {
        if constexpr (std::is_same_v<Error, std::string>) {
            throw Failure(result.error());
        } else if constexpr (std::is_same_v<Error, Sentence>) {
            throw Failure(result.error().english);
        } else {
            throw Failure(result.error().message);
        }
    }
    if constexpr (!std::is_void_v<Value>) return std::move(*result);
}

}  // namespace noughts::cli
