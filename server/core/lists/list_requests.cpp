// Taking a class list in, and adding to its preview what only the core knows: which names and passwords are allowed.
#include <utility>

#include "server/core/accounts/names/asked_words.hpp"
#include "server/core/accounts/names/names.hpp"
#include "server/core/accounts/passwords.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/admin/import.hpp"
#include "server/core/classes/classes.hpp"
#include "server/core/lists/jobs.hpp"
#include "server/core/lists/sent_lists.hpp"

namespace noughts::core {

namespace {

using proto::RowVerdict;

/// The list of a request that waits for the reader.
struct TakenList {
    std::shared_ptr<const std::string> text;
};

struct RefusedName {
    proto::ListedRow* row = nullptr;
    std::string why;
    proto::Phrase phrase;
};

Attempt<> checkMayReadLists(const Call& call) {
    if (mayTeach(call.sender())) return {};
    return refuse(ErrorCode::Forbidden,
                  phrase("only_teachers_add_pupils",
                         "Only a teacher can add pupils. An admin of this server appoints teachers."));
}

/// The rows whose `name` no account can get, each with the reason. The likeliest pupil has the first claim to a name.
Attempt<std::vector<RefusedName>> refusedNames(Call& call, proto::ListPreview& preview,
                                               std::string proto::ListedRow::* name) {
    std::vector<proto::ListedRow*> rows;
    std::vector<proto::SignInSlip> entries;
    for (const RowVerdict verdict : {RowVerdict::Pupil, RowVerdict::Doubtful, RowVerdict::LeftOut}) {
        for (proto::ListedRow& row : preview.rows) {
            if (row.verdict != verdict || (row.*name).empty()) continue;
            rows.push_back(&row);
            entries.push_back({row.*name, std::nullopt});
        }
    }
    std::vector<RefusedName> refused;
    if (entries.empty()) return refused;
    const auto faults = TRY(importFaultsIn(call, entries));
    for (const proto::ImportFault& fault : faults) {
        refused.push_back({rows.at(fault.index), fault.message, fault.phrase});
    }
    return refused;
}

Attempt<> checkPupils(Call& call, proto::ListPreview& preview) {
    auto refused = TRY(refusedNames(call, preview, &proto::ListedRow::playerName));
    for (proto::ListedRow& row : preview.rows) {
        // Unlike an admin's word, a teacher's does not beat the filter.
        if (checkName(row.playerName, NamedBy::Admin) && !checkName(row.playerName)) {
            const Sentence why = advice(NameFault::Profane);
            refused.push_back({&row, why.english, proto::phraseOf(why)});
        }
    }
    for (const auto& [row, why, itsPhrase] : refused) {
        if (std::exchange(row->playerName, {}).empty()) continue;
        row->addReason(why, itsPhrase);
        row->addReason(phrase("list_player_name_made_up", "As it is, this pupil gets a made-up player name."));
    }
    return {};
}

/// The passwords are chosen before any account is made, so that no lost reply can leave an account without its slip.
Attempt<> checkPlayers(Call& call, proto::ListPreview& preview, const WordList& words) {
    const auto refused = TRY(refusedNames(call, preview, &proto::ListedRow::name));
    for (const auto& [row, why, itsPhrase] : refused) {
        if (row->verdict != RowVerdict::LeftOut) {
            row->reason = why;
            row->reasonPhrases = {itsPhrase};
        }
        row->verdict = RowVerdict::Unusable;
        row->password.reset();
    }
    for (proto::ListedRow& row : preview.rows) {
        if (row.verdict == RowVerdict::Unusable) continue;
        row.name = checkName(row.name, NamedBy::Admin).value();
        if (row.password && checkNewPassword(*row.password)) continue;
        if (row.password) {
            row.addReason(phrase("list_password_replaced",
                                 "The list's password is too short or too long, so a new one is made."));
        }
        row.password = newPassword(call.runtime.random, words);
        row.generated = true;
    }
    return {};
}

}  // namespace

Response handle(SentLists& lists, Call& call, const proto::ClassSendList& request) {
    // A refusal drops what has come so far.
    auto list = std::move(lists[call.connection]);
    TRY(checkMayReadLists(call));
    if (request.piece == 0) list = std::make_unique<SentList>(SentList{.sender = call.sender().id()});
    if (!list || list->sender != call.sender().id() || list->pieces != request.piece) {
        return refuse(ErrorCode::BadRequest,
                      proto::malformed("A piece of the list is missing. Send it again from piece 0.", "piece"));
    }
    if (list->text.size() + request.text.size() > proto::kLargestList) {
        return refuse(
            ErrorCode::TooMany,
            phrase("list_too_large", "The list is over 1 MiB. Split it, or delete the columns that are not needed."));
    }
    if (request.text.find('\0') != std::string::npos) {
        return refuse(ErrorCode::BadRequest,
                      phrase("list_not_text", "This is not text. Save the list as CSV, or paste its cells."));
    }
    list->text += request.text;
    ++list->pieces;
    lists[call.connection] = std::move(list);
    return proto::Done{};
}

Response handle(SentLists& lists, Call& call, const proto::ClassReadList& request) {
    auto& text = call.note<TakenList>().text;
    if (const auto list = std::move(lists[call.connection]); list && list->sender == call.sender().id()) {
        text = std::make_shared<const std::string>(std::move(list->text));
    }
    TRY(checkMayReadLists(call));
    const bool arePlayers = request.purpose == proto::ListPurpose::Players;
    if (arePlayers && !call.isFromAdmin()) {
        return refuse(ErrorCode::Forbidden, phrase("admins_only", "Only an admin of this server can do that."));
    }
    if (!text) return refuse(ErrorCode::BadRequest, proto::malformed("Send the list first, with class.send_list."));
    ListJob::Result* read = TRY(call.await(ListJob{.text = text, .choices = request}));
    if (!*read) return refuse(ErrorCode::BadRequest, read->error());
    proto::ListPreview& preview = **read;
    TRY(arePlayers ? checkPlayers(call, preview, wordsAskedFor(call, request.language)) : checkPupils(call, preview));
    return std::move(preview);
}

}  // namespace noughts::core
