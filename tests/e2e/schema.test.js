// Holds real traffic against the schema that the server itself publishes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import { Client, PASSWORD, play, SOLVED_TACTIC, seat, wonOnADevice, X_WINS } from '../support/client.js';
import { leaveGamesFor } from '../support/database.js';
import { NOWHERE } from '../support/push.js';
import { Server } from '../support/server.js';
import { SlowDisk } from '../support/slow-disk.js';

/** The schema lets later releases add fields. Here a field that it does not list is a fault. */
function closed(node) {
  if (Array.isArray(node)) return node.map(closed);
  if (typeof node !== 'object' || node === null) return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closed(value)]));
  return node.type === 'object' && node.properties ? { ...copy, additionalProperties: false } : copy;
}

async function accounts(server) {
  const first = await Client.person(server, 'Grace');
  const second = await Client.signedIn(server, 'auth.login', { name: 'Grace', password: PASSWORD, utc_offset_min: 60 });
  const { recovery_code } = await second.ok('account.change_password', { password: PASSWORD, new_password: PASSWORD });
  await first.next('auth.signed_out');
  await first.ok('auth.recover', { name: 'Grace', recovery_code, new_password: PASSWORD });
  await first.ok('account.new_recovery_code', { password: PASSWORD });
  await first.ok('auth.logout');
  await first.ask('queue.leave');
  return [first, second];
}

async function matchmaking(server) {
  const [ada, visitor] = [await Client.signedIn(server), await Client.connect(server)];
  const phone = await Client.resume(server, ada);
  await visitor.ok('ping');
  await visitor.ok('variant.list');
  await visitor.ok('lobby.watch');
  await phone.ok('queue.join', { variant: 'super', time: { quick_s: 9 }, rated: false, bots: null });
  await visitor.next(({ lobby }) => lobby?.waiting.length > 0);
  await visitor.ok('lobby.unwatch');
  await ada.ok('queue.leave');
  const { code } = await ada.ok('challenge.create', { variant: 'gomoku', time: { initial_s: 60, increment_s: 1 } });
  await visitor.ok('challenge.get', { code });
  await ada.ok('challenge.list');
  await ada.ok('challenge.cancel', { code });
  return [ada, phone, visitor];
}

async function games(server) {
  const players = [await Client.person(server, 'Ada'), await Client.person(server, 'Bea')];
  const [x, o] = players;
  const visitor = await Client.connect(server);
  const game_id = await seat(x, o, { time: { initial_s: 600, increment_s: 2 }, rated: true });
  await visitor.ok('game.watch', { game_id });
  await x.ok('game.draw', { game_id });
  await o.ok('game.decline', { game_id });
  await o.ok('game.look', { game_id });
  await x.ask('game.move', { game_id, ply: 3, move: [0, 0] });
  await play(players, game_id, X_WINS);
  for (const player of players) await player.ok('game.rematch', { game_id });
  const { rematch_id } = await visitor.next('game.rematched');
  await visitor.ok('game.unwatch', { game_id });
  await o.close();
  await x.next('game.presence');
  await x.ok('game.abort', { game_id: rematch_id });
  await x.ok('game.get', { game_id });

  const local = await x.ok('game.create', { variant: 'super', x: {}, o: { name: 'Cy' }, time: { quick_s: 1 } });
  await x.next(({ auto }) => auto);
  await x.ok('game.list');
  await x.ok('game.resign', { game_id: local.game_id });
  await x.ok('ping');
  return [x, o, visitor];
}

async function standing(server) {
  const players = [await Client.person(server, 'Di'), await Client.person(server, 'Ed')];
  const [x, o] = players;
  const game_id = await seat(x, o, { rated: true });
  await play(players, game_id, X_WINS);
  await seat(x, o);
  await x.ok('challenge.create', { variant: 'super' });
  await x.ok('style.choose', { slot: 'marks', reward: 'neon' });
  await x.ok('activity.report', { what: 'rate', stars: 5 });
  await x.ok('achievement.list');
  await x.ok('leaderboard.get', { board: 'points', period: 'week', limit: 1 });
  await x.ok('leaderboard.get', { board: 'rating', variant: 'classic', around: 'Ed' });
  await x.ok('user.get', { name: 'Ed' });
  await x.ok('user.rating_history', { variant: 'classic' });
  await x.ok('bot.create', { name: 'Deep Nought' });
  await x.ok('bot.replace_token', { name: 'Deep Nought' });
  await x.ok('bot.list');
  await x.ok('account.export');
  await x.ok('account.delete', { password: PASSWORD });
  await o.ok('user.games');
  await o.ok('game.get', { game_id });
  return players;
}

