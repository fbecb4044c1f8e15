// A tour of every screen, in which nothing may be out of reach. NOUGHTS_SCREENSHOTS=DIR photographs each stop, in both
// themes and at three sizes. NOUGHTS_LANGUAGE=TAG makes the tour in another language.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Client, PASSWORD, play, seat, X_WINS } from '../support/client.js';
import { Server } from '../support/server.js';
import { Desktop } from './support/desktop.js';
import { tournamentWith } from './support/tournament.js';

const folder = process.env.NOUGHTS_SCREENSHOTS;
const SMALL = ['640x480', 'light'];
const LOOKS = folder ? [SMALL, ['1040x700', 'light'], ['1920x1080', 'dark']] : [SMALL];

const LONG_NAME = 'Wilhelmina von Wümmeburg';
const HOUSE = [
  { kind: 'rectangle', colour: 'orange', filled: true, x1: 20, y1: 45, x2: 80, y2: 95 },
  { kind: 'line', colour: 'red', filled: false, x1: 5, y1: 50, x2: 50, y2: 5 },
  { kind: 'line', colour: 'red', filled: false, x1: 95, y1: 50, x2: 50, y2: 5 },
  { kind: 'circle', colour: 'white', filled: true, x1: 40, y1: 55, x2: 60, y2: 75 },
];
const SUPER_GAME = '4,4 3,3 0,1 1,4 4,3 4,0 4,2 4,7 4,5 3,7 2,5 8,8 7,6 5,0 6,2 0,8 2,6 6,0 1,1 0,0 2,1'
  .split(' ')
  .map((cell) => cell.split(',').map(Number));

function checkReach({ frame: [window, ...parts] }, stop) {
  for (const { state, value } of parts) assert.notEqual(state, 'cut', `${stop}: "${value}" is cut off`);
  for (const { kind, label, x, y, w, h } of parts.filter((part) => part.kind !== 'text')) {
    assert.ok(x >= 0 && y >= 0 && x + w <= window.w + 1, `${stop}: the ${kind} "${label}" is outside the window`);
    assert.ok(label === 'Scroll bar' || Math.min(w, h) >= 18, `${stop}: the ${kind} "${label}" is too small`);
  }
}

async function populate(server) {
  const names = ['Ada', LONG_NAME, 'ليلى', 'Борис'];
  const people = await Promise.all(names.map((name) => Client.person(server, name)));
  for (const loser of [1, 1, 2, 2, 3])
    await play([people[0], people[loser]], await seat(people[0], people[loser]), X_WINS);
  return people;
}

