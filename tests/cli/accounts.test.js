// Signing in and out, the token's file, one's bots, the leaderboard and the flags.

import assert from 'node:assert/strict';
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Client, PASSWORD, play, seat, X_WINS } from '../support/client.js';
import { User } from '../support/command.js';
import { Server, scratchDir } from '../support/server.js';

function tokenFiles(user) {
  const folder = join(user.env.XDG_STATE_HOME, 'noughts');
  return readdirSync(folder).map((name) => join(folder, name));
}

test('a sign-in is kept for its server alone, in a private file, until signing out ends it', async (t) => {
  const [server, another] = await Promise.all([Server.startFor(t), Server.startFor(t)]);
  const ada = await User.signedUp(t, server, 'Ada');
  const [file] = tokenFiles(ada);
  const token = readFileSync(file, 'utf8').trim();
  assert.equal(statSync(file).mode & 0o777, 0o600);
  await ada.ok(['games', '--server', `127.0.0.1:${server.port}/ws`]);
  await ada.refused(['games', '--server', another.url], /not signed in/);

  await ada.ok(['logout']);
  assert.deepEqual(tokenFiles(ada), []);
  assert.equal((await (await Client.connect(server)).ask('auth.resume', { token })).code, 'bad_credentials');
  await ada.refused(['login', 'Ada'], /password/, 'not the password\n');
  assert.match(await ada.ok(['login', 'ada'], `${PASSWORD}\r\n`), /as Ada/);
});

test('signing in points to the browser after a reset, and without a recovery code', async (t) => {
  const server = await Server.startFor(t);
  const code = (await server.setupLink()).split('#')[1];
  const admin = await Client.signedIn(server, 'auth.register', { name: 'Root', password: PASSWORD, code });
  const logIn = (name) => new User(t, server).ok(['login', name], `${PASSWORD}\n`);
  await admin.ok('admin.import', { players: [{ name: 'Ada', password: PASSWORD }] });
  assert.match(await logIn('Ada'), new RegExp(`no recovery code.* ${server.url}/account\n`));
  await admin.ok('admin.reset_password', { name: 'Ada', password: PASSWORD });
  assert.match(await logIn('Ada'), new RegExp(`Choose your own.* ${server.url}/account\n`));
  assert.doesNotMatch(await logIn('Root'), /recovery/);
});

test('a token file may have been through an editor, but must be private, whole and alive', async (t) => {
  const ada = await User.signedUp(t, await Server.startFor(t), 'Ada');
  const [file] = tokenFiles(ada);
  writeFileSync(file, `\ufeff\r\n ${readFileSync(file, 'utf8').trim()} \r\n`);
  await ada.ok(['games']);
  chmodSync(file, 0o644);
  await ada.refused(['games'], /chmod 600/);
  chmodSync(file, 0o600);
  writeFileSync(file, 'two words');
  await ada.refused(['games'], /other than a token/);
  writeFileSync(file, 'stale');
  await ada.refused(['play'], /sign-in has ended.*noughts logout/);
  await ada.ok(['logout']);
  assert.deepEqual(tokenFiles(ada), []);
});

test('a guest outlasts a sign-in, another database and a private start at the same address, from an earlier release’s file too', async (t) => {
  const server = await Server.startFor(t);
  const guest = await Client.signedIn(server, 'auth.guest');
  const { game_id } = await guest.ok('game.create', { variant: 'classic', x: {}, o: { name: 'Pal' } });
  const user = new User(t, server);
  const folder = join(user.env.XDG_STATE_HOME, 'noughts');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `ws-127.0.0.1:${server.port}.token`), `${guest.token}\n`, { mode: 0o600 });

  await server.onceWith({ data: scratchDir() }, async () => {
    await user.refused(['games'], /not signed in/);
    await user.ok(['signup', 'Ada'], `${PASSWORD}\n`);
  });
  assert.match(await user.ok(['games']), new RegExp(game_id));
  await server.onceWith({ flags: ['--private'] }, () => user.refused(['play'], /no guests/));
  assert.match(await user.ok(['games']), new RegExp(game_id));
  await Client.person(server, 'Bea');
  await user.ok(['login', 'Bea'], `${PASSWORD}\n`);
  assert.doesNotMatch(await user.ok(['games']), new RegExp(game_id));
  await user.ok(['logout']);
  assert.match(await user.ok(['games']), new RegExp(game_id));
  assert.equal(tokenFiles(user).length, 2);

  await server.kill();
  await user.refused(['logout'], /deleted here/);
  assert.deepEqual(tokenFiles(user), []);
});

