#pragma once

#include <filesystem>

#include "server/core/games/game_ids.hpp"
#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// A read-only connection for browsing. Each answer is of one moment; it throws StoreError if that cannot be read.
class Archive {
public:
    /// A Writer must have opened the file first.
    explicit Archive(const std::filesystem::path& file);

    [[nodiscard]] proto::Answer answer(const core::ReadQuery& question);

private:
    [[nodiscard]] std::optional<core::AccountId> find(const core::Who& who);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::ProfileQuery& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::GamesQuery& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::RatingHistoryQuery& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::ExportQuery& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::BlocksQuery& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::ReceivedChallengesQuery& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::UserTournamentsQuery& question);
    [[nodiscard]] proto::Answer seriesUpTo(core::GameNumber last);

    Database database_;
    core::GameIds ids_;
};

}  // namespace noughts::store
