#include "server/class_list/pupil_name.hpp"

#include <algorithm>
#include <ranges>

#include "server/class_list/words.hpp"
#include "server/core/accounts/names/text.hpp"

namespace noughts::lists {

namespace {

/// Those that are not empty, with one space between.
std::string spaced(const std::vector<std::string>& parts) {
    std::string text;
    for (const std::string& part : parts) {
        if (!part.empty()) text += text.empty() ? part : ' ' + part;
    }
    return text;
}

/// Without the number or the bullet of a typed list: "12. Ada Moss".
std::string withoutListMark(std::string cell) {
    const auto digits = std::min(cell.find_first_not_of("0123456789"), cell.size());
    const auto space = cell.find(' ');
    if (space == std::string::npos || space == digits) return cell;
    const std::string_view mark = std::string_view(cell).substr(digits, space - digits);
    if (isAmong(mark, digits > 0 ? " . ) " : " - – * • · ")) cell.erase(0, space + 1);
    return cell;
}

/// With single spaces. Empty for what stands in place of nothing.
std::string tidyCell(std::string_view cell) {
    if (cell.size() > core::kLongestTypedBytes) return std::string(cell);
    if (isAmong(cell, " - -- . – — N/A n/a NULL \\N ")) return {};
    std::string text;
    for (const char each : core::tidied(net::undefused(std::string(cell)))) {
        const bool isSpace = each == ' ' || each == '\n' || each == '\t';
        if (!isSpace || !text.ends_with(' ')) text += isSpace ? ' ' : each;
    }
    return withoutListMark(std::move(text));
}

/// "Ada Moss" for "Moss, Ada", and "Ada Moss Jr." for "Moss, Jr., Ada". Other commas stay, for the core to refuse.
std::string givenNameFirst(const std::string& name, bool endsInMiddleName) {
    if (name.find(',') == std::string::npos || name.size() > core::kLongestTypedBytes) return name;
    std::vector<std::string> parts;
    std::string suffix;
    for (const auto piece : std::views::split(name, ',')) {
        std::string part = tidyCell(std::string(piece.begin(), piece.end()));
        if (part.empty()) continue;
        // "Ada, plum-kettle" is a name and a password.
        const bool startsSmall =
            part[0] >= 'a' && part[0] <= 'z' && !parts.empty() && parts[0][0] <= 'Z' && parts[0][0] >= 'A';
        if (startsSmall || part.find_first_of("0123456789@") != std::string::npos) return name;
        if (suffix.empty() && isAmong(core::lettersAndDigits(part), " jr sr ii iii iv ") && !parts.empty()) {
            suffix = std::move(part);
        } else {
            parts.insert(parts.begin(), std::move(part));
        }
    }
    if (endsInMiddleName && parts.size() == 3) parts.erase(parts.begin());
    parts.push_back(suffix);
    return parts.size() <= 3 ? spaced(parts) : name;
}

/// Of a cell that holds all of it.
std::string wholeName(const std::string& cell, const Layout& layout) {
    if (isMailAddress(cell)) return cell.substr(0, cell.find('@'));
    return givenNameFirst(cell, layout.endsInMiddleName);
}

/// Whether it answers that the pupil has no name of this kind.
bool declines(Role role, const std::string& cell) {
    const bool isOptional = role == Role::PreferredGiven || role == Role::PreferredSurname || role == Role::Middle ||
                            role == Role::Login || role == Role::DisplayName;
    return isOptional && isAmong(core::lettersAndDigits(excerpt(cell)),
                                 " none same null unknown nopreference notapplicable keine keiner aucun ninguno ");
}

/// A row's cells by their roles.
class NameCells {
public:
    NameCells(const net::CsvRow& row, const Layout& layout) : row_(&row), layout_(&layout) {}

    /// The first of these that is not empty.
    [[nodiscard]] std::string operator()(std::initializer_list<Role> roles) const {
        for (const Role role : roles) {
            if (!layout_->has(role)) continue;
            std::string cell = tidyCell(cellAt(*row_, layout_->names.at(role)));
            if (!cell.empty() && !declines(role, cell)) return cell;
        }
        return {};
    }

    [[nodiscard]] std::string given() const { return (*this)({Role::PreferredGiven, Role::Given}); }

    [[nodiscard]] std::string surname() const {
        return (*this)({Role::PreferredSurname, Role::Surname, Role::LeadingSurname});
    }

    [[nodiscard]] std::string joined() const {
        using enum Role;
        const NameCells& cell = *this;
        const std::string last = surname();
        // A preferred name may be the whole of it.
        if (!last.empty() && cell({PreferredGiven}).ends_with(' ' + last)) return given();
        if (layout_->has(LeadingSurname)) return spaced({last, cell({Middle}), given()});
        return spaced({given(), cell({Middle}), cell({Particle}), last, cell({SecondSurname})});
    }

private:
    const net::CsvRow* row_;
    const Layout* layout_;
};

}  // namespace

std::string pupilNameIn(const net::CsvRow& row, const Layout& layout) {
    using enum Role;
    std::vector<std::string> chosen;
    chosen.reserve(layout.joined.size());
    for (const std::size_t column : layout.joined) chosen.push_back(tidyCell(cellAt(row, column)));
    if (!chosen.empty()) return chosen.size() == 1 ? wholeName(chosen[0], layout) : spaced(chosen);

    const NameCells cell(row, layout);
    if (isUsableLogin(cell({Login}))) return wholeName(cell({Login}), layout);
    const std::string whole = cell({DisplayName, FullName});
    const bool hasParts = !cell.given().empty() && !cell.surname().empty();
    const bool partsAreBetter = whole.find(',') != std::string::npos || isMailAddress(whole) ||
                                !cell({PreferredGiven, PreferredSurname}).empty();
    if (hasParts && (whole.empty() || partsAreBetter)) return cell.joined();
    if (!whole.empty()) return wholeName(whole, layout);
    const std::string part = cell.joined();
    return wholeName(part.empty() ? cell({Login, Mail}) : part, layout);
}

std::string givenNameIn(const net::CsvRow& row, const Layout& layout) {
    const NameCells cell(row, layout);
    std::string given = cell.given();
    if (const std::string last = ' ' + cell.surname(); given.ends_with(last)) given.resize(given.size() - last.size());
    return given;
}

bool hasHalfAName(const net::CsvRow& row, const Layout& layout) {
    const NameCells cell(row, layout);
    if (layout.joined.size() > 1) {
        return std::ranges::count_if(layout.joined, [&](auto column) { return !cellAt(row, column).empty(); }) == 1;
    }
    return layout.hasGiven() && layout.hasSurname() && cell.given().empty() != cell.surname().empty();
}

bool mayPreferNote(const net::CsvRow& row, const Layout& layout) {
    const NameCells cell(row, layout);
    const std::string legal = cell({Role::Given, Role::FullName});
    return !isUsableLogin(cell({Role::Login})) && isInSmallLetters(cell({Role::PreferredGiven})) && !legal.empty() &&
           !isInSmallLetters(legal);
}

bool isUsableLogin(std::string_view cell) {
    return hasLetters(cell) && cell.find_first_of("@#\\") == std::string_view::npos;
}

}  // namespace noughts::lists
