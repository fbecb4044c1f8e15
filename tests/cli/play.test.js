// `noughts play`, from a script and on a pseudo-terminal.

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { test } from 'node:test';
import { WebSocketServer } from 'ws';
import { Client, PASSWORD } from '../support/client.js';
import { User } from '../support/command.js';
import { Server } from '../support/server.js';

const ESC = '\x1b';

test('two at one keyboard type moves in any form, are told of mistakes, and play again', async (t) => {
  const user = new User(t, await Server.startFor(t));
  const typed = ['a1', 'A1', 'd9', 'pass', '2 1', 'B1', '2,2', '1c', 'rematch', 'resign'];
  const output = await user.ok(['play', '--local', 'Ada', 'Grace'], typed.join('\r\n'));
  assert.match(output, /a1 is taken.*from a1 to c3.*"pass" is no move.*Grace played a2/s);
  assert.match(output, /1 \(X\)\(X\)\(X\)\n {2}2 {2}O {2}O {2}\. \n.*Ada wins with a line/s);
  assert.match(output, /Ada wins by resignation\. Series: Grace 0, Ada 2/);
  assert.ok(!output.includes(ESC));
});

test("a guest's game is saved, listed after signing up, and taken up", async (t) => {
  const user = new User(t, await Server.startFor(t));
  const [, id] = /--resume (\w+)/.exec(await user.ok(['play', '--local', '--variant', 'super'], 'e5\nquit\n'));
  await user.ok(['signup', 'Ada'], PASSWORD);
  assert.match(await user.ok(['games']), new RegExp(`${id} +super +move 2 +your turn +Ada - Player Two`));
  assert.match(await user.ok(['play', '--resume'], 'a1\nd4\n'), /Choose a cell marked \*.*Player Two played d4/s);
  assert.match(await user.ok(['play', '--resume', id], 'draw\n'), /A draw by agreement/);
  await user.refused(['play', '--resume'], /no unfinished games/);
});

test('a game by days is listed with its time, and goes on after quitting', async (t) => {
  const server = await Server.startFor(t);
  const user = new User(t, server);
  await user.ok(['signup', 'Ada'], PASSWORD);
  const bob = await Client.person(server, 'Bob');
  const { code } = await bob.ok('challenge.create', { variant: 'classic', side: 'o', time: { days: 3 } });
  const output = await user.ok(['play', '--join', code], 'claim\nquit\n');
  assert.match(output, /3d\/move.*Only an online game without a clock.*The game goes on\. Come back/s);
  assert.match(await user.ok(['games']), /your turn +Ada - Bob, 3d 0h left/);
  await user.refused(['play', '--time', '3days'], /For a game by days, challenge someone/);
});

test('the computer answers, gives a hint, lets a move be taken back, and reviews the game', async (t) => {
  const user = new User(t, await Server.startFor(t));
  const output = await user.ok(['play', '--computer', 'hard'], 'a1\nundo\nhint\nb2\nresign\nreview\n');
  assert.match(
    output,
    /Computer hard played b2.*1 {2}\. {2}\. {2}\. \n.*Try [a-c][1-3]\..*played b2.*Computer hard wins/s,
  );
  assert.match(output, /lost (this|the) game/);
  assert.match(
    await user.ok(['play', '--ladder', '--side', 'o']),
    /Step 1 of 8: Sleepy Snail.*Sleepy Snail.*Your move \(O\)/s,
  );
  await user.refused(['play', '--ladder', '3'], /step|first/i);
  const atDrop = await user.ok(['play', '--ladder', '--variant', 'drop']);
  assert.match(atDrop, /Step 1 of 8: Sleepy Snail.*Sleepy Snail: drop/s);
  await user.refused(['play', '--ladder', '--variant', 'classic'], /no ladder.*super, gomoku, drop, ultimate/);
});

