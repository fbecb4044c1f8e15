#include "server/class_list/statuses.hpp"

#include <algorithm>

#include "server/class_list/roles.hpp"
#include "server/class_list/vocabulary.hpp"
#include "server/class_list/words.hpp"

namespace noughts::lists {

namespace {

constexpr std::string_view kEnrolled =
    " active enrolled aktiv actif inscrit inscrite activo activa ativo ativa matriculado matriculada cursando attivo "
    "iscritto actief aktywny ";
constexpr std::string_view kAffirming = " current registered enabled regular new true yes y ja oui sí si sim tak да ";
constexpr std::string_view kGone =
    " inactive withdrawn leaver dropped deleted tobedeleted suspended archived graduated transferred inaktiv ";
constexpr std::string_view kNoPupilStates =
    " guest bot ta designer manager principal proctor organizer organiser left disabled false baja ";

bool saysPupil(const std::string& word) {
    return sensesOf(word).contains(Sense::Pupil);
}

}  // namespace

Standing standingOf(std::string_view cell) {
    const Words words = wordsOf(cell);
    if (words.empty()) return Standing::Pupil;
    // "Parent notified" is about a pupil, and "Teaching assistant" is not.
    const std::string& last = words.back();
    if (isAmong(last, kGone) || isAmong(last, kNoPupilStates) || speaksOfAdult(last)) {
        return std::ranges::any_of(words, saysPupil) ? Standing::Unclear : Standing::NoPupil;
    }
    const auto affirms = [](const std::string& word) {
        return saysPupil(word) || isAmong(word, kEnrolled) || isAmong(word, kAffirming);
    };
    // The rest of "/Students/Year 5/5B".
    const auto fits = [&](const std::string& word) {
        return affirms(word) || isNumber(word) || word.size() == 1 || sensesOf(word).contains(Sense::Group);
    };
    return std::ranges::any_of(words, affirms) && std::ranges::all_of(words, fits) ? Standing::Pupil
                                                                                   : Standing::Unclear;
}

bool isPlainlyStatus(std::string_view cell) {
    const Words words = wordsOf(cell);
    return words.size() == 1 && (saysPupil(words[0]) || isAmong(words[0], kEnrolled) || isAmong(words[0], kGone));
}

}  // namespace noughts::lists
