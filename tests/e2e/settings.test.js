// Flags, NOUGHTS_ variables and the config file.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { Client } from '../support/client.js';
import { program, root, Server, scratchDir } from '../support/server.js';

const run = (flag) => execFileSync(program('noughts-server'), [flag], { encoding: 'utf8' });

function configFile(content) {
  const file = join(scratchDir(), 'noughts.conf');
  writeFileSync(file, content);
  return file;
}

/** What a server started so says of itself in its hello. */
async function described(t, options) {
  const server = await Server.startFor(t, options);
  const { server: about } = await (await Client.connect(server)).next('hello');
  await server.kill('SIGTERM');
  return { ...about, log: server.log };
}

function refusal({ flags = [], env, file }) {
  const all = ['--listen', '0', '--data', scratchDir(), ...flags, ...(file ? ['--config', configFile(file)] : [])];
  const { status, stderr } = spawnSync(program('noughts-server'), all, { encoding: 'utf8', env, timeout: 20_000 });
  assert.equal(status, 2, stderr);
  assert.match(stderr, /^noughts-server: [^\n]+\n$/);
  return stderr;
}

test('a flag beats a variable, which beats the file, which beats the default', async (t) => {
  const env = { NOUGHTS_CONFIG: configFile('name = File\nregistration = closed\nguests = off\nprivate = on\n') };
  Object.assign(env, { NOUGHTS_NAME: 'Variable', NOUGHTS_GUESTS: 'yes', NOUGHTS_PUBLIC_URL: '' });
  const about = await described(t, { env, flags: ['--name', 'First', '--name=Flag'] });
  assert.deepEqual([about.name, about.guests, about.registration, about.private], ['Flag', true, 'closed', true]);
  assert.equal(run('--version'), `noughts-server ${about.version}\n`);
  assert.match(about.version, /^\d+\.\d+\.\d+$/);
});

test('a switch takes every usual form, the last one wins, and a private server has no guests', async (t) => {
  for (const [flags, guests] of [
    [[], true],
    [['--guests', '--no-guests'], false],
    [['--no-guests', '--guests'], true],
    [['--guests=OFF'], false],
    [['--guests', 'false'], false],
    [['--private'], false],
    [['--guests', '--private'], true],
  ]) {
    assert.equal((await described(t, { flags })).guests, guests, flags.join(' '));
  }
});

test('a private server takes no sign-ups, unless the host opens them or sets a code', async (t) => {
  for (const [flags, registration] of [
    [['--private'], 'closed'],
    [['--private=off'], 'open'],
    [['--registration', 'open', '--private'], 'open'],
    [['--invitation-code', 'tulip', '--private'], 'code'],
  ]) {
    assert.equal((await described(t, { flags })).registration, registration, flags.join(' '));
  }
});

test('the file is read as editors save it and people type it', async (t) => {
  const text =
    '# Ours\n[server]\n\n  Name: “Salle #4 – Zoë”  # here\nINVITATION_CODE=\u00a0tulip # said aloud\nno-guests';
  for (const bytes of [`\ufeff${text.replaceAll('\n', '\r\n')}`, text.replaceAll('\n', '\r')]) {
    const { name, registration, guests } = await described(t, { flags: ['--config', configFile(bytes)] });
    assert.deepEqual([name, registration, guests], ['Salle #4 – Zoë', 'code', false]);
  }
});

test('a relative path in the file counts from the file', async (t) => {
  const file = configFile('data = our games\n');
  await Server.startFor(t, { data: null, flags: ['--config', file] });
  assert.ok(existsSync(join(dirname(file), 'our games/noughts.db')));
});

