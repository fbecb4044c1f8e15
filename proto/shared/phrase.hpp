// What a client needs to word a text of the server's in another language.
#pragma once

#include <string>
#include <string_view>

#include "common/words.hpp"
#include "proto/shared/fields.hpp"

namespace noughts::proto {

struct Phrase {
    static constexpr std::string_view kAbout = "What a client needs to word an English text in another language.";
    std::string key;
    Arguments arguments;

    static void fields(auto& self, auto& field) {
        field("key", self.key, "A stable name for the text.");
        field("arguments", self.arguments, OmitEmpty{}, "The names and numbers in the text.");
    }

    bool operator==(const Phrase&) const = default;
};

[[nodiscard]] inline Phrase phraseOf(const Sentence& sentence) {
    return {std::string(sentence.key), sentence.arguments};
}

}  // namespace noughts::proto
