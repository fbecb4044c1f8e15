#include "server/app/operator/class_list.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>

#include "server/core/text.hpp"
#include "server/net/csv.hpp"

namespace noughts::app::ops {

namespace {

constexpr std::size_t kRowsSearchedForHeader = 10;

enum class Role : std::uint8_t { Login, FullName, Name, Person, First, Last, Password, Kind };

/// Headers in lower case, without spaces and punctuation.
constexpr std::array<std::pair<Role, std::string_view>, 8> kHeaders{{
    {Role::Login, " username usernames login loginname nickname playername benutzername identifiant usuario "},
    {Role::FullName, " fullname displayname studentname pupilname nomcomplet nombrecompleto "},
    {Role::Name, " name names nom nombre nome naam namn navn имя "},
    {Role::Person, " player student pupil user schüler élève alumno "},
    {Role::First, " firstname first forename givenname vorname prénom prenom voornaam förnamn "},
    {Role::Last,
     " lastname last surname familyname nachname familienname nomdefamille apellido apellidos cognome "
     "achternaam efternamn фамилия "},
    {Role::Password,
     " password passwords passwordoptional optionalpassword initialpassword pass pw pwd passwd "
     "passwort kennwort motdepasse contraseña senha wachtwoord lösenord пароль "},
    {Role::Kind, " kind "},
}};

std::optional<Role> roleOf(const std::string& header) {
    if (header.size() > core::kLongestTypedBytes) return std::nullopt;
    const std::string word = ' ' + core::lettersAndDigits(header) + ' ';
    for (const auto& [role, words] : kHeaders) {
        if (words.find(word) != std::string_view::npos) return role;
    }
    return std::nullopt;
}

using Columns = std::multimap<Role, std::size_t>;

/// Empty unless one of them holds names.
Columns columnsNamedIn(const net::CsvRow& row) {
    constexpr std::size_t kWidestSheet = 1000;
    Columns columns;
    for (std::size_t index = 0; index < std::min(row.cells.size(), kWidestSheet); ++index) {
        if (const auto role = roleOf(row.cells[index])) columns.emplace(*role, index);
    }
    return !columns.empty() && columns.begin()->first < Role::Password ? columns : Columns{};
}

/// The text as one separator splits it.
struct Sheet {
    std::vector<net::CsvRow> rows;
    std::size_t header = 0;
    Columns columns;  ///< Empty if there is no header.

    Sheet(std::string_view text, char separator) : rows(net::parseCsv(text, separator)) {
        for (std::size_t index = 0; index < std::min(rows.size(), kRowsSearchedForHeader); ++index) {
            if (Columns named = columnsNamedIn(rows[index]); named.size() > columns.size()) {
                header = index;
                columns = std::move(named);
            }
        }
    }

