// Reading the rows of a list whose columns are known.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/class_list/layout.hpp"

namespace noughts::lists {

inline constexpr Wording kRowWithoutName = phrase("list_row_without_name", "This row has no name.");

enum class Verdict : std::uint8_t {
    Pupil,
    Odd,       ///< Unlike the other rows.
    Doubtful,  ///< For a reason that other rows may share.
    LeftOut,
    Faulty,  ///< It cannot be read as it is.
};

struct JudgedRow {
    const net::CsvRow* row = nullptr;
    std::string name;
    Verdict verdict = Verdict::Pupil;
    std::optional<Unclear> why;  ///< Empty for a pupil.
};

/// One for each row of the sheet's body, in order. The kept lines are pupils whatever they look like.
[[nodiscard]] std::vector<JudgedRow> judgeRows(const Sheet& sheet, const Layout& layout,
                                               const std::set<int>& keptLines);

// non_pupils.cpp: totals, a gradebook's own rows, teachers, those who have left.
struct NamedRow {
    const net::CsvRow* row = nullptr;
    std::string name;
};

/// Why a row is certainly no pupil.
[[nodiscard]] std::optional<Sentence> whyNoPupil(const NamedRow& named, const Sheet& sheet);

/// The lines of those rows that are unlike most of the others, and so may be no pupils.
[[nodiscard]] std::set<int> oddLinesAmong(const std::vector<NamedRow>& rows, const Sheet& sheet, const Layout& layout);

// row_doubts.cpp
/// The doubt about each line with an unclear status, or with more than a name in its name.
[[nodiscard]] std::map<int, Unclear> doubtsAbout(const std::vector<NamedRow>& rows, const Sheet& sheet,
                                                 const Layout& layout);

// passwords.cpp
/// What a row's cell in the column of passwords holds. The texts are empty if it is empty, or plainly a password.
struct JudgedPassword {
    std::string_view cell;
    std::string_view standIn;       ///< What it is if it is certainly no password, as the start of a sentence.
    std::optional<Sentence> doubt;  ///< If it may be none.
};

/// One for each row.
[[nodiscard]] std::vector<JudgedPassword> judgePasswords(const std::vector<const net::CsvRow*>& rows,
                                                         const Sheet& sheet, std::size_t column);

}  // namespace noughts::lists
