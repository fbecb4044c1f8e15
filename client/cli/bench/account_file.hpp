// The accounts of a load test, which are kept between runs.
#pragma once

#include <cstddef>
#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

#include "client/cli/bench/context.hpp"
#include "client/cli/system/descriptor.hpp"

namespace noughts::cli::bench {

struct Account {
    std::string name;
    std::string secret;  ///< A person's password, or a bot's token.
};

/// Bots, and the people who own them, in a file that only its user can read and only one run can use.
class AccountFile {
public:
    explicit AccountFile(std::filesystem::path path);

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const std::vector<Account>& people() const { return people_; }
    [[nodiscard]] const std::vector<Account>& bots() const { return bots_; }

    /// Registers people and makes their bots, until there are `bots` or `stop` is asked for. A registration costs the
    /// server a password hash and a bot costs none, so each person owns as many as is allowed.
    void fill(Context& context, std::size_t bots, const std::stop_token& stop);

private:
    class SignUp;

    void keep(proto::Kind kind, const Account& account);

    std::filesystem::path path_;
    Descriptor file_;
    std::vector<Account> people_;
    std::vector<Account> bots_;
};

}  // namespace noughts::cli::bench
