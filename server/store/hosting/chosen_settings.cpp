#include "server/store/hosting/chosen_settings.hpp"

namespace noughts::store {

void write(Database& database, const core::ChosenSettings& chosen) {
    database.run(R"(INSERT INTO chosen_settings (id, changed_at, name, private, guests, registration, invitation_code)
                    VALUES (1, ?1, ?2, ?3, ?4, ?5, ?6)
                    ON CONFLICT DO UPDATE SET changed_at = ?1, name = ifnull(?2, name), private = ifnull(?3, private),
                        guests = ifnull(?4, guests), registration = ifnull(?5, registration),
                        invitation_code = ifnull(?6, invitation_code))",
                 chosen.changedAt, chosen.name, chosen.isPrivate, chosen.guests, chosen.registration,
                 chosen.invitationCode);
}

core::ChosenSettings readChosenSettings(Database& database) {
    core::ChosenSettings chosen;
    database.query("SELECT changed_at, name, private, guests, registration, invitation_code FROM chosen_settings")
        .next(chosen.changedAt, chosen.name, chosen.isPrivate, chosen.guests, chosen.registration,
              chosen.invitationCode);
    return chosen;
}

}  // namespace noughts::store
