// Telling the rows that are no pupils.
#include <algorithm>
#include <array>
#include <functional>

#include "server/class_list/pupil_name.hpp"
#include "server/class_list/pupils.hpp"
#include "server/class_list/statuses.hpp"
#include "server/class_list/vocabulary.hpp"
#include "server/class_list/words.hpp"
#include "server/core/accounts/names/text.hpp"

namespace noughts::lists {

namespace {

constexpr std::string_view kLabels =
    " total totals subtotal sum count average averages median maximum minimum highest lowest weight weighting points "
    "date class "
    "students pupils boys girls printed generated exported report gesamt summe anzahl durchschnitt mittelwert punkte "
    "datum "
    "klasse moyenne effectif élèves classe promedio puntos fecha alumnos média pontos alunos totale punti alunni "
    "totaal gemiddelde aantal punten totalt razem średnia toplam итого всего 合計 合计 平均 "
    "总计 المجموع الإجمالي المتوسط ";
constexpr std::string_view kLabelsOrNames = " mean media suma summa ";
constexpr std::string_view kBesideLabels =
    " possible overall grand number of on at max min mean due score grade group range page read only student der "
    "schüler "
    "des de la du générale del da ";
constexpr std::string_view kPlaceholders =
    " teststudent studenttest testpupil testuser demostudent samplestudent examplestudent previewuser testschüler "
    "estudiantedeprueba étudianttest ";
constexpr std::string_view kTitleWords = " term semester team table club list register roster reserves ";
constexpr std::string_view kAdultTitles = " teacher tutor mr mrs ms miss mx dr herr frau mme mlle sra srta dhr mevr ";

bool isLabel(std::string_view text) {
    const Words words = wordsOf(text);
    // The letter is that of "Class 7B".
    const auto fits = [](const std::string& word) {
        return isNumber(word) || word.size() == 1 || isAmong(word, kLabels) || isAmong(word, kBesideLabels);
    };
    return std::ranges::all_of(words, fits) &&
           std::ranges::any_of(words, [](const std::string& word) { return isAmong(word, kLabels); });
}

/// Whether a cell besides the name shows that the row is about a person.
bool isVouchedFor(const net::CsvRow& row, const Sheet& sheet, const Layout& layout) {
    for (std::size_t column = 0; column < widthOf(row); ++column) {
        const Role role = sheet.roles[column];
        const bool tells = role == Role::Id || role == Role::Status || column == layout.password;
        if (filledIn(row) > 1 && !row.cells[column].empty() && (tells || isMailAddress(row.cells[column]))) return true;
    }
    return false;
}

bool hasGroup(const net::CsvRow& row, const Sheet& sheet) {
    for (std::size_t column = 0; column < widthOf(row); ++column) {
        if (sheet.roles[column] == Role::Group && hasLetters(row.cells[column])) return true;
    }
    return false;
}

bool startsLikeNoPupil(const NamedRow& named) {
    const Words words = wordsOf(named.name);
    if (words.size() == 1) return isAmong(words[0], kLabelsOrNames);
    return !words.empty() && (isAmong(words[0], kLabels) || isAmong(words[0], kAdultTitles));
}

/// Such as "Teachers" or "Maple Class" above a part of the list, or the header of a second table.
bool readsAsHeading(const NamedRow& named) {
    return std::ranges::any_of(wordsOf(named.name), [](const std::string& word) {
        return isTypicalOfHeadings(word) || isAmong(word, kTitleWords);
    });
}

/// As "7B" and "Page 1 of 2" do, but not "ada7".
bool hasLooseNumber(const NamedRow& named) {
    const std::string text = ' ' + named.name;
    return std::ranges::adjacent_find(
               text, [](char left, char right) { return left == ' ' && right >= '0' && right <= '9'; }) != text.end();
}

}  // namespace

std::optional<Sentence> whyNoPupil(const NamedRow& named, const Sheet& sheet) {
    const net::CsvRow& row = *named.row;
    if (sheet.header && row.cells == sheet.header->cells)
        return phrase("list_row_repeats_heading", "This row repeats the heading.");
    const std::string& label =
        hasLetters(named.name) ? named.name : *std::ranges::find_if_not(row.cells, &std::string::empty);
    const bool isPlaceholder =
        label.size() <= core::kLongestTypedBytes && isAmong(core::lettersAndDigits(label), kPlaceholders);
    if (isPlaceholder || isLabel(label))
        return phrase("list_row_no_pupil", "\"{name}\" is no pupil.").with({{"name", excerpt(label)}});
    for (std::size_t column = 0; column < widthOf(row); ++column) {
        if (sheet.roles[column] == Role::Status && standingOf(row.cells[column]) == Standing::NoPupil) {
            return phrase("list_row_marked", "\"{name}\" is marked \"{status}\".")
                .with({{"name", excerpt(named.name)}, {"status", excerpt(row.cells[column])}});
        }
    }
    return std::nullopt;
}

std::set<int> oddLinesAmong(const std::vector<NamedRow>& rows, const Sheet& sheet, const Layout& layout) {
    const std::size_t nameColumns = layout.nameColumns().size();
    const auto wellFilled = std::ranges::count_if(
        rows, [&](const NamedRow& each) { return filledIn(*each.row) > (layout.password ? 3 : 2); });
    const auto isHalf = [&](const NamedRow& named) {
        const bool hasMore = sheet.roles.size() > nameColumns + (layout.password ? 1 : 0);
        const bool isLong = hasSeveralWords(named.name);
        return hasHalfAName(*named.row, layout) && (hasMore || isLong) && !hasGroup(*named.row, sheet);
    };
    const auto isAlone = [&](const NamedRow& named) {
        const bool isWordy = sheet.roles.size() > 1 && !layout.password && std::ranges::count(named.name, ' ') > 2;
        return filledIn(*named.row) == 1 && (2 * wellFilled >= std::ssize(rows) || isWordy);
    };
    const auto lacksId = [&](const NamedRow& named) {
        return std::ranges::count(sheet.roles, Role::Id) > 0 && !hasGroup(*named.row, sheet);
    };
    const auto isFooter = [&](const NamedRow& named) {
        if (&named != &rows.back() || rows.size() < 3 || filledIn(*named.row) > 1) return false;
        const int before = rows[rows.size() - 2].row->line;
        return named.row->line > before + 1 && before == rows[rows.size() - 3].row->line + 1;
    };
    // A single word after an empty line, above whole names.
    const auto startsPart = [&](const NamedRow& named) {
        const auto index = static_cast<std::size_t>(&named - rows.data());
        return index > 0 && index + 1 < rows.size() && named.row->line > rows[index - 1].row->line + 1 &&
               filledIn(*named.row) == 1 && !hasSeveralWords(named.name) && hasSeveralWords(rows[index + 1].name);
    };
    const auto isHeader = [&](const NamedRow& named) {
        return readsAsHeading(named) &&
               std::ranges::count_if(named.row->cells, [](const auto& cell) { return roleOf(cell) < Role::Other; }) > 1;
    };
    const auto isPhrase = [](const NamedRow& named) { return endsInSmallWord(named.name); };
    const auto unlessVouchedFor = [&](auto sign) {
        return [&, sign](const NamedRow& named) { return sign(named) && !isVouchedFor(*named.row, sheet, layout); };
    };
    const std::array<std::function<bool(const NamedRow&)>, 10> signs{unlessVouchedFor(lacksId),
                                                                     unlessVouchedFor(readsAsHeading),
                                                                     unlessVouchedFor(hasLooseNumber),
                                                                     unlessVouchedFor(isHalf),
                                                                     unlessVouchedFor(isPhrase),
                                                                     isAlone,
                                                                     isFooter,
                                                                     startsPart,
                                                                     startsLikeNoPupil,
                                                                     isHeader};
    std::set<int> lines;
    for (const auto& shows : signs) {
        std::set<int> odd;
        for (const NamedRow& named : rows) {
            if (shows(named)) odd.insert(named.row->line);
        }
        // What most rows have, as in a list of "Pupil 1" to "Pupil 30", is not odd.
        if (2 * odd.size() <= rows.size()) lines.merge(odd);
    }
    return lines;
}

}  // namespace noughts::lists
