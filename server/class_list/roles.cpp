#include "server/class_list/roles.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "server/class_list/vocabulary.hpp"
#include "server/class_list/words.hpp"
#include "server/core/accounts/names/text.hpp"

namespace noughts::lists {

namespace {

/// The senses of all the words in a header.
class Heading {
public:
    explicit Heading(std::string_view header) {
        std::string outside;
        std::string remark;
        bool inBrackets = false;
        for (const char each : header) {
            if (each == '(' || each == '[') inBrackets = hasLetters(outside);
            (inBrackets ? remark : outside) += each;
            if (each == ')' || each == ']') inBrackets = false;
        }
        senses_ = sensesOfPhrase(core::lettersAndDigits(outside));
        if (senses_.empty()) addWords(outside);
        addRemark(remark);
    }

    [[nodiscard]] Role role() const {
        using enum Sense;
        if (has(Adult, Variant)) return has(Surname, Last) ? Role::OthersSurname : Role::Other;
        const bool namesPart = has(Given, Surname) || (has(Name) && has(First, Last, Middle));
        if (namesPart && has(Id, Group, Detail, Password, Mail)) return Role::Unclear;
        if (has(Group)) return Role::Group;
        if (hasUnknown_) return unknownRole();
        if (has(Password)) return has(Name, Mail, Last, Id, Detail, Status) ? Role::Unknown : Role::Password;
        if (has(Mail) && !has(Login)) return has(Status, Name) ? Role::Other : Role::Mail;
        return has(Detail) ? Role::Other : idStatusOrNameRole();
    }

private:
    [[nodiscard]] bool has(auto... any) const { return (senses_.contains(any) || ...); }

    [[nodiscard]] Role idStatusOrNameRole() const {
        using enum Sense;
        if (has(Id) && has(Status) && !has(Name)) return Role::Status;
        if (has(Id)) return has(Name) ? Role::Unclear : Role::Id;
        if (has(Status) && !has(Name, Given, Surname)) return Role::Status;
        if (has(Status) && !has(Pupil)) return Role::Other;
        return nameRole();
    }

    void addWords(std::string_view text) {
        constexpr std::array<std::string_view, 9> kStems{"name", "naam", "navn",  "namn",    "apell",
                                                         "nazw", "nimi", "фамил", "llinatge"};
        for (const std::string& word : wordsOf(text)) {
            Senses senses = sensesOf(word);
            if (senses.empty()) {
                hasUnknown_ = true;
                hasStem_ |= word.starts_with("nom") ||
                            std::ranges::any_of(kStems, [&](auto stem) { return word.find(stem) != word.npos; });
            }
            senses_.merge(senses);
        }
    }

    /// What stands in brackets counts only if it says whose name it is, or which part.
    void addRemark(std::string_view text) {
        using enum Sense;
        const Senses telling{Adult, Variant, Given, Surname, First, Last, Middle, Preferred};
        const bool isName = has(Name, Pupil) && !has(Login, User, Password, First, Last, Given, Surname);
        for (const std::string& word : wordsOf(text)) {
            for (const Sense sense : sensesOf(word)) {
                const bool counts = isName || sense == Adult || sense == Variant || sense == Preferred;
                if (counts && telling.contains(sense)) senses_.insert(sense);
            }
        }
    }

    [[nodiscard]] Role unknownRole() const {
        using enum Sense;
        if (has(Id, Detail, Mail, Password)) return Role::Other;
        return hasStem_ || has(Name, Given, Surname, Login) ? Role::Unclear : Role::Unknown;
    }

    [[nodiscard]] Role nameRole() const {
        using enum Sense;
        if (has(Login) && !has(Name) && has(First, Last)) return Role::Other;
        if (const auto part = partRole()) return *part;
        if (has(Login) || (has(User) && has(Name))) return Role::Login;
        if (has(Display)) return Role::DisplayName;
        if (has(Preferred)) return has(Full) ? Role::DisplayName : Role::PreferredGiven;
        if (has(Name) && has(One, Two)) return has(One) ? Role::Given : Role::SecondName;
        if (has(Name)) return has(Full) ? Role::FullName : Role::Name;
        return has(Pupil, User) && !has(One, Two, Full) ? Role::Pupil : Role::Unknown;
    }

    [[nodiscard]] std::optional<Role> partRole() const {
        using enum Sense;
        // In "first surname" the first is no given name. In "nom et prénom" the name is the other part.
        const bool given = has(Given) || (has(First) && (has(Name) || !has(Surname)));
        const bool surname = has(Surname, Last);
        const bool otherPart = has(Name) && !has(First, Last) && has(Given, Surname);
        if ((given && surname) || otherPart) return Role::FullName;
        if (surname && has(Two)) return Role::SecondSurname;
        if (surname && has(Preferred)) return Role::PreferredSurname;
        if (surname) return has(Leading) ? Role::LeadingSurname : Role::Surname;
        if (given && has(Two)) return Role::Middle;
        if (given) return has(Preferred) ? Role::PreferredGiven : Role::Given;
        if (has(Middle)) return Role::Middle;
        return has(Particle) ? std::optional(Role::Particle) : std::nullopt;
    }

    Senses senses_;
    bool hasUnknown_ = false;
    bool hasStem_ = false;  ///< Whether an unknown word holds one for "name".
};

}  // namespace

Role roleOf(std::string_view header) {
    // With a separator in it, it is several headers that were split at the wrong one.
    if (header.size() > core::kLongestTypedBytes || header.find_first_of("\t;|") != std::string_view::npos) {
        return Role::Unknown;
    }
    return Heading(header).role();
}

bool namesClass(std::string_view header) {
    constexpr std::string_view kClasses =
        " class classname form section homeroom reg registration group klasse classe groupe division clase curso grupo "
        "turma sezione klas groep klass luokka klasa oddział třída osztály sınıf kelas lớp класс клас 班级 班級 クラス "
        "組 반 الصف الفصل الشعبة ";
    return std::ranges::all_of(wordsOf(header), [&](const std::string& word) {
        const Senses senses = sensesOf(word);
        return isAmong(word, kClasses) || !(senses.contains(Sense::Group) || senses.contains(Sense::Id));
    });
}

bool speaksOfAdult(std::string_view text) {
    return std::ranges::any_of(wordsOf(text), [](const auto& word) { return sensesOf(word).contains(Sense::Adult); });
}

}  // namespace noughts::lists
