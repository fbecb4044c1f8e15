// Reading a class list for a preview. The list is neither stored nor logged.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/shared/language.hpp"
#include "proto/shared/message.hpp"
#include "proto/shared/phrase.hpp"

namespace noughts::proto {

/// The most bytes of a class list, in UTF-8.
inline constexpr std::size_t kLargestList = std::size_t{1024} * 1024;

struct ClassSendList {
    static constexpr std::string_view kType = "class.send_list";
    static constexpr std::string_view kAbout =
        "Sends a piece of a class list of up to 1 MiB, which the connection holds until class.read_list. For teachers "
        "and admins.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = Done;
    int piece = 0;
    std::string text;

    static void fields(auto& self, auto& field) {
        field("piece", self.piece, "How many pieces came before it. 0 starts a new list.");
        field("text", self.text);
    }
};

enum class ListPurpose : std::uint8_t { Pupils, Classes, Players };
template <>
inline constexpr auto kNames<ListPurpose> = names("pupils", "classes", "players");
template <>
inline constexpr std::string_view kMeaning<ListPurpose> =
    "Pupils for a class that is known, pupils whose classes the list must name, or an admin's ordinary accounts.";

enum class ColumnUse : std::uint8_t { Ignore, FullName, GivenName, Surname, Class, PlayerName, Password };
template <>
inline constexpr auto kNames<ColumnUse> =
    names("ignore", "full_name", "given_name", "surname", "class", "player_name", "password");

struct ChosenColumn {
    static constexpr std::string_view kAbout = "What a column is to be read as.";
    int index = 0;
    ColumnUse use = ColumnUse::Ignore;

    static void fields(auto& self, auto& field) {
        field("index", self.index);
        field("use", self.use);
    }
};

struct ListedColumn {
    static constexpr std::string_view kAbout = "A column that is not empty. Long cells are cut short.";
    int index = 0;
    ColumnUse use = ColumnUse::Ignore;
    std::string heading;
    std::vector<std::string> cells;

    static void fields(auto& self, auto& field) {
        field("index", self.index);
        field("use", self.use);
        field("heading", self.heading);
        field("cells", self.cells, "The first few. Passwords are masked.");
    }
};

enum class RowVerdict : std::uint8_t { Pupil, Doubtful, LeftOut, Unusable };
template <>
inline constexpr auto kNames<RowVerdict> = names("pupil", "doubtful", "left_out", "unusable");

struct ListedRow {
    static constexpr std::string_view kAbout = "What a row of a class list gives. A text that it lacks is empty.";
    int line = 0;
    RowVerdict verdict = RowVerdict::Pupil;
    std::string reason;
    std::vector<Phrase> reasonPhrases;
    std::string name;
    std::string givenName;
    std::string className;
    std::string playerName;
    std::optional<std::string> password;
    bool generated = false;

    void addReason(std::string_view english, const Phrase& itsPhrase) {
        reason.append(reason.empty() ? "" : " ").append(english);
        reasonPhrases.push_back(itsPhrase);
    }
    void addReason(const Sentence& sentence) { addReason(sentence.english, phraseOf(sentence)); }

    static void fields(auto& self, auto& field) {
        field("line", self.line, "From 1. In a list that is read across, the place of the name.");
        field("verdict", self.verdict, "All but an unusable row can be added.");
        field("reason", self.reason, "For the verdict, or for a cell that is not used.");
        field("reason_phrases", self.reasonPhrases, OmitEmpty{}, "The parts of the reason, in order.");
        field("name", self.name, "A pupil's real name, or the name of an admin's player.");
        field("given_name", self.givenName);
        field("class", self.className);
        field("player_name", self.playerName);
        field("password", self.password, OmitEmpty{}, "Only for an admin's players.");
        field("generated", self.generated, OmitEmpty{}, "The password is new, and not the list's.");
    }
};

enum class ListQuestion : std::uint8_t { Across, Heading, Columns };
template <>
inline constexpr auto kNames<ListQuestion> = names("across", "heading", "columns");
template <>
inline constexpr std::string_view kMeaning<ListQuestion> = "Which of across, header_line and columns must be given.";

struct ListPreview {
    static constexpr std::string_view kAbout = "How a class list has been read.";
    std::optional<bool> across;
    int firstLine = 0;
    bool hasHeading = false;
    std::vector<ListedColumn> columns;
    std::optional<ListQuestion> question;
    std::string reason;
    std::optional<Phrase> reasonPhrase;
    bool hasDoubtfulPasswords = false;
    std::vector<ListedRow> rows;

    static void fields(auto& self, auto& field) {
        field("across", self.across, "For a list of one line: whether each cell is taken as a pupil.");
        field("first_line", self.firstLine, "The line of the heading, or else of the first row.");
        field("has_heading", self.hasHeading);
        field("columns", self.columns);
        field("question", self.question, "What is unclear. While anything is, there are no rows.");
        field("reason", self.reason, "Why the columns are unclear.");
        field("reason_phrase", self.reasonPhrase, OmitEmpty{});
        field("has_doubtful_passwords", self.hasDoubtfulPasswords, "Some are shared, or read as notes.");
        field("rows", self.rows);
    }
};

struct ClassReadList {
    static constexpr std::string_view kType = "class.read_list";
    static constexpr std::string_view kAbout =
        "Reads the list that this connection has sent, and forgets it. What is left out is for the reader to find.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = ListPreview;
    ListPurpose purpose = ListPurpose::Pupils;
    std::optional<bool> across;
    std::optional<int> headerLine;
    std::optional<std::vector<ChosenColumn>> columns;
    std::optional<bool> keepPasswords;
    std::optional<std::string> language;

    static void fields(auto& self, auto& field) {
        field("purpose", self.purpose);
        field("across", self.across, "Whether each cell of a list of one line is a pupil.");
        field("header_line", self.headerLine, "0 if there is no heading.");
        field("columns", self.columns, Range{0, 20}, "All others are ignored.");
        field("keep_passwords", self.keepPasswords, "Takes doubtful passwords as they are.");
        field("language", self.language, kLanguageOfWords);
    }

    [[nodiscard]] std::string conflict() const { return faultOfLanguage(language); }
};

using ClassListRequests = List<ClassSendList, ClassReadList>;

}  // namespace noughts::proto
