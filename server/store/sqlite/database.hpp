// A thin layer over SQLite's C interface: ownership, typed values, and errors as exceptions.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

#include "common/invariant.hpp"
#include "server/core/runtime/basics.hpp"
#include "server/store/sqlite/buffered_log.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace noughts::store {

/// Anything that goes wrong with the data. Its text is one line, fit for the operator.
class StoreError : public std::runtime_error {
public:
    explicit StoreError(const std::string& text, int sqliteCode = 0) : std::runtime_error(text), code_(sqliteCode) {}

    /// Whether the disk refused a write, so that nothing was changed and the same may work later.
    [[nodiscard]] bool isRefusedWrite() const;

    /// Whether a part of the file is unreadable or makes no sense. The rest may be sound.
    [[nodiscard]] bool isDamage() const;

private:
    int code_;
};

[[noreturn]] void throwDamaged(std::string_view what);

/// Throws an error that counts as a refused write.
[[noreturn]] void throwRefused(const std::string& reason);

/// Bytes that are stored as a BLOB.
struct Blob {
    std::string bytes;
};

/// Text that is stored as NULL when it is empty.
[[nodiscard]] inline std::optional<std::string_view> nullIfEmpty(std::string_view text) {
    return text.empty() ? std::nullopt : std::optional(text);
}

/// One run of a prepared statement. Enums with wire names are stored by name, other enums by number. A BySide takes the
/// columns of X and then those of O. Any other type needs overloads of bindColumns() and readColumns().
class Query {
public:
    explicit Query(sqlite3_stmt* statement) : statement_(statement) {}
    ~Query();
    /// Only before the first row is read.
    Query(Query&& other) noexcept : statement_(std::exchange(other.statement_, nullptr)), bound_(other.bound_) {}
    Query& operator=(Query&&) = delete;

    /// Binds the next parameters.
    void bind(const auto&... values) { (bindOne(values), ...); }

    /// Goes to the next row, and reads its first columns into `values`. After the last row it changes nothing, and
    /// returns false however often it is called.
    bool next(auto&... values) {
        const bool hasRow = step();
        if (hasRow) read(values...);
        return hasRow;
    }

    /// Reads the row's next columns. NULL gives an empty string.
    void read(auto&... values) { (readOne(values), ...); }

    template <class Value>
    [[nodiscard]] Value take() {
        Value value{};
        readOne(value);
        return value;
    }

private:
    [[nodiscard]] bool step();
    void bindOne(std::nullopt_t null);
    void bindOne(std::int64_t value);
    void bindOne(double value);
    void bindOne(std::string_view value);
    void bindOne(const Blob& value);
    void bindOne(const core::Digest& value);
    void bindOne(core::Millis value) { bindOne(value.count()); }
    void bindOne(core::Timestamp value) { bindOne(value.time_since_epoch().count()); }
    void bindOne(std::chrono::sys_days value) { bindOne(value.time_since_epoch().count()); }

    template <class Value>
    void bindOne(const Value& value) {
        if constexpr (std::is_convertible_v<const Value&, std::string_view>) {
            bindOne(std::string_view(value));
        } else if constexpr (!std::is_enum_v<Value> && !std::is_integral_v<Value>) {
            bindColumns(*this, value);
        } else if constexpr (proto::kNames<Value>.empty()) {
            bindOne(static_cast<std::int64_t>(value));
        } else {
            bindOne(proto::nameOf(value));
        }
    }

    template <class Value>
    void bindOne(const std::optional<Value>& value) {
        value ? bindOne(*value) : bindOne(std::nullopt);
    }

    template <class Value>
    void bindOne(const BySide<Value>& values) {
        bind(values.x, values.o);
    }

    [[nodiscard]] int nextColumn();
    [[nodiscard]] bool skipNull();
    void readOne(std::int64_t& value);
    void readOne(double& value);
    void readOne(std::string& value);
    void readOne(core::Digest& value);
    void readOne(core::Millis& value) { value = core::Millis(take<std::int64_t>()); }
    void readOne(core::Timestamp& value) { value = core::Timestamp(std::chrono::seconds(take<std::int64_t>())); }
    void readOne(std::chrono::sys_days& value) { value = std::chrono::sys_days(std::chrono::days(take<int>())); }

