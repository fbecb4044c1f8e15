// Choosing the columns of the name by their headers, and checking the choice against their cells.
#include <algorithm>
#include <set>

#include "server/class_list/layout.hpp"
#include "server/class_list/pupil_name.hpp"
#include "server/class_list/statuses.hpp"
#include "server/class_list/words.hpp"

namespace noughts::lists {

namespace {

/// What is unclear, if anything.
using Doubt = std::optional<Sentence>;

constexpr Wording kClash = phrase("list_columns_clash", "It is not clear how column {one} goes with column {other}.");
constexpr Wording kRepeatedHeading = phrase("list_heading_repeated",
                                            "It is not clear how column {one} goes with column {other}. "
                                            "If they are two lists side by side, take one at a time.");

/// Whether `whole` has every word of `part`, and more.
bool includesPart(std::string_view whole, std::string_view part) {
    const Words all = wordsOf(whole);
    const Words some = wordsOf(part);
    return all.size() > some.size() &&
           std::ranges::all_of(some, [&](const auto& word) { return std::ranges::count(all, word) > 0; });
}

/// Whether the start of `part`'s first word is in `whole`, as Ada's is in "Moss, Adaline" and in "MossAda".
bool echoesPart(std::string_view whole, std::string_view part) {
    const Words some = wordsOf(part);
    return !some.empty() && std::ranges::any_of(wordsOf(whole), [&](const std::string& word) {
        return word.find(some[0].substr(0, 3)) != std::string::npos;
    });
}

class NameColumns {
public:
    explicit NameColumns(const Sheet& sheet) : sheet_(&sheet) {}

    Result<Layout, Sentence> choose() {
        using Step = Doubt (NameColumns::*)();
        for (const Step step : {&NameColumns::collect, &NameColumns::settleName, &NameColumns::settleWhole,
                                &NameColumns::dropSpare, &NameColumns::checkTheRest, &NameColumns::checkForOthers}) {
            if (Doubt doubt = (this->*step)()) return tl::unexpected(std::move(*doubt));
        }
        return layout_;
    }

private:
    /// Of the rows that have both cells: how many pass the test, and how many fail it.
    [[nodiscard]] std::pair<int, int> tally(Role whole, Role part,
                                            bool (*test)(std::string_view, std::string_view)) const {
        std::pair<int, int> counts;
        if (!layout_.has(part)) return counts;
        for (const net::CsvRow& row : sheet_->body) {
            const auto left = cellAt(row, at(whole));
            const auto right = cellAt(row, at(part));
            if (!left.empty() && !right.empty() && row.cells != sheet_->header->cells) {
                ++(test(left, right) ? counts.first : counts.second);
            }
        }
        return counts;
    }

    [[nodiscard]] bool echoes(Role whole, Role part) const {
        const auto [passed, failed] = tally(whole, part, echoesPart);
        return passed > failed;
    }

    [[nodiscard]] std::size_t at(Role role) const { return layout_.names.at(role); }

    [[nodiscard]] Role firstOf(std::initializer_list<Role> roles) const {
        return *std::ranges::find_if(roles, [&](Role role) { return layout_.has(role); });
    }

    void recast(Role from, Role to) {
        layout_.names.try_emplace(to, at(from));
        layout_.names.erase(from);
    }

    [[nodiscard]] Doubt clash(std::size_t one, std::size_t other, Wording wording = kClash) const {
        return wording.with(
            {{"one", sheet_->labelOf(std::min(one, other))}, {"other", sheet_->labelOf(std::max(one, other))}});
    }

    /// One column for each role.
    Doubt collect() {
        for (std::size_t column = 0; column < sheet_->roles.size(); ++column) {
            Role role = sheet_->roles[column];
            if (!givesName(role) || sheet_->cellsIn(column).empty()) continue;
            if (role != Role::Login && sheet_->mostly(column, isMailAddress)) role = Role::Mail;
            const auto [known, isNew] = layout_.names.try_emplace(role, column);
            if (isNew || role == Role::Middle || sheet_->cellsIn(column) == sheet_->cellsIn(known->second)) continue;
            if (role != Role::Mail) {
                const bool isRepeated = cellAt(*sheet_->header, column) == cellAt(*sheet_->header, known->second);
                return clash(known->second, column, isRepeated ? kRepeatedHeading : kClash);
            }
            otherMail_ = column;
        }
        if (layout_.names.empty()) return phrase("list_no_name_heading", "No column is headed as the pupils' names.");
        return std::nullopt;
    }