async function byDays(server) {
  const [ida, jon] = [await Client.person(server, 'Ida Day'), await Client.person(server, 'Jon Day')];
  const { code } = await ida.ok('challenge.create', { variant: 'classic', time: { days: 3 }, listed: true });
  await jon.ok('challenge.offers');
  await jon.ok('challenge.accept', { code });
  const game_id = await seat(ida, jon);
  await server.kill();
  leaveGamesFor(server, 15);
  await server.start();
  const back = await Client.resume(server, jon);
  await back.ok('game.claim', { game_id });
  return [ida, jon, back];
}

async function challengesByName(server) {
  const [fay, gus] = [await Client.person(server, 'Fay'), await Client.person(server, 'Gus')];
  const { code } = await fay.ok('challenge.create', { variant: 'classic', to: 'Gus', moves: [[1, 1]] });
  await gus.ok('challenge.list');
  await gus.ok('challenge.decline', { code });
  await gus.ok('block.add', { name: 'Fay' });
  await gus.ok('block.list');
  await gus.ok('block.remove', { name: 'Fay' });
  await gus.ok('bot.create', { name: 'Short Life' });
  await gus.ok('bot.delete', { name: 'Short Life' });
  return [fay, gus];
}

async function friends(server) {
  const players = [await Client.person(server, 'Flo'), await Client.person(server, 'Gil')];
  const [flo, gil] = players;
  await flo.ok('friend.add', { name: 'Gil' });
  await gil.ok('friend.list');
  await gil.ok('friend.add', { name: 'Flo' });
  const game_id = await seat(flo, gil);
  await play(players, game_id, X_WINS.slice(0, 3));
  await gil.ok('friend.list');
  await flo.ok('game.ask_take_back', { game_id, ply: 3 });
  await gil.ok('game.accept_take_back', { game_id, ply: 3 });
  await gil.ok('game.get', { game_id });
  await gil.ok('leaderboard.get', { board: 'points', friends: true });
  await gil.ok('friend.remove', { name: 'Flo' });
  return players;
}

async function computer(server) {
  const hal = await Client.signedIn(server);
  const start = async () =>
    (await hal.ok('game.create', { variant: 'super', x: {}, o: { computer: 'ladder-1' } })).game_id;
  /** Plays the hint, and gives the position in which it is the player's turn again or nobody's. */
  const followHint = async (game_id) => {
    const { ply, move } = await hal.ok('game.hint', { game_id });
    await hal.ok('game.move', { game_id, ply, move });
    return (await hal.next((each) => each.game_id === game_id && each.position && each.position.turn !== 'o')).position;
  };

  const practice = await start();
  await followHint(practice);
  await hal.ok('game.take_back', { game_id: practice });
  await hal.ok('game.review', { game_id: practice });
  while ((await hal.ok('ladder.get')).climbed === 0) {
    const game_id = await start();
    while ((await followHint(game_id)).turn);
  }
  await hal.ok('game.upload', wonOnADevice(hal));
  await hal.ask('game.upload', wonOnADevice(hal));
  const unfinished = { moves: [], result: null, time: { quick_s: 60 }, clock: { x_ms: 9000, o_ms: 60_000 } };
  await hal.ok('game.upload', { ...wonOnADevice(hal, 1), ...unfinished, name: 'Bus', rematch_of: practice });
  await hal.ok('tactics.add', { owner: hal.account_key, tries: [SOLVED_TACTIC] });
  await hal.ok('tactics.list', { variant: SOLVED_TACTIC.variant });
  await hal.ok('push.key');
  await hal.ok('push.subscribe', { ...NOWHERE.fields, site: 'https://games.invalid' });
  await hal.ok('push.renew', {
    ...NOWHERE.fields,
    old_endpoint: NOWHERE.fields.endpoint,
    old_auth: NOWHERE.fields.auth,
  });
  await hal.ok('account.export');
  await hal.ok('push.unsubscribe');
  await hal.ok('user.games');
  return [hal];
}

async function ownWays(server) {
  const players = [await Client.signedIn(server), await Client.signedIn(server)];
  const [ivy, jo] = players;
  const shapes = [{ kind: 'line', colour: 'pink', filled: false, x1: 0, y1: 0, x2: 100, y2: 100 }];
  await ivy.ok('mark.set', { mark: { shapes } });
  await ivy.ok('settings.set', { theme: 'dark', music: true });
  for (const player of players) await player.ok('queue.join', { variant: 'ultimate' });
  const { game, you } = await jo.next('game.started');
  const game_id = game.id;
  await play(you[0] === 'x' ? [jo, ivy] : players, game_id, [[4, 4]]);
  await ivy.ok('game.name', { game_id, name: 'Friday' });
  await ivy.ok('game.emote', { game_id, emote: 'good_luck' });
  await ivy.ok('game.get', { game_id });
  await jo.ok('game.live');
  await jo.ok('game.resign', { game_id });
  await jo.ok('game.replay', { game_id });
  await jo.ok('game.series', { game_id });
  const local = await jo.ok('game.create', { variant: 'classic', x: {}, o: {}, time: { quick_s: 60 } });
  for (const type of ['game.pause', 'game.get', 'game.resume']) await jo.ok(type, { game_id: local.game_id });
  await jo.ok('game.discard', { game_id: local.game_id });
  await jo.ok('auth.claim', { code: (await ivy.ok('auth.link')).code });
  return players;
}