    /// Higher for the separator that the file has. Under a header of one cell, none splits a row.
    [[nodiscard]] std::pair<std::size_t, std::size_t> fit() const {
        if (!columns.empty()) return {columns.size(), rows[header].cells.size()};
        return {0, std::ranges::count_if(rows, [](const net::CsvRow& row) { return row.cells.size() > 1; })};
    }
};

/// Empty if the file names a separator that is not one byte.
std::optional<Sheet> sheetOf(std::string_view text) {
    const std::string_view first = text.substr(0, text.find_first_of("\r\n"));
    const std::string_view hint = first.substr(first.starts_with('"') ? 1 : 0);
    if ((hint.starts_with("sep=") || hint.starts_with("SEP=")) && hint.size() > 4) {
        if (static_cast<unsigned char>(hint[4]) >= 0x80) return std::nullopt;
        return Sheet(text.substr(first.size()), hint[4]);
    }
    Sheet best(text, '\t');
    for (const char separator : {';', ',', '|'}) {
        if (Sheet other(text, separator); other.fit() > best.fit()) best = std::move(other);
    }
    return best;
}

std::string cellOf(const net::CsvRow& row, const Columns& columns, Role role) {
    const auto column = columns.find(role);
    return column != columns.end() && column->second < row.cells.size() ? row.cells[column->second] : "";
}

std::string nameIn(const net::CsvRow& row, const Columns& columns) {
    const auto cell = [&](Role role) { return net::undefused(cellOf(row, columns, role)); };
    for (const Role whole : {Role::Login, Role::FullName}) {
        if (!cell(whole).empty()) return cell(whole);
    }
    std::string name = cell(columns.contains(Role::Name) ? Role::Name : Role::Person);
    std::string first = cell(Role::First);
    std::string last = cell(Role::Last);
    // Beside only one of these two, "Name" is the other, unless it holds both.
    if (columns.contains(Role::First) != columns.contains(Role::Last) && columns.contains(Role::Name)) {
        const std::string part = first + last;
        if (name.starts_with(part + ' ') || name.ends_with(' ' + part)) return name;
        (columns.contains(Role::First) ? last : first) = name;
    }
    if (first.empty() && last.empty()) return name;
    return first.empty() || last.empty() ? first + last : first + ' ' + last;
}

/// One past the last cell that is not empty.
std::size_t widthOf(const net::CsvRow& row) {
    return row.cells.rend() - std::find_if_not(row.cells.rbegin(), row.cells.rend(), std::mem_fn(&std::string::empty));
}

void addRow(ClassList& list, const net::CsvRow& row, const Columns& columns) {
    const std::string kind = cellOf(row, columns, Role::Kind);
    const std::string name = nameIn(row, columns);
    const std::string password = cellOf(row, columns, Role::Password);
    if (kind == "guest" || kind == "bot") {
        list.notes.push_back({row.line, "Left out: a " + kind + " cannot be imported."});
    } else if (name.empty()) {
        list.faults.push_back({row.line, "This row has no name. Give it one, or delete it."});
    } else if (std::max(name.size(), password.size()) > core::kLongestTypedBytes) {
        list.faults.push_back({row.line, "This is far too long for a name or a password."});
    } else {
        list.entries.push_back({row.line, name, password.empty() ? std::nullopt : std::optional(password)});
    }
}

void readUnderHeader(ClassList& list, const Sheet& sheet) {
    const net::CsvRow& header = sheet.rows[sheet.header];
    for (const auto& [role, index] : sheet.columns) {
        if (sheet.columns.find(role)->second == index) continue;
        list.faults.push_back({header.line, "Two columns mean \"" + header.cells[index] + "\". Rename one of them."});
        return;
    }
    for (const net::CsvRow& row : sheet.rows) {
        if (row.line < header.line) {
            list.notes.push_back({row.line, "Left out: it stands above the header."});
        } else if (widthOf(row) > header.cells.size()) {
            list.faults.push_back(
                {row.line,
                 "This row has more cells than the header. Put a cell in quotes if it holds a comma or a semicolon."});
        } else if (row.cells != header.cells) {
            addRow(list, row, sheet.columns);
        }
    }
}

void readWithoutHeader(ClassList& list, std::span<const net::CsvRow> rows) {
    const std::string addHeader = "put a header above the names: name, password.";
    // Else passwords could become names, which everyone sees.
    if (std::ranges::count(rows[0].cells, std::optional(Role::Password), roleOf) > 0) {
        list.faults.push_back(
            {rows[0].line, "This may be a header with no column of names. Correct it, or " + addHeader});
        return;
    }
    // A first row that stands apart is a title or a name, and only its author knows which.
    if (rows.size() > 2 && rows[1].line > rows[0].line + 1 && rows[2].line == rows[1].line + 1) {
        list.faults.push_back({rows[0].line, "This may be a title. Delete it or the empty row below, or " + addHeader});
        return;
    }
    std::size_t left = SIZE_MAX;
    for (const net::CsvRow& row : rows) {
        left =
            std::min<std::size_t>(left, std::ranges::find_if_not(row.cells, &std::string::empty) - row.cells.begin());
    }
    const auto wide = std::ranges::find_if(rows, [&](const net::CsvRow& row) { return widthOf(row) > left + 2; });
    if (wide != rows.end()) {
        list.faults.push_back({wide->line, "To tell which of these columns is which, " + addHeader});
        return;
    }
    list.notes.push_back({rows[0].line, "No header: names start here, and a second column holds passwords."});
    for (const net::CsvRow& row : rows) addRow(list, row, {{Role::Name, left}, {Role::Password, left + 1}});
}

}  // namespace

ClassList readClassList(std::string_view utf8) {
    ClassList list;
    const auto sheet = sheetOf(utf8);
    if (!sheet) return {.faults = {{1, "This separator cannot be read. Save the list with commas or semicolons."}}};
    if (sheet->rows.empty()) return list;
    if (sheet->rows.back().unclosed) {
        list.faults.push_back({sheet->rows.back().line, "A quote (\") opens here and never closes."});
    } else if (sheet->columns.empty()) {
        readWithoutHeader(list, sheet->rows);
    } else {
        readUnderHeader(list, *sheet);
    }
    return list;
}

}  // namespace noughts::app::ops