    /// What "Name" and "Student" stand for.
    Doubt settleName() {
        using enum Role;
        for (const Role role : {Pupil, Name}) {
            const bool hasOthers = layout_.names.size() > (layout_.has(Mail) ? 2 : 1);
            const bool isCode = layout_.has(role) && !sheet_->mostly(at(role), looksLikeName);
            if (isCode && (hasOthers || (role == Pupil && !sheet_->mostly(at(role), hasLetters))))
                layout_.names.erase(role);
        }
        if (layout_.has(SecondName)) recast(SecondName, layout_.hasSurname() ? Middle : Surname);
        if (layout_.has(Pupil)) recast(Pupil, layout_.has(Name) ? FullName : Name);
        if (!layout_.has(Name)) return std::nullopt;
        const bool hasLegalPart = layout_.has(Given, Surname, LeadingSurname);
        const bool lacksPart = hasLegalPart ? layout_.has(Given) != layout_.has(Surname, LeadingSurname)
                                            : layout_.hasGiven() != layout_.hasSurname();
        if (lacksPart) return settleNameBesidePart();
        if (layout_.has(FullName) && !layout_.hasGiven() && !echoes(FullName, Name)) {
            return clash(at(FullName), at(Name));
        }
        if (!hasLegalPart || layout_.has(FullName)) {
            recast(Name, FullName);
            return std::nullopt;
        }
        // Beside both parts it adds nothing, unless it is someone else's. Timetables have a short form there.
        const bool isShortForm = !sheet_->mostly(at(Name), hasSeveralWords) && echoes(Name, Surname);
        if (!echoes(Name, Given) && !echoes(Name, PreferredGiven) && !isShortForm) {
            return clash(at(Name), at(Given));
        }
        layout_.names.erase(Name);
        return std::nullopt;
    }

    /// Beside only a given name or only a surname, "Name" is the other, unless it holds both.
    Doubt settleNameBesidePart() {
        using enum Role;
        const Role part = firstOf({Surname, LeadingSurname, Given, PreferredSurname, PreferredGiven});
        const auto [whole, partial] = tally(Name, part, includesPart);
        if (whole > partial || (part == PreferredGiven && sheet_->mostly(at(Name), hasSeveralWords))) {
            recast(Name, FullName);
        } else if (whole > 0 || part == PreferredGiven) {
            return clash(at(Name), at(part));
        } else {
            recast(Name, part == Given ? Surname : Given);
        }
        return std::nullopt;
    }

    /// A whole name must be that of the pupil whose parts stand beside it.
    Doubt settleWhole() {
        using enum Role;
        if (layout_.has(SecondSurname) && !layout_.hasSurname()) return unknown(at(SecondSurname));
        if (!layout_.has(FullName) || !layout_.has(Given, Surname)) return std::nullopt;
        const Role part = firstOf({Given, Surname});
        const auto [passed, failed] = tally(FullName, part, echoesPart);
        // A column headed "Child" may well stand beside a parent's name, so a tie is not enough there.
        const bool agrees =
            passed > failed || failed == 0 || (passed == failed && sheet_->roles[at(FullName)] != Pupil);
        return agrees || echoes(FullName, PreferredGiven) ? std::nullopt : clash(at(FullName), at(part));
    }

    /// Middle names are read only to tell two pupils apart, and addresses only if there is nothing else.
    Doubt dropSpare() {
        using enum Role;
        if (!layout_.hasGiven() && !layout_.hasSurname()) {
            layout_.names.erase(Middle);
            layout_.names.erase(Particle);
        }
        if (layout_.names.empty()) return phrase("list_no_name_column", "No column holds the pupils' names.");
        if (layout_.names.size() > 1) layout_.names.erase(Mail);
        if (layout_.has(Mail) && otherMail_) return clash(at(Mail), *otherMail_);
        if (!layout_.has(Middle)) return std::nullopt;
        Layout shorter = layout_;
        shorter.names.erase(Middle);
        if (differentNames(shorter) == differentNames(layout_)) layout_ = shorter;
        return std::nullopt;
    }