    template <class Value>
    void readOne(Value& value) {
        if constexpr (!std::is_enum_v<Value> && !std::is_integral_v<Value>) {
            readColumns(*this, value);
        } else if constexpr (proto::kNames<Value>.empty()) {
            value = static_cast<Value>(take<std::int64_t>());
        } else {
            const auto named = proto::valueNamed<Value>(take<std::string>());
            if (!named) throwDamaged("a column holds an unknown word");
            value = *named;
        }
    }

    template <class Value>
    void readOne(std::optional<Value>& value) {
        value = skipNull() ? std::nullopt : std::optional(take<Value>());
    }

    template <class Value>
    void readOne(BySide<Value>& values) {
        read(values.x, values.o);
    }

    sqlite3_stmt* statement_;
    bool isDone_ = false;
    int bound_ = 0;
    int column_ = 0;
};

/// SQL that is fixed at compile time, so that no user's text can become part of it.
class Sql {
public:
    consteval Sql(const char* text) : text_(text) {}  // NOLINT(google-explicit-constructor)
    [[nodiscard]] const char* text() const { return text_; }

private:
    const char* text_;
};

enum class Access : std::uint8_t {
    ReadOnly,
    ReadWrite,
    Logged,  ///< For writing in WAL mode. `synchronous` must be FULL: see BufferedLogVfs.
};

/// A connection, for one thread at a time. It prepares each statement once.
class Database {
public:
    Database(const std::filesystem::path& file, Access access);

    /// Runs any number of statements that have no parameters.
    void runScript(const std::string& script);

    [[nodiscard]] Query query(Sql sql, const auto&... parameters) {
        Query query(prepared(sql));
        query.bind(parameters...);
        return query;
    }

    void run(Sql sql, const auto&... parameters) { query(sql, parameters...).next(); }

    /// The first column of the first row, if there is a row and that is not NULL.
    template <class Value>
    [[nodiscard]] std::optional<Value> value(Sql sql, const auto&... parameters) {
        std::optional<Value> found;
        query(sql, parameters...).next(found);
        return found;
    }

    /// The first column of every row.
    template <class Value>
    [[nodiscard]] std::vector<Value> values(Sql sql, const auto&... parameters) {
        std::vector<Value> found;
        for (Query rows = query(sql, parameters...); rows.next();) found.push_back(rows.take<Value>());
        return found;
    }

    /// Runs one of SQLite's own checks of the file, and throws if that finds damage.
    void verify(Sql check);

    /// Moves the whole write-ahead log into the file, and cuts it to nothing. False if a read was in the way.
    [[nodiscard]] bool emptyLog();

    /// Makes long statements call `mustStop` now and then, and fail once it returns true. It must outlive this.
    void stopWhen(std::function<bool()>& mustStop);

    [[nodiscard]] sqlite3* handle() { return connection_.get(); }

    /// How many rows the last INSERT, UPDATE or DELETE changed.
    [[nodiscard]] int changedRows() const;

    /// Runs `work` between `begin` and COMMIT, and rolls back if anything throws.
    void transaction(Sql begin, auto work) {
        run(begin);
        try {
            wrapper_ ? wrapper_(std::ref(work)) : work();
            run("COMMIT");
        } catch (...) {
            rollBack();
            throw;
        }
    }

    /// From now on, transaction() gives its work to `wrapper`, which must run it.
    void wrapTransactions(std::function<void(const std::function<void()>&)> wrapper) { wrapper_ = std::move(wrapper); }

    /// Runs `work` with references unchecked.
    void withoutForeignKeys(auto work) {
        invariant(!isInTransaction(), "foreign keys can be switched off only between transactions");
        runScript("PRAGMA foreign_keys = OFF");
        try {
            work();
        } catch (...) {
            runScript("PRAGMA foreign_keys = ON");
            throw;
        }
        runScript("PRAGMA foreign_keys = ON");
    }

private:
    struct Close {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    sqlite3_stmt* prepared(Sql sql);
    [[nodiscard]] bool isInTransaction() const;
    void rollBack() noexcept;

    std::unique_ptr<BufferedLogVfs> vfs_;
    std::unique_ptr<sqlite3, Close> connection_;
    std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
    std::function<void(const std::function<void()>&)> wrapper_;
};

}  // namespace noughts::store