async function puzzles(server) {
  const kit = await Client.person(server, 'Kit');
  const { game_id } = await kit.ok('game.create', { variant: 'missile', difficulty: 'easy' });
  while ((await kit.ok('game.get', { game_id })).game.position.turn) {
    const { ply, move } = await kit.ok('game.hint', { game_id });
    await kit.ok('game.move', { game_id, ply, move });
  }
  await kit.ok('game.replay', { game_id });
  await kit.ok('game.create', { variant: 'missile', daily: true });
  await kit.ok('user.games', { puzzles: true });
  await kit.ok('leaderboard.get', { board: 'daily' });
  await kit.ok('account.export');
  return [kit];
}

async function administration(server) {
  const kit = await Client.signedIn(server, 'auth.login', { name: 'Kit', password: PASSWORD });
  await kit.ok('admin.claim', { code: await server.setupCode() });
  await kit.ok('admin.import', { players: [{ name: 'Lou' }, { name: 'lou' }] });
  await kit.ok('admin.import', { players: [{ name: 'Lou' }] });
  await kit.ok('class.send_list', { piece: 0, text: 'Name\nMo\nLou' });
  await kit.ok('class.read_list', { purpose: 'players' });
  const name = 'Lou';
  for (const type of ['figures', 'players', 'running', 'games']) await kit.ok(`admin.${type}`);
  for (const type of ['reset_password', 'clear_mark']) await kit.ok(`admin.${type}`, { name });
  await kit.ok('admin.promote', { name, admin: false });
  await kit.ok('admin.ban', { name, banned: true });
  await kit.ok('admin.rename', { name, new_name: 'Louis' });
  await kit.ok('admin.delete', { name: 'Louis' });
  for (const [name, new_name] of [
    ['Kit', 'Kat'],
    ['Kat', 'Kit'],
  ])
    await kit.ok('admin.rename', { name, new_name });
  await kit.ok('account.name_seen', { name: 'Kit' });
  await kit.ok('admin.end_game', { game_id: kit.games[0].game.id });
  await kit.ok('admin.settings');
  await kit.ok('admin.configure', { name: 'Club' });
  await kit.next('server.changed');
  const { ticket } = await kit.ok('admin.backup', { password: PASSWORD });
  await kit.ok('admin.backup_state', { ticket });
  await kit.ok('admin.announce', { in_s: 60 });
  await kit.ok('admin.log');
  return [kit];
}

async function classes(server) {
  const kit = await Client.signedIn(server, 'auth.login', { name: 'Kit', password: PASSWORD });
  const omar = await Client.person(server, 'Omar');
  const appoint = (teacher) => kit.ok('admin.appoint', { name: 'Omar', teacher });
  const { class_id } = await kit.ok('class.create', { name: '5A' });
  const ask = (verb, fields) => kit.ok(`class.${verb}`, { class_id, ...fields });
  const code = (await ask('edit', { joining: 'on' })).class.join_code;
  await ask('watch');
  for (const type of ['class.join', 'class.peek']) await omar.ok(type, { code });
  await Promise.all([omar.next('account.roles'), kit.next('class.changed')]);
  await ask('add', { pupils: [{ real_name: 'Kit', name: 'Kit' }], dry_run: true });
  const [{ name, card }] = (await ask('add', { pupils: [{ real_name: 'Maya' }], key: 'once' })).pupils;
  const maya = await Client.signedIn(server, 'auth.card', { card });
  await play([maya, omar], await seat(maya, omar, { rated: true }), X_WINS);
  await kit.ok('leaderboard.get', { board: 'points', class_id });
  for (const verb of ['get', 'unwatch']) await ask(verb);
  const cup = { name: 'Cup', format: 'swiss', rounds: 1, variant: 'classic', time: { initial_s: 60, increment_s: 0 } };
  const entry = { code: (await kit.ok('tournament.create', { ...cup, class_id })).code };
  for (const pupil of [maya, omar]) await pupil.ok('tournament.join', entry);
  await kit.ok('tournament.start', entry);
  const { game: cupGame, you } = await maya.next(({ type, game }) => type === 'game.started' && game.tournament);
  await play(you[0] === 'x' ? [maya, omar] : [omar, maya], cupGame.id, X_WINS);
  await kit.next(({ type, state }) => type === 'tournament.state' && state === 'over');
  await ask('set_weekly', { ...cup, every: { weekday: 5, hour: 12, minute: 30, time_zone: 'Europe/London' } });
  for (const verb of ['tournaments', 'stop_weekly', 'new_season']) await ask(verb);
  await ask('progress', { from: '2020-01-01T00:00:00Z' });
  for (const type of ['class.list', 'account.export']) await maya.ok(type);
  await omar.ok('class.leave', { class_id });
  await ask('edit_pupil', { name, real_name: 'Maya Q' });
  await ask('archive_pupil', { names: [name], archived: true });
  await ask('new_cards', { names: [name] });
  await appoint(true);
  for (const verb of ['add_teacher', 'remove_teacher']) await ask(verb, { name: 'Omar' });
  const left = [await omar.ok('class.create', { name: '6A' }), await omar.ok('class.create', { name: '6B' })];
  await appoint(false);
  await kit.ok('admin.classes');
  await kit.ok('admin.delete_class', { class_id: left[1].class_id });
  const to = left[0].class_id;
  await kit.ok('admin.hand_over', { class_id: to, name: 'Kit' });
  await ask('move', { names: [name], to });
  await ask('release', { class_id: to, name });
  await ask('remove', { class_id: to, names: [name] });
  await ask('delete');
  return [kit, omar, maya];
}