test('a misspelt key or a bad value is named with its source', () => {
  for (const [given, expected] of [
    [{ file: '# x\nregistartion = open' }, /noughts\.conf, line 2: .*"registartion"; did you mean registration\?/],
    [{ file: 'port = 80' }, /line 1: .*did you mean listen\?/],
    [{ file: '\n\nregistration = close' }, /line 3: registration cannot be "close".*did you mean closed\?/],
    [{ file: 'listen = everywhere' }, /line 1: listen cannot be "everywhere"/],
    [{ file: 'name = A\nname = B' }, /line 2: name differs from .*line 1/],
    [{ file: 'name = Room #4' }, /line 1: put the value in quotes/],
    [{ file: 'name Room' }, /line 1: write key = value/],
    [{ file: Buffer.from('name = Zoë', 'latin1') }, /line 1: .*UTF-8/],
    [{ file: Buffer.from('name = A\n# Zoë', 'latin1') }, /line 2: .*save the file as UTF-8/],
    [{ file: Buffer.from('\ufeffname = A', 'utf16le') }, /line 1: .*save the file as UTF-8/],
    [{ file: Buffer.from('name = A', 'utf16le') }, /line 1: .*save the file as UTF-8/],
    [{ file: 'trusted-proxy = ::1, 10.0.0.0/33' }, /line 1: trusted-proxy cannot be "10.0.0.0\/33"/],
    [{ file: '#'.repeat(70_000) }, /64 KiB/],
    [{ env: { NOUGHTS_RATE_SCALE: '101' } }, /NOUGHTS_RATE_SCALE cannot be "101".*1 to 100/],
    [{ env: { NOUGHTS_CONFIG: '/no/such.conf' } }, /cannot read \/no\/such.conf: No such file/],
    [{ flags: ['--config', root] }, /cannot read .*directory/],
    [{ flags: ['--no-guest'] }, /"--no-guest"; did you mean --no-guests\?/],
    [{ flags: ['--guests=maybe'] }, /--guests cannot be "maybe": give on or off/],
    [{ flags: ['--name', 'a\nb'] }, /--name cannot be "a\?b"/],
    [{ file: 'a\u202eb\u009bc = 1' }, /no setting "a\?b\?c"/],
    [{ file: `a${'ë'.repeat(90)} = 1` }, /no setting "aë{79}\.\.\."/],
    [{ flags: ['--listen', 'a\x1b[2J:80'] }, /--listen cannot be "a\?\[2J:80"/],
    [{ flags: ['--allow-host', '*.example'] }, /--allow-host cannot be .*a whole name/],
    [{ flags: ['--allow-origin', 'https://a.example:44x'] }, /--allow-origin cannot be/],
    [{ flags: ['--registration', 'code'] }, /needs an invitation-code/],
    [{ flags: ['--registration', 'open', '--invitation-code', 'otter'] }, /would not ask for the invitation-code/],
    [{ flags: ['--tls-cert', 'a.pem'] }, /tls-cert needs tls-key/],
    [{ flags: ['--public-url', 'https://a.example/x', '--path-prefix', 'y'] }, /--path-prefix .* has the path \/x/],
  ]) {
    assert.match(refusal(given), expected);
  }
});

test('an empty value is refused where the default would let strangers in or put data elsewhere', () => {
  for (const name of 'invitation-code private registration guests tls-cert tls-key data backup-dir'.split(' ')) {
    const variable = `NOUGHTS_${name.toUpperCase().replace('-', '_')}`;
    assert.match(refusal({ env: { [variable]: '' } }), new RegExp(`${variable} is empty`));
    assert.match(refusal({ file: `${name} = ""` }), new RegExp(`line 1: ${name} is empty`));
  }
  assert.match(refusal({ env: { NOUGHTS_CONFIG: '' } }), /NOUGHTS_CONFIG is empty/);
  for (const flags of [
    ['--invitation-code', ''],
    ['--invitation-code='],
    ['--invitation-code'],
    ['--invitation-code', '--private'],
    ['--private='],
    ['--guests='],
    ['--private', ''],
    ['--config', ''],
  ]) {
    assert.match(refusal({ flags }), new RegExp(flags[0].replace('=', '')));
  }
});

test('a variable that looks misspelt gets a warning, and those of the clients get none', async (t) => {
  const others = ['URL', 'TOKEN', 'BIN', 'CA_FILE', 'SERVER', 'TESTS', 'ONLY', 'WEB_DIR', 'FONT_DIR', 'VERSION'];
  const env = Object.fromEntries([...others, 'GUEST'].map((name) => [`NOUGHTS_${name}`, 'x']));
  const { log } = await described(t, { env });
  assert.deepEqual(log.match(/ warning .*/g), [
    ' warning NOUGHTS_GUEST is no setting and is ignored; did you mean NOUGHTS_GUESTS?',
  ]);
});

test('the manual and --help list the same settings', () => {
  const names = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name).sort();
  const manual = readFileSync(join(root, 'docs/hosts/settings.md'), 'utf8');
  assert.deepEqual(names(manual, /^\| `(?:--)?([a-z-]+)/gm), names(run('--help'), /^ {2}--([a-z-]+)/gm));
});
