// Makes the database of a stopped server large, or damages it.

import { execFileSync } from 'node:child_process';
import { closeSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';

export const MIB = 1024 * 1024;

/** What the sqlite3 shell prints. */
export const sql = (file, script) => execFileSync('sqlite3', ['-bail', file, script], { encoding: 'utf8' }).trim();

export const databaseOf = ({ data }) => join(data, 'noughts.db');

export const pad = (server, mebibytes) => server.sql(`CREATE TABLE padding AS SELECT zeroblob(${mebibytes * MIB})`);

/** Zeroes the first page of a table's rows. */
export function zeroPageOf(server, table) {
  const first = `SELECT pgoffset, pgsize FROM dbstat WHERE name = '${table}' AND pagetype = 'leaf' LIMIT 1`;
  const [offset, size] = sql(databaseOf(server), first).split('|').map(Number);
  const file = openSync(databaseOf(server), 'r+');
  writeSync(file, Buffer.alloc(size), 0, size, offset);
  closeSync(file);
}

/** Gives the one finished game 200 successors, in a file too large to be checked at the start. */
export function ageFirstGame(server) {
  const columns = sql(databaseOf(server), "SELECT group_concat(name) FROM pragma_table_info('games') WHERE cid > 0");
  server.sql(`UPDATE games SET code = NULL;
    INSERT INTO games (${columns}) SELECT ${columns} FROM games, generate_series(1, 200)`);
  pad(server, 65);
}

/** As if nobody had moved for so many days, on all of which the server ran. */
export const leaveGamesFor = (server, days) =>
  server.sql(`UPDATE games SET moved_at = moved_at - ${days} * 86400 WHERE reason IS NULL;
    UPDATE journal SET moved_at = moved_at - ${days} * 86400;
    DELETE FROM days_run;
    INSERT INTO days_run (serial, day) SELECT value + 1, unixepoch() / 86400 - ${days} + value FROM generate_series(0, ${days})`);

/** As if the server had been up for so many more hours. */
export const addUptime = (server, hours) =>
  server.sql(`UPDATE server SET uptime_ms = uptime_ms + ${hours * 3_600_000}`);
