// Class lists, as spreadsheets save them.

import assert from 'node:assert/strict';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client } from '../support/client.js';
import { Command, shell } from '../support/command.js';
import { fails, run, SERVER, succeeds, until } from '../support/operator.js';
import { Server, scratchDir } from '../support/server.js';

function saved(contents) {
  const file = join(scratchDir(), 'list.csv');
  fs.writeFileSync(file, contents);
  return file;
}

const PLAIN = 'name,password\nZoë Ruiz,plum-kettle\nCy Young,\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

const SAME_LIST = {
  plain: PLAIN,
  'a byte-order mark and CRLF': `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`,
  'CR, and no last line ending': PLAIN.trim().replaceAll('\n', '\r'),
  tabs: PLAIN.replaceAll(',', '\t'),
  'a separate accent': PLAIN.normalize('NFD'),
  'a sep= line': `sep=:\r\n${PLAIN.replaceAll(',', ':')}`,
  quotes: '"name","password","note"\n"Zoë Ruiz","plum-kettle","a, ""b"";\nc"\n"Cy Young","",""\n',
  spaces: ' name , password \n\u00a0Zoë Ruiz , "plum-kettle" \nCy Young, \n',
  'a title and empty rows': 'Class 5B, spring;;\n;;\n\n;Name;Password\n;Zoë Ruiz;plum-kettle\n;;\n;Cy Young;\n;;\n',
  'another order, and more columns':
    'No.,PASSWORD (optional),Form,User name\n1,plum-kettle,5B,Zoë Ruiz\n2,,5B,Cy Young',
  'first and last names': 'Last name,First_Name,Password\nRuiz,Zoë,plum-kettle\nYoung,Cy\n',
  'Name as the last name': 'Name;Vorname;Passwort\nRuiz;Zoë;plum-kettle\nYoung;Cy;\n',
  'Name beside a part of it': 'Name,First name,Password\nZoë Ruiz,Zoë,plum-kettle\nCy Young,Cy,\n',
  'two files joined': '\ufeffname,password\nZoë Ruiz,plum-kettle\n\ufeffname,password\nCy Young,\n',
};

const REFUSED = [
  ['PK\x03\x04\0\0', /Save the list as CSV/],
  [utf16(PLAIN), /not text in UTF-8/],
  ['', /has no names/],
  ['name,password\n', /has no names/],
  ['name\nZoë\n"Cy\nDee\n', /line 3: A quote/],
  ['name\nZoë, plum-kettle\n', /line 2: "Zoë, plum-kettle": Use only/],
  ['name\nZoë,Plumkettle\n', /line 2: This row has more cells/],
  ['name,password\nZoë,plum,kettle\n', /line 2: This row has more cells/],
  ['Class 5B\n\nZoë\nCy\n', /line 1: This may be a title/],
  ['password\nplum-kettle-47\n', /line 1: This may be a title or a header/],
  ['sep=§\nname§password\nZoë§', /line 1: This separator cannot be read/],
  ['name\nZo\x1b[2Jë\n', /line 2: "Zo\ufffd\[2Jë"/],
  [`name\n${'Z'.repeat(513)}`, /line 2: This is far too long/],
  ['Zoë\n'.repeat(1001), /over 1000 players/],
  ['Z'.repeat(1024 * 1024 + 1), /over 1 MiB/],
];

test('every way of saving one list gives the same players, and an unclear file a reason', async (t) => {
  const { data } = await Server.startFor(t);
  const table = 'Name      Password\nZoë Ruiz  from the list\nCy Young  to be generated\n';
  for (const [way, contents] of Object.entries(SAME_LIST)) {
    const { stdout, stderr } = await run(t, 'import', saved(contents), '--dry-run', '--data', data);
    assert.equal(stdout, `${table}2 players would be imported. Nothing was changed.\n`, `${way}: ${stderr}`);
  }
  for (const [contents, reason] of REFUSED) await fails(t, reason, 'import', saved(contents), '--data', data);
  assert.match(await succeeds(t, 'admin', 'figures', '--data', data), /People +0\n/);
});

test('a list that is not in UTF-8 is read only in the encoding that is named', async (t) => {
  const data = scratchDir();
  for (const [bytes, encoding, name] of [
    [Buffer.from('dfede0', 'hex'), 'cp1251', /\nЯна /],
    [Buffer.from(PLAIN, 'latin1'), 'windows-1252', /\nZoë Ruiz /],
    [utf16(`\ufeff${PLAIN}`), 'utf-16', /\nZoë Ruiz /],
    [utf16(`\ufeff${PLAIN}`).swap16(), 'utf-16', /\nZoë Ruiz /],
  ]) {
    const command = ['import', saved(bytes), '--dry-run', '--data', data];
    await fails(t, /not text in UTF-8.*CSV UTF-8.*--encoding/, ...command);
    await fails(t, /not text in ascii/, ...command, '--encoding', 'ascii');
    assert.match(await succeeds(t, ...command, '--encoding', encoding), name);
  }
  await fails(t, /No encoding is called klingon/, 'import', saved(PLAIN), '--encoding', 'klingon', '--data', data);
});

test('faults are named by line, and nobody is imported', async (t) => {
  const server = await Server.startFor(t);
  await Client.person(server, 'Ada');
  const list = saved('Class 5B\nname,password\nCy,\n\nADA,\n,plum-kettle\ncy,\nDee,short\n');
  const faults = /line 5: "ADA".*taken.*\nline 6: .*no name.*\nline 7: .*on line 3\.\nline 8: .*8 to 128.*\n.*4 faults/;
  await fails(t, faults, 'import', list, '--data', server.data);
  assert.match(await succeeds(t, 'admin', 'figures', '--data', server.data), /People +1\n/);
});

