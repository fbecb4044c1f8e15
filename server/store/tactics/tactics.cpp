#include "server/store/tactics/tactics.hpp"

namespace noughts::store {

void write(Database& database, const core::TacticTryRow& row) {
    const auto& [result, triedAt] = row.tried;
    // A try that is sent again may seem a second older, so only another result can take the place of the first.
    database.run(
        R"(INSERT INTO tactic_tries (account, variant, number, rating, solved, tried_at) VALUES (?, ?, ?, ?, ?, ?)
                    ON CONFLICT DO UPDATE SET solved = excluded.solved, tried_at = excluded.tried_at
                    WHERE excluded.tried_at < tried_at AND excluded.solved != solved)",
        row.account, result.variant, result.number, result.rating, result.solved, triedAt);
}

std::vector<proto::TacticTry> readTacticTries(Database& database, core::AccountId account,
                                              std::optional<std::string_view> variant) {
    Query rows = database.query(R"(SELECT variant, number, rating, solved, tried_at FROM tactic_tries
                                   WHERE account = ? AND variant = ifnull(?, variant) ORDER BY tried_at, variant, number)",
                                account, variant);
    std::vector<proto::TacticTry> tries;
    while (rows.next()) {
        auto& [result, triedAt] = tries.emplace_back();
        rows.read(result.variant, result.number, result.rating, result.solved, triedAt);
    }
    return tries;
}

proto::Answer answerTo(Database& database, core::AccountId account, const core::TacticTriesQuery& query) {
    return proto::TacticTries{readTacticTries(database, account, query.variant)};
}

}  // namespace noughts::store
