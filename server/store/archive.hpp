#pragma once

#include <filesystem>

#include "server/core/game_ids.hpp"
#include "server/core/questions.hpp"
#include "server/store/sqlite.hpp"

namespace noughts::store {

/// A read-only connection for browsing. Each answer is of one moment; it throws StoreError if that cannot be read.
class Archive {
public:
    /// A Writer must have opened the file first.
    explicit Archive(const std::filesystem::path& file);

    [[nodiscard]] proto::Answer answer(const core::Question& question);

private:
    [[nodiscard]] std::optional<core::AccountId> find(const core::Who& who);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::ProfileQuestion& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::GamesQuestion& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::RatingHistoryQuestion& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::ExportQuestion& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::BlocksQuestion& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::ReceivedQuestion& question);
    [[nodiscard]] proto::Answer about(core::AccountId account, const core::UserTournamentsQuestion& question);
    [[nodiscard]] proto::Answer seriesUpTo(core::GameNumber last);

    Database database_;
    core::GameIds ids_;
};

}  // namespace noughts::store