async function tournaments(server) {
  const kit = await Client.signedIn(server, 'auth.login', { name: 'Kit', password: PASSWORD });
  const players = [await Client.signedIn(server), await Client.signedIn(server), kit];
  const terms = { name: 'Cup', format: 'swiss', rounds: 2, variant: 'classic', time: { quick_s: 60 }, public: true };
  const { code } = await kit.ok('tournament.create', terms);
  for (const [index, player] of players.entries())
    await player.ok('tournament.join', { code, nickname: `No ${index}` });
  await kit.ok('tournament.watch', { code });
  await kit.ok('tournament.start', { code });
  await players[0].next('game.started');
  await kit.next('tournament.changed');
  await kit.ok('admin.rename_tournament', { code, player: 'No 0', new_name: 'Max' });
  for (const verb of ['get', 'games', 'list', 'mine', 'pause', 'resume', 'leave', 'unwatch']) {
    await kit.ok(`tournament.${verb}`, ['list', 'mine'].includes(verb) ? {} : { code });
  }
  await kit.ok('tournament.remove', { code, name: 'Max' });
  await kit.ok('tournament.end', { code });
  await kit.ok('tournament.export', { code });
  await kit.ok('user.tournaments');
  await kit.ok('admin.log');
  return players;
}

async function interruptions(server, disk) {
  const players = [await Client.signedIn(server), await Client.signedIn(server)];
  const game_id = await seat(...players, { time: { initial_s: 600, increment_s: 0 } });
  await players[0].ok('game.look');
  disk.stall();
  const offered = players[0].ok('game.draw', { game_id });
  await players[0].next('server.stalled');
  disk.goOn();
  await offered;
  await players[0].next(({ clock }) => clock?.starts_ms);
  await players[1].ok('game.draw', { game_id });
  await players[0].next(({ result }) => result?.worth);
  return players;
}

test('every request, reply and event of a real server fits the schema, and none is left untried', async (t) => {
  const disk = new SlowDisk();
  const server = await Server.startFor(t, { env: disk.env, flags: ['--no-rate-limits', ...NOWHERE.flags] });
  const schema = await (await fetch(`${server.url}/api/schema`)).json();
  const ajv = new Ajv({ allowUnionTypes: true }).addSchema(closed(schema), 'strict');
  const check = (pointer, message) =>
    assert.ok(ajv.validate(`strict${pointer}`, message), `${JSON.stringify(message)}\n${ajv.errorsText()}`);

  const seen = new Set();
  for (const journey of [
    accounts,
    matchmaking,
    games,
    standing,
    challengesByName,
    friends,
    computer,
    ownWays,
    puzzles,
    administration,
    classes,
    tournaments,
    interruptions,
    byDays,
  ]) {
    for (const client of await journey(server, disk)) {
      for (const request of client.sent) check('#/$defs/Request', request);
      for (const message of client.heard) {
        const { type, id, ...result } = message;
        const kind = type === 'ok' ? client.sent[id - 1].type : type;
        if (type === 'ok') check(schema.$defs.Replies.properties[kind].$ref, result);
        else check('#/$defs/ServerMessage', message);
        seen.add(kind);
      }
    }
  }

  const types = Object.values(schema.$defs).flatMap((each) => each.properties?.type?.const ?? []);
  assert.deepEqual(
    types.filter((type) => type !== 'ok' && !seen.has(type)),
    [],
  );
  assert.equal(ajv.validate('strict#/$defs/Event', { type: 'hello', protocol: 1, unlisted: true }), false);
});