for (const [size, theme] of LOOKS) {
  test(`every screen at ${size}, ${theme}`, async (t) => {
    const server = await Server.startFor(t);
    const [[ada, rival, third], desktop] = await Promise.all([
      populate(server),
      Desktop.start(t, { server, size, env: { GTK_THEME: theme } }),
    ]);
    let stops = 0;
    async function stop(name, clicks, text) {
      await desktop.click(...clicks);
      await desktop.sees(text);
      checkReach(desktop, name);
      stops += 1;
      if (folder) await desktop.photograph(folder, `${size}-${String(stops).padStart(2, '0')}-${name}`);
    }

    await stop('menu', [], 'Quit');
    await stop('servers', ['Server'], 'Where to play');
    await stop('sign-in', ['Back', 'Player', 'Sign in'], 'Password');
    await desktop.fill({ Name: 'Ada', Password: PASSWORD });
    await desktop.key('Return');
    await desktop.shows('Ada', 'chosen');
    await stop('players', [], 'Hello, Ada!');
    const slow = [await seat(ada, rival, { time: { days: 3 } }), await seat(ada, third, { time: { days: 1 } })];
    await stop('your-turn', ['Back'], 'Your turn in 2 games');
    await stop('by-days', ['Your turn in 2 games'], /^(1d 0h|23h 59m)$/);
    await stop('next-by-days', [desktop.cell(1, 1)], 'Next game');
    await desktop.click('Next game');
    await desktop.sees(LONG_NAME);
    await desktop.click('Back', 'Back');
    for (const game_id of slow) await ada.ok('game.abort', { game_id });
    await stop('settings', ['Settings'], 'Music');
    await stop('leaderboard', ['Back', 'Leaderboard'], LONG_NAME);
    await stop('achievements', ['Back', 'Achievements'], 'Stalemate');
    await stop('looks', ['Looks'], 'Meadow');
    await stop('play', ['Back', 'Play'], 'New game');
    await stop('guide', ['Guide'], 'Start here');
    await stop('lesson', ['Super'], 'Nine small boards');
    await stop(
      'puzzle-lesson',
      ['Back', 'Missile puzzle', 'Skip', 'Skip', 'Skip', desktop.cell(4, 1), desktop.cell(3, 2)],
      /cylinder is gone/,
    );
    await stop('computer', ['Back', 'Back', 'New game', 'The computer'], 'Snail');
    await stop('here', ['Two players here', 'Any grid', 'Quick'], 'Who plays X?');
    await desktop.click('Drop', 'No clock', 'Start the game', 'column 4', 'column 4', 'column 3');
    await desktop.shows('column 3', '.....x playable');
    await stop('drop', [], / to play$/);
    await desktop.click('Back', 'Don’t save', 'New game', 'Connect6', 'Start the game');
    for (const col of [9, 8, 10]) await desktop.move(9, col);
    await stop('connect6', [], '2 marks left this turn.');
    await stop('friend', ['Back', 'Don’t save', 'New game', 'A friend', 'Super', 'Clock'], 'Join');
    await stop('invitation', ['Get an invitation'], 'Invite a friend');
    await stop('online', ['Cancel the invitation', 'Cancel it', 'Online'], 'Meet someone new');
    await third.ok('queue.join', { variant: 'gomoku' });
    await stop('queue', ['Find an opponent'], 'ليلى');
    await stop('puzzles', ['Cancel', 'Puzzle'], 'A new puzzle');
    await stop('puzzle', ['Medium', 'Hint'], /^Hint: /);
    await stop('leaving', ['Back'], 'Save this game?');
    await desktop.click('Save and leave');
    await desktop.sees('Let’s play!');

    const time = { initial_s: 300, increment_s: 3 };
    await rival.ok('challenge.create', { variant: 'super', side: 'o', to: 'Ada', rated: true, time });
    await stop('challenge', [], /wants to play/);
    await desktop.click('Accept');
    const { game } = await rival.next(({ type, game }) => type === 'game.started' && game.variant === 'super');
    await play([ada, rival], game.id, SUPER_GAME.slice(0, 18));
    await rival.ok('game.emote', { game_id: game.id, emote: 'well_played' });
    await desktop.shows(desktop.cell(2, 2), /playable/);
    await desktop.hover(desktop.cell(2, 2));
    await stop('game', [], 'Your turn');
    await stop('emotes', ['Say…'], 'Say something');
    await stop('saved', ['Close', 'Back', 'Leave anyway', 'Load game'], 'the top left board');

    await rival.ok('game.resign', { game_id: game.id });
    await ada.ok('style.choose', { slot: 'board', reward: 'meadow' });
    await ada.ok('style.choose', { slot: 'marks', reward: 'neon' });
    await ada.ok('mark.set', { mark: { shapes: HOUSE } });
    const last = await seat(ada, third, { rated: true });
    await stop('begun', [], 'Your game with ليلى has begun.');
    await desktop.click('Go to the game');
    await play([ada, third], last, X_WINS);
    await stop('won', [], 'You won!');
    await stop('summary', ['Summary'], 'Ada wins the match!');
    await stop('replays', ['Main menu', 'Play', 'Replays'], /^Ada beat/);
    await stop('replay', [/^Ada beat/, 'Last move'], 'Move 5 of 5');

    const pupils = ['Mia', 'Noah', 'Ömer', 'Priya', 'Quentin the Magnificent', 'Rosa', 'Sam', 'Tomás', '小猫'];
    const terms = { format: 'swiss', rounds: 3, break_s: 600, public: true };
    const { code, guests } = await tournamentWith(server, rival, pupils, terms);
    await stop('tournaments', ['Back', 'Back', 'Tournaments'], 'Class 4b Cup');
    await stop('tournament', ['Class 4b Cup', 'Join'], /^You are in!/);
    await rival.ok('tournament.start', { code });
    await stop('tournament-game', [], /Round 1$/);
    const tables = await Promise.all(guests.map((guest) => guest.next('game.started')));
    for (const id of new Set(tables.map((own) => own.game.id))) {
      const at = (side) => guests[tables.findIndex((own) => own.game.id === id && own.you[0] === side)] ?? ada;
      await play([at('x'), at('o')], id, X_WINS);
    }
    await stop('tournament-result', [], 'Standings');
    await stop('standings', ['Standings'], /^Next round in/);
    await rival.ok('tournament.end', { code });
    await stop('podium', [], 'Finished');
    await server.kill();
    await stop('offline', ['Back', 'Back', 'Load game'], /^This needs the server/);
  });
}
