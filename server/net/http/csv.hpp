// CSV in UTF-8, as spreadsheets write and read it: for tournament standings, and for the operator's commands.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace noughts::net {

struct CsvRow {
    int line = 0;                    ///< Where it starts, from 1.
    std::vector<std::string> cells;  ///< Without outer white space.
    bool unclosed = false;           ///< Whether a quote in it runs to the end of the text.
};

/// The rows that have a cell which is not empty. Lines end in LF, CRLF or CR.
[[nodiscard]] std::vector<CsvRow> parseCsv(std::string_view text, char separator);

/// One line, ending in CRLF.
[[nodiscard]] std::string csvLine(const std::vector<std::string>& cells, char separator);

/// With an apostrophe before text that a spreadsheet would run as a formula.
[[nodiscard]] std::string defused(const std::string& text);

/// Undoes defused().
[[nodiscard]] std::string undefused(const std::string& text);

/// "2026-03-01 09:30:00", in UTC. Spreadsheets read that as a time.
[[nodiscard]] std::string timeText(std::chrono::sys_seconds moment);

}  // namespace noughts::net