test('a terminal asks for a new password twice, and never shows it', async (t) => {
  const server = await Server.startFor(t);
  const signUp = async (again) => {
    const terminal = new User(t, server).inTerminal(['signup', 'Ada']);
    await terminal.says(/Choose a password: /);
    terminal.type(`${PASSWORD}\n`);
    await terminal.says(/Once more: /);
    terminal.type(`${again}\n`);
    return (await terminal.ended).output;
  };
  assert.match(await signUp('a slip of the hand'), /differ/);
  const output = await signUp(PASSWORD);
  assert.match(output, /Welcome, Ada.*\n.*recovery code/s);
  assert.ok(!output.includes(PASSWORD));
  await Client.signedIn(server, 'auth.login', { name: 'Ada', password: PASSWORD });
});

test('bots are made, listed and given a new token', async (t) => {
  const server = await Server.startFor(t);
  await new User(t, server).refused(['bot', 'create', 'Marvin'], /noughts signup NAME/);
  const ada = await User.signedUp(t, server, 'Ada');
  const old = (await ada.ok(['bot', 'create', 'Marvin'])).trim();
  assert.equal(await ada.ok(['bot', 'list']), 'Marvin\n');
  const token = (await ada.ok(['bot', 'replace-token', 'Marvin'])).trim();
  assert.deepEqual((await Client.resume(server, { token })).user, { name: 'Marvin', kind: 'bot' });
  await new User(t, server, { NOUGHTS_TOKEN: old }).refused(['bot'], /does not know this token/);
});

test('the leaderboard shows points and ratings', async (t) => {
  const server = await Server.startFor(t);
  const visitor = new User(t, server);
  assert.match(await visitor.ok(['leaderboard']), /Nobody/);
  const players = await Promise.all(['Ada', 'Grace'].map((name) => Client.person(server, name)));
  await play(players, await seat(...players, { rated: true }), X_WINS);
  assert.match(await visitor.ok(['leaderboard']), /1 +2 +1 +0 +0 +Ada\n +2 +0 +0 +0 +1 +Grace\n2 of 2/);
  assert.match(await visitor.ok(['leaderboard', '--rating', '--variant', 'classic']), /1662\?.*Ada\n.*1338\?.*Grace/);
  assert.match(await visitor.ok(['leaderboard', '--rating']), /^Ratings in super\..*Nobody/s);
  await visitor.ok(['login', 'Grace'], PASSWORD);
  assert.match(await visitor.ok(['leaderboard', '--rating']), /^Ratings in classic\..*1338\?.*Grace/s);
});

test('a wrong flag is refused with what to give', async (t) => {
  const user = new User(t, await Server.startFor(t));
  await user.refused(['play', '--computer', 'grandmaster'], /easy\|medium\|hard/);
  await user.refused(['play', '--computer', 'easy', '--invite'], /excludes/);
  await user.refused(['play', '--time', 'soon'], /3\+2/);
  await user.refused(['play', '--variant', 'chess'], /classic/);
  await user.refused(['login', 'Ada', 'secret'], /not expected/);
  await user.refused(['leaderboard', '--server', 'ftp://localhost'], /http, https/);
  await user.refused(['bot', '--server', user.env.NOUGHTS_URL, 'list'], /after "list"/);
  await user.refused(['bot'], /NOUGHTS_TOKEN/);
  await user.refused(['perft', 'classic', 'deep'], /whole number/);
  assert.equal(await user.ok(['perft', 'classic', '9']), '127872\n');
});