test('two people meet in the queue, agree a rated draw and a rematch', async (t) => {
  const server = await Server.startFor(t);
  const users = await Promise.all(['Ada', 'Grace'].map((name) => User.signedUp(t, server, name)));
  const [ada, grace] = users.map((user) => user.inTerminal(['play']));
  for (const each of [ada, grace]) await each.says(/classic, 3\+2, rated.* 3:00 .* 3:00.*(Your move|Waiting for)/s);
  const [x, o] = /Your move/.test(ada.output) ? [ada, grace] : [grace, ada];
  x.type('a1\n');
  await o.says(/Your move/);
  o.type('b2\n');
  await x.says(/played b2/);
  ada.type('draw\n');
  await grace.says(/Ada offers a draw/);
  grace.type('draw\n');
  await ada.says(/A draw by agreement\. A draw agreed this early gives no points\. Your rating is 1500/);
  ada.type('rematch\n');
  await grace.says(/Ada offers a rematch/);
  grace.type('rematch\n');
  await grace.says(/The clocks wait for Ada to look at the game\..*Ada \(not looking\)/s);
  await ada.says(/classic, 3\+2, rated.*Press Enter when you are there/s);
  ada.type('\n');
  await ada.says(/Your move|Waiting for/);
  ada.type('\x03');
  assert.match((await ada.ended).output, /The game goes on.*--resume/);
});

test('a move is taken back when both type undo', async (t) => {
  const server = await Server.startFor(t);
  const x = new User(t, server).inTerminal(['play', '--invite', '--side', 'x']);
  const [, code] = await x.says(/--join (\S+)\s/);
  const o = new User(t, server).inTerminal(['play', '--join', code]);
  await x.says(/Your move/);
  x.type('a1\n');
  await o.says(/Your move/);
  o.type('b2\n');
  await x.says(/played b2/);
  o.type('undo\n');
  await x.says(/asks to take a move back/);
  x.type('undo\n');
  await o.says(/The move is taken back.*Your move/s);
  o.type('c3\n');
  await x.says(/played c3/);
});

test('a game by invitation link goes on after the server is killed', async (t) => {
  const server = await Server.startFor(t);
  const host = new User(t, server).start(['play', '--invite', '--side', 'x']);
  const [, code] = await host.says(/--join (\S+)\n/);
  const friend = new User(t, server).start(['play', '--join', `${server.url}/#/join/${code}`]);
  host.type('a1\n');
  await friend.says(/Your move \(O\)/);
  await server.kill();
  await friend.says(/Lost the connection/);
  friend.type('a2\nb2\n');
  await server.start();
  assert.match((await host.finish('b1\nc1\n')).output, /You win with a line/);
});

test('a command that shows no game starts no clock, and a game that begins elsewhere is told of', async (t) => {
  const server = await Server.startFor(t);
  const [ada, bob] = await Promise.all([User.signedUp(t, server, 'Ada'), Client.person(server, 'Bob')]);
  const browser = await Client.connect(server);
  await browser.ok('game.look');
  await browser.ok('auth.login', { name: 'Ada', password: PASSWORD });
  const { code } = await browser.ok('challenge.create', {
    variant: 'classic',
    side: 'x',
    time: { initial_s: 60, increment_s: 0 },
  });
  const queueing = ada.start(['play']);
  await queueing.says(/Waiting for someone/);
  const local = ada.start(['play', '--local']);
  await local.says(/\(X\):/);

  const { game_id } = await bob.ok('challenge.accept', { code });
  await local.says(new RegExp(`Your game with Bob has begun.*--resume ${game_id}`));
  assert.match((await queueing.ended).stderr, /another game of yours has begun/);
  for (const command of [['games'], ['leaderboard'], ['tournament', 'list']]) await ada.ok(command);
  assert.equal((await bob.ok('game.get', { game_id })).game.clock.waits_for, 'x');

  const resumed = ada.inTerminal(['play', '--resume', game_id]);
  await bob.next(({ type, clock }) => type === 'game.presence' && !clock.waits_for);
  await bob.ok('game.resign', { game_id });
  await resumed.says(/You win by resignation\. It ended before both had moved, so it counts for nothing/);
  await bob.ok('game.rematch', { game_id });
  await local.says(/Bob offers a rematch/);
});

test('at a terminal, play goes on after a freeze, resign asks first, and a lost offer is told of', async (t) => {
  const server = await Server.startFor(t);
  const bob = await Client.person(server, 'Bob');
  const time = { initial_s: 600, increment_s: 0 };
  const { code } = await bob.ok('challenge.create', { variant: 'classic', side: 'o', time });
  const terminal = new User(t, server).inTerminal(['play', '--join', code]);
  await terminal.says(/Your move/);
  terminal.type('b2\n');
  const { game_id } = await bob.next('game.moved');
  await bob.ok('game.move', { game_id, ply: 1, move: [0, 0] });
  await terminal.says(/Bob played a1/);
  process.kill(server.pid, 'SIGSTOP');
  await terminal.says(/does not answer/);
  process.kill(server.pid, 'SIGCONT');
  await terminal.says(/Type a move such as.*Your move/s);

  terminal.type('resign\n');
  await terminal.says(/Type yes to resign/);
  assert.equal((await bob.ok('game.get', { game_id })).game.result, null);
  terminal.type('yes\nrematch\n');
  await terminal.says(/You offer a rematch/);
  await server.kill();
  await server.start();
  await terminal.says(/Your offer of a rematch has ended/);
});

