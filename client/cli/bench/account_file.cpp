#include "client/cli/bench/account_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <list>

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/cli/text.hpp"

namespace noughts::cli::bench {

namespace {

constexpr std::size_t kBotsOfAPerson = 20;
constexpr std::size_t kSignUpsAtOnce = 8;

std::string randomDigits(std::size_t count) {
    std::random_device random;
    std::string digits(count, '0');
    for (char& each : digits) each = static_cast<char>(std::uniform_int_distribution<int>('0', '9')(random));
    return digits;
}

}  // namespace

/// One new person, and then their bots.
class AccountFile::SignUp {
public:
    SignUp(AccountFile& accounts, Context& context, std::size_t bots)
        : accounts_(&accounts), context_(&context), client_(context.loop, context.plan.server), unanswered_(bots) {
        client_.on<sdk::Disconnected>([&context](const sdk::Disconnected& event) { context.lost(event); });
        signUp();
    }

    [[nodiscard]] bool isOver() const { return unanswered_ == 0; }

private:
    void signUp() {
        const Account person{"bench-" + randomDigits(10), randomDigits(32)};
        client_.ask(proto::AuthRegister{person.name, person.secret}, [this, person](const auto& reply) {
            if (!reply) {
                context_->failed(proto::AuthRegister::kType, reply.error());
                unanswered_ = 0;
                return;
            }
            accounts_->keep(proto::Kind::Person, person);
            for (std::size_t bot = 1; bot <= unanswered_; ++bot) makeBot(fmt::format("{}-{}", person.name, bot));
        });
    }

    void makeBot(const std::string& name) {
        client_.ask(proto::BotCreate{name}, [this, name](const sdk::Reply<proto::BotCreate>& reply) {
            --unanswered_;
            if (!reply) return context_->failed(proto::BotCreate::kType, reply.error());
            accounts_->keep(proto::Kind::Bot, {name, reply->token});
        });
    }

    AccountFile* accounts_;
    Context* context_;
    sdk::Client client_;
    std::size_t unanswered_;
};

AccountFile::AccountFile(std::filesystem::path path)
    : path_(std::move(path)), file_(::open(path_.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
    struct stat status{};
    if (!file_ || ::fstat(file_.number(), &status) != 0) {
        throw Failure(fmt::format("Cannot keep the accounts in {}: {}.", path_.string(), lastError()));
    }
    if (!S_ISREG(status.st_mode)) throw Failure(fmt::format("{} is no ordinary file.", path_.string()));
    if (::flock(file_.number(), LOCK_EX | LOCK_NB) != 0) {
        throw Failure(fmt::format("Another run is using {}. Give this one its own with --accounts.", path_.string()));
    }
    LineReader lines(file_.number());
    for (int number = 1; const auto line = lines.next(); ++number) {
        const auto words = wordsOf(*line);
        if (words.empty()) continue;
        if (words.size() != 3 || (words[0] != "bot" && words[0] != "person")) {
            throw Failure(fmt::format("Line {} of {} is no account. Remove it, or name another file with --accounts.",
                                      number, path_.string()));
        }
        (words[0] == "bot" ? bots_ : people_).push_back({std::string(words[1]), std::string(words[2])});
    }
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) != 0) {
        throw Failure(fmt::format("Other users can get at the accounts. Run: chmod 600 '{}'", path_.string()));
    }
}

void AccountFile::keep(proto::Kind kind, const Account& account) {
    const std::string line = fmt::format("{} {} {}\n", proto::nameOf(kind), account.name, account.secret);
    if (::write(file_.number(), line.data(), line.size()) != std::ssize(line)) {
        throw Failure(fmt::format("Cannot add to {}. Is the disk full?", path_.string()));
    }
    (kind == proto::Kind::Bot ? bots_ : people_).push_back(account);
}

void AccountFile::fill(Context& context, std::size_t bots, const std::stop_token& stop) {
    std::size_t wanted = bots - std::min(bots, bots_.size());
    std::list<SignUp> underWay;
    do {
        // Those under way are seen through, so that no account is made and then forgotten.
        while (wanted > 0 && underWay.size() < kSignUpsAtOnce && !stop.stop_requested() &&
               context.tally.errors.empty()) {
            const std::size_t share = std::min(wanted, kBotsOfAPerson);
            underWay.emplace_back(*this, context, share);
            wanted -= share;
        }
        if (underWay.empty()) return;
        context.loop.runUntil([&] { return std::ranges::any_of(underWay, &SignUp::isOver); });
        underWay.remove_if([](const SignUp& each) { return each.isOver(); });
    } while (wanted > 0 || !underWay.empty());
}

}  // namespace noughts::cli::bench
