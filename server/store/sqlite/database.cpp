#include "server/store/sqlite/database.hpp"

#include <algorithm>
#include <cstring>
#include <system_error>
#include <tuple>

#include <fmt/core.h>
#include <sqlite3.h>

namespace noughts::store {

namespace {

constexpr int kBusyMs = 2000;

constexpr int primary(int code) {
    return code & 0xff;
}

[[noreturn]] void fail(sqlite3* connection) {
    const int code = sqlite3_extended_errcode(connection);
    if (primary(code) == SQLITE_CORRUPT || primary(code) == SQLITE_NOTADB) throwDamaged(sqlite3_errmsg(connection));
    std::string text = sqlite3_errmsg(connection);
    const int systemError = sqlite3_system_errno(connection);
    if (primary(code) == SQLITE_BUSY) text = "the database is in use by another program";
    if ((primary(code) == SQLITE_IOERR || primary(code) == SQLITE_CANTOPEN) && systemError != 0) {
        text += fmt::format(" ({})", std::generic_category().message(systemError));
    }
    throw StoreError(text, code);
}

}  // namespace

bool StoreError::isRefusedWrite() const {
    // A failed sync does not count, because nobody then knows what is on the disk.
    return primary(code_) == SQLITE_FULL || primary(code_) == SQLITE_BUSY || code_ == SQLITE_IOERR_WRITE ||
           code_ == SQLITE_IOERR_SHMSIZE;
}

bool StoreError::isDamage() const {
    return primary(code_) == SQLITE_CORRUPT || code_ == SQLITE_IOERR_READ || code_ == SQLITE_IOERR_CORRUPTFS;
}

void throwDamaged(std::string_view what) {
    throw StoreError(fmt::format("the database is damaged ({}); put a backup in its place", what), SQLITE_CORRUPT);
}

void throwRefused(const std::string& reason) {
    throw StoreError(reason, SQLITE_BUSY);
}

Query::~Query() {
    if (statement_ != nullptr) sqlite3_reset(statement_);
}

bool Query::step() {
    invariant(bound_ == sqlite3_bind_parameter_count(statement_), "a statement gets one value for each parameter");
    if (isDone_) return false;  // SQLite would run the statement again.
    column_ = 0;
    const int status = sqlite3_step(statement_);
    if (status != SQLITE_ROW && status != SQLITE_DONE) fail(sqlite3_db_handle(statement_));
    isDone_ = status == SQLITE_DONE;
    return !isDone_;
}

void Query::bindOne(std::nullopt_t /*null*/) {
    sqlite3_bind_null(statement_, ++bound_);
}

void Query::bindOne(std::int64_t value) {
    sqlite3_bind_int64(statement_, ++bound_, value);
}

void Query::bindOne(double value) {
    sqlite3_bind_double(statement_, ++bound_, value);
}

void Query::bindOne(std::string_view value) {
    sqlite3_bind_text64(statement_, ++bound_, value.empty() ? "" : value.data(), value.size(), SQLITE_TRANSIENT,
                        SQLITE_UTF8);
}

void Query::bindOne(const Blob& value) {
    sqlite3_bind_blob64(statement_, ++bound_, value.bytes.data(), value.bytes.size(), SQLITE_TRANSIENT);
}

void Query::bindOne(const core::Digest& value) {
    sqlite3_bind_blob64(statement_, ++bound_, value.data(), value.size(), SQLITE_TRANSIENT);
}

int Query::nextColumn() {
    invariant(column_ < sqlite3_data_count(statement_), "only columns that the row has are read");
    return column_++;
}

bool Query::skipNull() {
    if (sqlite3_column_type(statement_, column_) != SQLITE_NULL) return false;
    std::ignore = nextColumn();
    return true;
}

void Query::readOne(std::int64_t& value) {
    value = sqlite3_column_int64(statement_, nextColumn());
}

void Query::readOne(double& value) {
    value = sqlite3_column_double(statement_, nextColumn());
}

void Query::readOne(std::string& value) {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column_));
    const auto size = static_cast<std::size_t>(sqlite3_column_bytes(statement_, nextColumn()));
    value.assign(bytes != nullptr ? bytes : "", size);
}

void Query::readOne(core::Digest& value) {
    const auto bytes = take<std::string>();
    if (bytes.size() != value.size()) throwDamaged("a digest has the wrong length");
    std::memcpy(value.data(), bytes.data(), value.size());
}

void Database::Close::operator()(sqlite3* connection) const {
    sqlite3_close(connection);
}

void Database::Close::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Database::Database(const std::filesystem::path& file, Access access) {
    // SQLite's memory statistics take a lock for each allocation. They can be switched off only before its first use.
    [[maybe_unused]] static const int kConfigured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);  // NOLINT(*-vararg)
    const int mode = access == Access::ReadOnly ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    if (access == Access::Logged) vfs_ = std::make_unique<BufferedLogVfs>();
    sqlite3* connection = nullptr;
    // An absolute path cannot be taken for a "file:" URI.
    const int status = sqlite3_open_v2(std::filesystem::absolute(file).c_str(), &connection, mode | SQLITE_OPEN_NOMUTEX,
                                       vfs_ ? vfs_->name() : nullptr);
    connection_.reset(connection);
    if (status != SQLITE_OK) fail(connection);
    sqlite3_busy_timeout(connection, kBusyMs);
    runScript("PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY");
}

void Database::runScript(const std::string& script) {
    if (sqlite3_exec(connection_.get(), script.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
        fail(connection_.get());
    }
}

void Database::verify(Sql check) {
    auto verdict = value<std::string>(check).value_or("");
    std::ranges::replace(verdict, '\n', ' ');
    if (verdict != "ok") throwDamaged(verdict);
}

bool Database::emptyLog() {
    constexpr int kWaitForReadsMs = 10;  // Commits wait behind this.
    sqlite3_busy_timeout(connection_.get(), kWaitForReadsMs);
    const int status =
        sqlite3_wal_checkpoint_v2(connection_.get(), "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    sqlite3_busy_timeout(connection_.get(), kBusyMs);
    if (status != SQLITE_OK && status != SQLITE_BUSY && status != SQLITE_LOCKED) fail(connection_.get());
    return status == SQLITE_OK;
}

void Database::stopWhen(std::function<bool()>& mustStop) {
    constexpr int kStepsBetweenAsking = 50'000;
    sqlite3_progress_handler(
        connection_.get(), kStepsBetweenAsking,
        [](void* ask) { return static_cast<int>((*static_cast<std::function<bool()>*>(ask))()); }, &mustStop);
}

int Database::changedRows() const {
    return sqlite3_changes(connection_.get());
}

sqlite3_stmt* Database::prepared(Sql sql) {
    auto& statement = statements_[sql.text()];
    if (!statement) {
        sqlite3_stmt* made = nullptr;
        if (sqlite3_prepare_v3(connection_.get(), sql.text(), -1, SQLITE_PREPARE_PERSISTENT, &made, nullptr) !=
            SQLITE_OK) {
            fail(connection_.get());
        }
        statement.reset(made);
    }
    return statement.get();
}

bool Database::isInTransaction() const {
    return sqlite3_get_autocommit(connection_.get()) == 0;
}

void Database::rollBack() noexcept {
    // SQLite has rolled back by itself after some errors, and then refuses this.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

}  // namespace noughts::store
