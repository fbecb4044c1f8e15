-- A password that an admin has reset, until its player chooses their own.
ALTER TABLE accounts ADD COLUMN temporary_password INTEGER NOT NULL DEFAULT 0;

-- A bot that is banned only because its owner is. Of earlier bans, the admins' log tells which were a bot's own.
ALTER TABLE accounts ADD COLUMN banned_with_owner INTEGER NOT NULL DEFAULT 0;
UPDATE accounts AS bot SET banned_with_owner = 1
WHERE owner IS NOT NULL AND banned = 1 AND (SELECT banned FROM accounts WHERE id = bot.owner) = 1
      AND (SELECT kind FROM acts WHERE player = bot.id AND kind IN ('ban', 'unban') ORDER BY id DESC LIMIT 1)
          IS NOT 'ban';