test('slips sign in, and if they cannot be written nobody is imported', async (t) => {
  const server = await Server.startFor(t);
  const command = [SERVER, 'import', saved('name;password\nZoë;"a;""b"", c-d"\nCy;\n'), '--data', server.data];
  const full = await new Command(t, ['sh', '-c', `${shell(...command)} >/dev/full`]).finish();
  assert.match(full.stderr, /No space left.*nobody was imported/);
  await fails(t, /exists.*nobody was imported/, ...command.slice(1), '--slips', saved('other slips'));

  const { stdout } = await new Command(t, command, { NOUGHTS_PUBLIC_URL: 'https://games.example/5b/' }).finish();
  const slip = /^- - 8<.*\n\n +Sign in to +https:\/\/games\.example\/5b\n +Name +Cy\n +Password +(\S+)\n\n- - 8<.*\n$/;
  assert.match(stdout, slip);
  await Client.signedIn(server, 'auth.login', { name: 'Cy', password: slip.exec(stdout)[1] });
  await Client.signedIn(server, 'auth.login', { name: 'Zoë', password: 'a;"b", c-d' });
  const named = new Command(t, [SERVER, 'import', saved('Di\n'), '--data', server.data], { NOUGHTS_NAME: 'Room 12' });
  assert.match((await named.finish()).stdout, /Sign in to +Room 12\n/);
});

test('generated passwords are in the language that a command or a preview asks for', async (t) => {
  const server = await Server.startFor(t);
  const data = ['--data', server.data];
  const list = 'name\nCy\nDi\n';
  const unknown = await run(t, 'import', saved(list), '--language', 'german', ...data);
  assert.match(unknown.stderr, /--language: give one of .*de, en/);
  const slips = await succeeds(t, 'import', saved(list), '--language', 'de-AT', ...data);
  await succeeds(t, 'admin', 'promote', 'Cy', ...data);
  const reset = await succeeds(t, 'admin', 'reset-password', 'Di', '--language', 'zh-CN', ...data);
  const password = /Password +(\S+)/.exec(slips)[1];
  const admin = await Client.signedIn(server, 'auth.login', { name: 'Cy', password });
  await admin.ok('class.send_list', { piece: 0, text: 'name\nGrace\nAlan\n' });
  const { rows } = await admin.ok('class.read_list', { purpose: 'players', language: 'fr' });

  const made = { de: password, 'zh-Hans': /password: (\S+)/.exec(reset)[1], fr: rows[0].password };
  for (const [language, each] of Object.entries(made)) {
    const words = fs.readFileSync(new URL(`../../assets/words/${language}.txt`, import.meta.url), 'utf8').split(/\s/);
    assert.equal(each.split('-').filter((word) => words.includes(word)).length, 4, each);
  }
});

test('an import starts a database only when told to or in an empty directory, and only for a good list', async (t) => {
  const [list, data] = [saved(PLAIN), join(scratchDir(), 'new')];
  await fails(t, /no database.*--create/, 'import', list, '--data', data);
  await fails(t, /no database.*--create/, 'import', list, '--data', join(list, '..'));
  await fails(t, /1 fault/, 'import', saved('Z\n'), '--create', '--data', data);
  await succeeds(t, 'import', list, '--create', '--dry-run', '--data', data);
  assert.equal(fs.existsSync(data), false);

  const slips = join(scratchDir(), 'slips.txt');
  await succeeds(t, 'import', list, '--create', '--slips', slips, '--data', data);
  assert.equal(fs.statSync(slips).mode & 0o077, 0);
  const password = /Password +(\S+)/.exec(fs.readFileSync(slips, 'utf8'))[1];
  await Client.signedIn(await Server.startFor(t, { data }), 'auth.login', { name: 'Cy Young', password });
});

test('a server that stops during an import makes no account, and the command says so', async (t) => {
  const server = await Server.startFor(t);
  const list = saved(
    Array.from({ length: 1000 }, (_, index) =>
      `Pupil ${index + 1000}`.replace(/\d/g, (digit) => 'bdfgjlmprv'[digit]),
    ).join('\n'),
  );
  const importing = new Command(t, [SERVER, 'import', list, '--data', server.data]);
  await until(() => importing.stdout !== '' || importing.status !== undefined);
  assert.equal(await server.kill('SIGTERM'), 0);
  assert.equal((await importing.ended).status, 1);
  assert.match(importing.stderr, /the server (has )?stopped/);
  assert.match(await succeeds(t, 'admin', 'figures', '--data', server.data), /People +0\n/);
});

test('Ctrl-C during an import says that the server goes on', async (t) => {
  const server = await Server.startFor(t);
  const names = Array.from({ length: 1000 }, (_, index) =>
    `Pupil ${index + 1000}`.replace(/\d/g, (digit) => 'bdfgjlmprv'[digit]),
  );
  const importing = new Command(t, [SERVER, 'import', saved(`Name\n${names.join('\n')}`), '--data', server.data]);
  await until(() => importing.stdout !== '' || importing.status !== undefined);
  importing.kill('SIGINT');
  await importing.ended;
  assert.match(importing.stderr, /Interrupted, but a running server finishes.*keep the slips/);
});

test('slips bear the name that an admin gave the server', async (t) => {
  const server = await Server.startFor(t);
  const admin = await Client.person(server, 'Head');
  await succeeds(t, 'admin', 'promote', 'Head', '--data', server.data);
  await admin.ok('admin.configure', { name: 'Oak School' });
  assert.match(await succeeds(t, 'import', saved('Di\n'), '--data', server.data), /Sign in to +Oak School\n/);
  await server.kill();
  assert.match(await succeeds(t, 'import', saved('Ed\n'), '--data', server.data), /Sign in to +Oak School\n/);
});