    [[nodiscard]] std::size_t differentNames(const Layout& layout) const {
        std::set<Words> names;
        for (const net::CsvRow& row : sheet_->body) names.insert(wordsOf(pupilNameIn(row, layout)));
        return names.size();
    }

    [[nodiscard]] Doubt unknown(std::size_t column) const {
        return phrase("list_name_may_need_column", "The name may need column {column}, which is not understood.")
            .with({{"column", sheet_->labelOf(column)}});
    }

    /// Beside a surname alone any letters may be initials, and elsewhere those that are headed so.
    [[nodiscard]] bool holdsInitials(std::size_t column) const {
        const auto saysSo = [](const std::string& word) { return word.starts_with("initia"); };
        return sheet_->mostly(column, hasLetters) &&
               ((layout_.hasSurname() && !layout_.hasGiven()) ||
                std::ranges::any_of(wordsOf(cellAt(*sheet_->header, column)), saysSo));
    }

    /// Names have capitals and differ from row to row, unlike the values of a category.
    [[nodiscard]] bool holdsPeople(std::size_t column) const {
        const auto cells = sheet_->cellsIn(column);
        std::set<std::string_view> names;
        for (const std::string_view cell : cells) {
            if (sheet_->roles[column] == Role::Status && standingOf(cell) != Standing::Unclear) return false;
            if (looksLikeName(cell) && !isInSmallLetters(cell)) names.insert(cell);
        }
        return 2 * names.size() > cells.size();
    }

    /// The names may be the parents', if a column that is not understood holds people too. "Kind" is German for child.
    // NOLINTNEXTLINE(readability-make-member-function-const): it is one of the steps.
    Doubt checkForOthers() {
        for (std::size_t column = 0; column < std::min(sheet_->roles.size(), sheet_->header->cells.size()); ++column) {
            const Role role = sheet_->roles[column];
            const bool mayBeChild = role == Role::Status && wordsOf(cellAt(*sheet_->header, column)) == Words{"kind"};
            if ((role == Role::Unknown || role == Role::Unclear || mayBeChild) && holdsPeople(column)) {
                return phrase("list_names_may_be_elsewhere",
                              "The pupils' names may be in column {column}, which is not understood.")
                    .with({{"column", sheet_->labelOf(column)}});
            }
        }
        return std::nullopt;
    }

    /// No column that is left may be a part of the name.
    // NOLINTNEXTLINE(readability-make-member-function-const): it is one of the steps.
    Doubt checkTheRest() {
        using enum Role;
        const bool hasLogins = layout_.has(Login) && sheet_->mostly(at(Login), isUsableLogin);
        if (hasLogins) return std::nullopt;
        const bool hasParts = layout_.hasGiven() && layout_.hasSurname();
        const bool isWhole = hasParts || layout_.has(DisplayName) ||
                             (layout_.has(FullName) &&
                              (sheet_->roles[at(FullName)] == FullName || sheet_->holdsWholeNames(at(FullName))));
        // An address beside someone else's name may be theirs.
        const bool onlyAddresses = layout_.names.size() == 1 && layout_.has(Mail);
        const auto [left, right] = std::ranges::minmax(layout_.nameColumns());
        // A cell past the header's end is a fault of its row.
        for (std::size_t column = 0; column < std::min(sheet_->roles.size(), sheet_->header->cells.size()); ++column) {
            const Role role = sheet_->roles[column];
            const bool amongParts = hasParts && column > left && column < right && right - left == 2;
            const bool mayBePart =
                role == Unclear || (role == Unknown && (!isWhole || amongParts)) || (role == OthersSurname && !isWhole);
            if (role == Unknown && !isWhole && holdsInitials(column)) return unknown(column);
            if ((mayBePart || (onlyAddresses && role == Other)) && sheet_->mostly(column, looksLikeName)) {
                return unknown(column);
            }
        }
        return std::nullopt;
    }

    const Sheet* sheet_;
    Layout layout_;
    std::optional<std::size_t> otherMail_;
};

}  // namespace

Result<Layout, Sentence> nameColumnsOf(const Sheet& sheet) {
    return NameColumns(sheet).choose();
}

}  // namespace noughts::lists
