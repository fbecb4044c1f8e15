// Telling passwords from what else stands in their column: masks, hashes, notes.
#include <algorithm>
#include <map>

#include "server/class_list/pupils.hpp"
#include "server/class_list/words.hpp"
#include "server/core/accounts/names/text.hpp"

namespace noughts::lists {

namespace {

bool isMadeOf(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

bool isMasked(std::string_view cell) {
    for (const std::string_view run : {"***", "•••", "●●●", "···", "∗∗∗"}) {
        if (cell.find(run) != std::string_view::npos) return true;
    }
    return isMadeOf(cell, "*xX#-_.? ") ||
           isAmong(core::lettersAndDigits(cell),
                   " na null none hidden masked redacted encrypted unchanged notset notshown notavailable ");
}

/// In hexadecimal, or marked as crypt and LDAP mark theirs: `$2y$10$...`, `{SSHA}...`.
bool isHash(std::string_view cell) {
    constexpr std::size_t kShortestMarked = 24;
    constexpr std::size_t kShortestHex = 32;
    const bool isMarked = std::ranges::count(cell, '$') > 2 || (cell.starts_with('{') && cell.find('}') != cell.npos);
    return (isMarked && cell.size() >= kShortestMarked) ||
           (cell.size() >= kShortestHex && isMadeOf(cell, "0123456789abcdefABCDEF"));
}

/// What a spreadsheet leaves of a long number, or of a cell that it took for a formula.
bool isMangled(std::string_view cell) {
    const bool hasExponent = cell.find("E+") != cell.npos || cell.find("e+") != cell.npos;
    return (hasExponent && isMadeOf(cell, "0123456789.,Ee+")) ||
           (cell.starts_with('#') && (cell.ends_with('?') || cell.ends_with('!')) &&
            isMadeOf(cell, "#?!/0ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
}

/// As in `not-set-yet`, `AskTheOffice` or `reset-2025`, which a stranger could guess.
bool isWordOfANote(const std::string& word) {
    return isAmong(word,
                   " not none null unset unknown unchanged set reset change changed changeme pending todo tbd tba tbc"
                   " see ask same default existing hidden redacted generate generated password nicht kein keine"
                   " passwort aucun non ninguna sin geen brak ");
}

/// A date, something in brackets, or text that starts or ends with a plain word, in any language. What is too short
/// is for the core to refuse.
bool readsAsNote(std::string_view cell) {
    constexpr std::size_t kShortestPassword = 8;
    if (cell.size() < kShortestPassword) return false;
    if (isMadeOf(cell.substr(0, 1), "([<") && isMadeOf(cell.substr(cell.size() - 1), ")]>")) return true;
    const Words words = wordsOf(cell);
    if (std::ranges::any_of(words, isWordOfANote)) return true;
    if (words.size() > 2 && isMadeOf(cell, "0123456789-./: ")) return true;
    const auto isPlainWord = [](std::string_view part) { return wordsOf(part).size() == 1 && hasLetters(part); };
    return isPlainWord(cell.substr(0, cell.find(' '))) || isPlainWord(cell.substr(cell.rfind(' ') + 1));
}

/// Those such as "Password Hash Function", which is filled where the password is a hash.
std::vector<std::size_t> hashFunctionColumnsOf(const Sheet& sheet) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; sheet.header && column < sheet.roles.size(); ++column) {
        const std::string header = core::lettersAndDigits(excerpt(cellAt(*sheet.header, column)));
        if (header.find("hashfunction") != header.npos || header.find("hashalgorithm") != header.npos) {
            columns.push_back(column);
        }
    }
    return columns;
}

/// What stands in place of a password, as the start of a sentence. Empty if it may be one.
std::string_view standInFor(std::string_view cell, bool isSaidToBeHash) {
    if (isMasked(cell)) return "A masked password";
    if (isSaidToBeHash || isHash(cell)) return "A hash of a password";
    return isMangled(cell) ? "A password that a spreadsheet has rewritten" : "";
}

}  // namespace

std::vector<JudgedPassword> judgePasswords(const std::vector<const net::CsvRow*>& rows, const Sheet& sheet,
                                           std::size_t column) {
    std::map<std::string_view, int> uses;
    for (const net::CsvRow* row : rows) ++uses[cellAt(*row, column)];
    const auto hashFunctions = hashFunctionColumnsOf(sheet);
    std::vector<JudgedPassword> all;
    for (const net::CsvRow* row : rows) {
        JudgedPassword& judged = all.emplace_back(JudgedPassword{cellAt(*row, column)});
        if (judged.cell.empty()) continue;
        const bool isSaidToBeHash =
            std::ranges::any_of(hashFunctions, [&](std::size_t other) { return !cellAt(*row, other).empty(); });
        judged.standIn = standInFor(judged.cell, isSaidToBeHash);
        if (!judged.standIn.empty()) continue;
        if (readsAsNote(judged.cell)) {
            judged.doubt =
                phrase("list_password_may_be_note", "The text in column {column} may be a note and no password.")
                    .with({{"column", sheet.labelOf(column)}});
        } else if (uses[judged.cell] > 1) {
            judged.doubt = phrase("list_password_shared",
                                  "Several pupils have the same password, so each could sign in as the others.");
        }
    }
    return all;
}

}  // namespace noughts::lists
