#pragma once

#include <filesystem>

#include "server/core/service/service.hpp"
#include "server/store/reader.hpp"
#include "tests/simulation/basics.hpp"

namespace noughts::simulation {

/// What the operator would be told by a server that has only the disk to go by. It changes nothing.
class Inspector {
public:
    Inspector(const std::filesystem::path& file, core::Timestamp date);

    /// The answer on that date, which must be no error.
    template <class Answer>
    [[nodiscard]] Answer ask(proto::Request request, core::Timestamp date) {
        return answer(std::move(request), date).get<Answer>();
    }

    template <class Answer>
    [[nodiscard]] Answer ask(proto::Request request) {
        return ask<Answer>(std::move(request), date_);
    }

    /// Empty if there is no such game.
    [[nodiscard]] std::optional<proto::Game> game(const std::string& id);

    [[nodiscard]] core::Loaded load(const core::Key& key) { return reader_.load(key); }

    [[nodiscard]] bool isEntrant(core::AccountId account, const std::string& code);

private:
    [[nodiscard]] proto::Answer run(proto::Request request, core::Timestamp date);
    [[nodiscard]] proto::Answer answer(proto::Request request, core::Timestamp date);

    core::Timestamp date_;
    store::Database database_;
    store::Reader reader_;
    core::Service core_;
};

}  // namespace noughts::simulation
