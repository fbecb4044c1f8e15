// The real core on a real database, with a fake clock and no sockets or threads.
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "server/core/service/service.hpp"
#include "server/store/reader.hpp"
#include "server/store/writer.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::test {

using Json = nlohmann::json;
using namespace std::chrono_literals;

inline constexpr const char* kPassword = "plum-kettle-47";

class Rig;

/// One connection, which speaks JSON.
class Client {
public:
    Client(Rig& rig, core::ConnectionId id) : rig_(&rig), id_(id) {}

    /// Passes a request to the core, and nothing more happens until the rig is told to go on. Returns its id.
    int send(const std::string& type, Json fields = {});

    /// Sends, lets everything run, and gives the reply.
    Json ask(const std::string& type, Json fields = {});
    Json ok(const std::string& type, Json fields = {});

    /// The reply's error code, or "ok".
    std::string outcome(const std::string& type, Json fields = {});

    /// Keeps the reply's token and name.
    Client& signIn(const std::string& type, Json fields = {});

    /// Takes all messages of this type out of the inbox.
    std::vector<Json> take(const std::string& type);

    /// The same, and gives the last of them; null if there is none.
    Json last(const std::string& type);

    /// Answers a measuring that was left without an answer.
    void answerLate(core::Millis after);

    void disconnect();

    [[nodiscard]] core::ConnectionId id() const { return id_; }

    std::vector<Json> inbox;
    std::string token;
    std::string bearer;  ///< Goes with each request, as over HTTP.
    std::string name;
    Json signedIn;
    bool waiting = false;  ///< The core has asked for no more requests for now.
    bool open = true;
    bool hearsEvents = true;
    std::optional<core::Millis> roundTrip = 0ms;  ///< What a measuring finds. Without one, it is never answered.

private:
    friend class Rig;
    Rig* rig_;
    core::ConnectionId id_;
    int lastRequest_ = 0;
};

/// A game, and who moves for each side.
struct Table {
    Client* x;
    Client* o;
    std::string id;

    [[nodiscard]] Json key() const { return {{"game_id", id}}; }
    [[nodiscard]] Json game() const;
    void play(const std::vector<Cell>& moves) const;
};

inline const std::vector<Cell> kOpening{{0, 0}, {1, 1}};  ///< After it, a resignation counts.
inline const std::vector<Cell> kXWins{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}};
inline const std::vector<Cell> kOWins{{0, 0}, {1, 0}, {0, 1}, {1, 1}, {2, 2}, {1, 2}};
inline const std::vector<Cell> kDraw{{0, 0}, {0, 1}, {0, 2}, {1, 1}, {1, 0}, {1, 2}, {2, 1}, {2, 0}, {2, 2}};

[[nodiscard]] Json fischer(int initial, int increment);
[[nodiscard]] Json quick(int seconds);
[[nodiscard]] Json strict(int milliseconds);

class Rig {
public:
    explicit Rig(core::Settings settings = {.rateLimits = false});

    Client& connect(const std::string& address = "192.0.2.1");
    Client& operatorsCommand();
    Client& guest() { return connect().signIn("auth.guest"); }
    Client& person(const std::string& name);
    Client& botOf(Client& owner, const std::string& name) {
        return connect().signIn("auth.resume", {{"token", owner.ok("bot.create", {{"name", name}})["token"]}});
    }
    Client& resume(const Client& earlier) { return connect().signIn("auth.resume", {{"token", earlier.token}}); }

    /// An online game by a challenge: classic unless `terms` says otherwise.
    static Table seat(Client& x, Client& o, const Json& terms = Json::object());
    Table seatGuests(const Json& terms = Json::object());
    static Table seatAtDevice(Client& host, const Json& terms = Json::object());

    /// Commits, runs jobs and delivers until nothing is left to do.
    void settle();

    /// Lets time pass, with every timer firing when it is due.
    void wait(core::Millis time);

    /// Starts the next commit, and has it take this long.
    void waitForDisk(core::Millis time);
    /// Lets time pass with the core frozen.
    void skip(core::Millis time);

    /// Lets a long time pass, in which the core runs for a minute of each day.
    void runFor(core::Millis time);

    /// Has the writer finish the work that nobody waits for, and says how many portions that took.
    int tidy();

    /// Loses all that is not committed, and starts a new core. Every connection is gone.
    void restart(bool writable = true);

    /// Tells a core that was restarted unwritable that the disk works again.
    void mendDisk();

    // The single steps of settle(). Each says whether it had anything to do.
    bool deliver();
    bool startCommit();
    bool finishCommit();
    bool finishJob(std::size_t index = 0);

    [[nodiscard]] core::Service& core() { return *core_; }

    /// They apply from the next restart().
    [[nodiscard]] core::Settings& settings() { return settings_; }
    [[nodiscard]] core::Now now() const;

    /// The first column of a query of the database, as a number.
    [[nodiscard]] std::int64_t count(store::Sql sql) const;
    [[nodiscard]] std::filesystem::path file() const { return directory_ / "noughts.db"; }

    std::vector<std::string> log;
    std::vector<core::Millis> queueWaits;
    std::vector<core::Stall> stalls;
    std::vector<proto::ServerInfo> described;
    std::vector<core::PushJob> pushes;
    std::vector<core::ThinkJob> thinking;     ///< All that have been handed out.
    std::vector<core::ReachJob> reachChecks;  ///< The test answers them.
    std::chrono::days dateError{};            ///< How far ahead the date is.
    bool thinks = true;                       ///< If not, the test answers them.

private:
    void receive(core::ConnectionId to, const std::string& text);
    Client* find(core::ConnectionId id);

    ScratchDirectory directory_;
    store::Writer writer_;
    store::Reader reader_;
    core::Settings settings_;
    core::Millis elapsed_{};
    std::unique_ptr<core::Service> core_;
    std::deque<Client> clients_;
    std::vector<core::Record> syncing_;
    std::vector<std::function<void()>> finishedJobs_;
};

/// A rig as a fixture.
class CoreTest : public testing::Test, public Rig {
public:
    using Rig::Rig;
};

}  // namespace noughts::test