test('two at one keyboard need different names', async (t) => {
  const user = new User(t, await Server.startFor(t));
  await user.refused(['play', '--local', 'Sam', 'sam'], /Both players are called "Sam"/);
});

test('at a terminal, undo asks before it voids a game, and a ladder game is carried on', async (t) => {
  const user = new User(t, await Server.startFor(t));
  await user.ok(['play', '--ladder'], 'e5\nquit\n');
  const terminal = user.inTerminal(['play', '--ladder']);
  await terminal.says(/unfinished game at this step.*Your move/s);
  terminal.type('undo\n');
  await terminal.says(/count for nothing\. Type yes/);
  assert.match(await user.ok(['games']), /move 3 /);
  terminal.type('yes\n');
  await terminal.says(/Sleepy Snail: super/);
  assert.match(await user.ok(['games']), /move 1 /);
});

test('a challenge by name is listed, and is withdrawn by Ctrl-C or ends when declined', async (t) => {
  const server = await Server.startFor(t);
  const [ada, grace] = await Promise.all(['Ada', 'Grace'].map((name) => User.signedUp(t, server, name)));
  const first = ada.start(['play', '--challenge', 'Grace', '--time', '90s+1']);
  await first.says(/Waiting for Grace/);
  assert.match(await grace.ok(['games']), /classic, 90s\+1, from Ada/);
  await first.kill('SIGINT');
  assert.doesNotMatch(await grace.ok(['games']), /from Ada/);

  const bob = await Client.person(server, 'Bob');
  const second = ada.start(['play', '--challenge', 'Bob']);
  await bob.ok('challenge.decline', { code: (await bob.next('challenge.received')).challenge.code });
  assert.match((await second.ended).stderr, /declined/);
});

test('a challenge to a game by days outlasts the terminal that made it', async (t) => {
  const server = await Server.startFor(t);
  const [ada, grace] = await Promise.all(['Ada', 'Grace'].map((name) => User.signedUp(t, server, name)));
  const waiting = ada.start(['play', '--challenge', 'Grace', '--time', '3d']);
  await waiting.says(/leaves the challenge open/);
  await waiting.kill('SIGINT');
  assert.match(await grace.ok(['games']), /3d\/move, from Ada/);
});

test('a terminal has colours unless NO_COLOR is set, and a clock that runs', async (t) => {
  const user = new User(t, await Server.startFor(t));
  const coloured = user.inTerminal(['play', '--local', '--time', '5']);
  await coloured.says(/\(X\):/);
  coloured.type('a1\nb1\n');
  await coloured.says(/ 4:[0-5]\d /);
  const plain = user.inTerminal(['play', '--local'], { NO_COLOR: '1' });
  await plain.says(/\(X\):/);
  assert.match(coloured.output, /38;5;/);
  assert.doesNotMatch(plain.output, /\[[\d;]*m/);
});

test("a server's text cannot reach the terminal as escape sequences", async (t) => {
  const name = `${ESC}]0;title\x07\x9b2J\nforged`;
  const mock = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.after(() => mock.close());
  await once(mock, 'listening');
  mock.on('connection', (socket) => {
    const position = { turn: 'x', board: [`${ESC}[H`] };
    const game = { id: name, variant: name, players: { x: { name }, o: { name } }, position };
    const variants = [{ name, rules: name }];
    const fields = { token: 't', user: { name }, entries: [{ name }], variants, game_id: name, game, you: ['x'] };
    socket.send(JSON.stringify({ type: 'hello', protocol: 1 }));
    socket.on('message', (text) => socket.send(JSON.stringify({ type: 'ok', id: JSON.parse(text).id, ...fields })));
  });
  const user = new User(t, { url: `127.0.0.1:${mock.address().port}` });
  for (const args of [['leaderboard'], ['variants'], ['play', '--local']]) {
    const output = await user.ok(args);
    assert.match(output, /\?\]0;title\?\?2J\?forged/);
    assert.doesNotMatch(output.replaceAll('\n', ''), /\p{Control}/u);
  }
});
