// What names look like, and what renamed accounts were called.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

void write(Database& database, const core::LookRow& row);
void write(Database& database, const core::FormerNameRow& row);

/// Makes all looks anew, unless they are of this program's edition. No name changes.
void renewLooks(Database& database);

/// The account of this allowed name, and some of those whose names are lookalikes of it.
[[nodiscard]] std::vector<core::AccountId> accountsNamedLike(Database& database, const std::string& name);

/// The newest account that had this name until it was renamed.
[[nodiscard]] std::optional<core::AccountId> accountOnceNamed(Database& database, const std::string& nameKey);

[[nodiscard]] core::FormerNameRow readFormerName(Database& database, core::AccountId account);

}  // namespace noughts::store
