#include "server/app/engine/backup_download.hpp"

#include <atomic>
#include <fstream>

#include <spdlog/spdlog.h>

#include "proto/admin/hosting.hpp"
#include "server/app/engine/core_loop.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/store/data_directory.hpp"

namespace noughts::app {

namespace {

constexpr std::chrono::minutes kTicketLife{2};
constexpr std::size_t kPieceBytes = std::size_t{128} * 1024;

}  // namespace

/// Only the download thread touches it while a job holds it.
struct BackupDownload::File {
    std::ifstream stream;
    std::int64_t size = 0;
    std::string failure;
    std::string piece;  ///< The latest that was read.
    std::atomic<bool> isUnwanted = false;

    void fill(DatabaseWriter& writer) {
        try {
            const store::Draft draft(writer.database().parent_path() / store::kDownloadedCopy);
            store::copyInto(draft, writer.database(),
                            {store::kReservedSpace, [this] { return isUnwanted.load(); }, writer.blockingCopy()});
            size = static_cast<std::int64_t>(file_size(draft.path()));
            stream.open(draft.path(), std::ios::binary);
            if (!stream) throw std::system_error(errno, std::generic_category(), "it cannot be opened");
        } catch (const std::exception& error) {
            failure = error.what();
            if (!isUnwanted) spdlog::error("a backup for download failed: " + failure);
        }
    }

    void readPiece() {
        piece.resize(kPieceBytes);
        piece.resize(static_cast<std::size_t>(stream.read(piece.data(), std::ssize(piece)).gcount()));
    }
};

struct BackupDownload::Backup {
    enum class Stage : std::uint8_t { Making, Made, Offered };

    core::Digest ticket{};
    Stage stage = Stage::Making;
    std::shared_ptr<File> file = std::make_shared<File>();
};

BackupDownload::BackupDownload(net::EventLoop& loop, DatabaseWriter& writer)
    : loop_(loop), writer_(writer), expiry_(loop) {}

BackupDownload::~BackupDownload() {
    callbacks_.reset();
    waiting_.reset();
}

void BackupDownload::complete(proto::Answer& answer) {
    if (const auto* begun = answer.as<proto::BackupBegun>()) {
        answer = begin(begun->ticket);
    } else if (const auto* state = answer.as<proto::BackupState>()) {
        answer = stateOf(state->ticket);
    }
}

proto::Answer BackupDownload::begin(const std::string& ticket) {
    if (!sending_.expired() || (waiting_ && waiting_->stage == Backup::Stage::Making)) {
        return proto::Error{
            proto::ErrorCode::TooMany,
            phrase("backup_under_way", "Another backup is being made or downloaded. Try again when that is done.")};
    }
    // Freeing a large file takes time, so the thread closes it.
    waiting_ = std::shared_ptr<Backup>(new Backup{.ticket = core::digestOf(ticket)},
                                       [this, alive = std::weak_ptr(callbacks_)](Backup* ended) {
                                           const std::unique_ptr<Backup> owned(ended);
                                           owned->file->isUnwanted = true;
                                           if (!alive.expired())
                                               thread_.submit([file = owned->file] { file->stream.close(); });
                                       });
    runAside([&writer = writer_, file = waiting_->file] { file->fill(writer); },
             [weak = std::weak_ptr(waiting_)] {
                 if (const auto backup = weak.lock()) backup->stage = Backup::Stage::Made;
             });
    keepForAWhile();
    return proto::BackupBegun{ticket};
}

proto::Answer BackupDownload::stateOf(const std::string& ticket) {
    if (!isTicket(ticket)) {
        return proto::Error{proto::ErrorCode::NotFound,
                            phrase("backup_gone", "That backup is no longer there. Make a new one.")};
    }
    keepForAWhile();
    if (waiting_->stage == Backup::Stage::Making) return proto::BackupState{.ticket = ticket};
    const File& file = *waiting_->file;
    if (!file.failure.empty()) {
        return proto::Error{
            proto::ErrorCode::Unavailable,
            phrase("backup_failed", "The backup could not be made: {reason}.").with({{"reason", file.failure}})};
    }
    waiting_->stage = Backup::Stage::Offered;
    return proto::BackupState{ticket, file.size};
}

std::optional<net::StreamedFile> BackupDownload::take(std::string_view ticket) {
    if (!isTicket(ticket) || waiting_->stage != Backup::Stage::Offered) return std::nullopt;
    const std::shared_ptr<Backup> backup = std::exchange(waiting_, nullptr);
    sending_ = backup;
    spdlog::info(fmt::format("a backup of {} bytes is being downloaded", backup->file->size));
    const auto readPiece = [this, backup](std::function<void(std::string)> use) {
        runAside([file = backup->file] { file->readPiece(); },
                 [file = backup->file, then = std::move(use)] { then(std::move(file->piece)); });
    };
    return net::StreamedFile{"noughts-" + store::stampOf(now().date) + ".db", backup->file->size, readPiece};
}

bool BackupDownload::isTicket(std::string_view ticket) const {
    return waiting_ && waiting_->ticket == core::digestOf(ticket);
}

void BackupDownload::keepForAWhile() {
    expiry_.start(kTicketLife, [this] { waiting_.reset(); });
}

void BackupDownload::runAside(std::function<void()> work, std::function<void()> done) {
    callbacks_->push_back(std::move(done));
    thread_.submit([&loop = loop_, weak = std::weak_ptr(callbacks_), job = std::move(work)] {
        job();
        net::runSoon(loop, [weak] {
            const auto callbacks = weak.lock();
            if (!callbacks) return;
            callbacks->front()();
            callbacks->pop_front();
        });
    });
}

}  // namespace noughts::app
