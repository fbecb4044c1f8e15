// A real server with someone in each role, things to aim at, and what must stay secret from whom.

import assert from 'node:assert/strict';
import { Client, play, seat, X_WINS } from '../../support/client.js';
import { atNoon } from '../../support/dates.js';
import { get } from '../../support/http.js';
import { NOWHERE } from '../../support/push.js';
import { Server } from '../../support/server.js';
import { ROLES, SIGNED_OUT } from './rules.js';

export const INVITATION = 'purple-otter';
export const LONG_CLOCK = { initial_s: 10_800, increment_s: 0 };
export const ARENA = { name: 'Cup', format: 'arena', minutes: 60, variant: 'classic', time: LONG_CLOCK };
export const passwordOf = (name) => `kettle-orbit-of-${name}`;

export class Scene {
  roles = ROLES;
  /** The role that can see all that the rows aim at. */
  keeper = 'owner';
  /** By role, the client. */
  cast = {};
  /** By text, the roles that may read it. */
  secrets = new Map();
  /** What the rows have been answered so far. */
  answers = [];
  #made = 0;
  #lastTournament;

  static async on(t, isPrivate) {
    const closed = ['--private', '--guests', '--invitation-code', INVITATION];
    const flags = ['--no-rate-limits', '--no-house-bots', ...NOWHERE.flags, ...(isPrivate ? closed : [])];
    // Attempts at the daily puzzle become public at midnight.
    const server = await Server.startFor(t, { flags, env: atNoon() });
    const scene = Object.assign(new Scene(), { isPrivate, server });
    await scene.#gather();
    await scene.#organise(); // First, as an arena pairs nobody who has another game with a clock.
    await scene.#furnish();
    await scene.#ban();
    scene.#listSecrets();
    return scene;
  }

  /** A number that differs each time. */
  next() {
    return ++this.#made;
  }

  person(name, code = INVITATION) {
    return Client.signedIn(this.server, 'auth.register', { name, password: passwordOf(name), code });
  }

  newGuest() {
    return Client.signedIn(this.server);
  }

  async newBot(owner = this.cast.owner) {
    const { user, token } = await owner.ok('bot.create', { name: `Bot ${this.next()}` });
    return { name: user.name, token };
  }

  async challenge(terms) {
    const { code } = await this.cast.owner.ok('challenge.create', { variant: 'classic', ...terms });
    return { code };
  }

  /** A new arena of the owner, by code, which the rival has joined. The owner then does each of `verbs`. */
  tournament(...verbs) {
    return this.tournamentOf(ARENA, ...verbs);
  }

  async tournamentOf(terms, ...verbs) {
    const { owner, rival } = this.cast;
    if (this.#lastTournament) await owner.ok('tournament.end', this.#lastTournament);
    const { code } = await owner.ok('tournament.create', terms);
    this.#lastTournament = { code };
    await rival.ok('tournament.join', { code });
    for (const verb of verbs) await owner.ok(`tournament.${verb}`, { code });
    for (const each of [owner, rival]) await each.ok('ping');
    return { code };
  }

  /** A new game of the owner as X against the rival, after so many moves of X_WINS. */
  async online(moves = 0, terms = {}) {
    const players = [this.cast.owner, this.cast.rival];
    const game_id = await seat(...players, terms);
    await play(players, game_id, X_WINS.slice(0, moves));
    return { game_id };
  }

  /** A new game at the owner's device, where the rival has signed in unless `terms` say otherwise. */
  async atDevice(terms) {
    const seats = { variant: 'classic', x: {}, o: { token: this.cast.rival.token } };
    const { game_id } = await this.cast.owner.ok('game.create', { ...seats, ...terms });
    return { game_id };
  }

  /** A new game in which the owner and the computer have each moved. */
  async againstComputer() {
    const { game_id } = await this.atDevice({ o: { computer: 'easy' } });
    await this.cast.owner.ok('game.move', { game_id, ply: 0, move: [1, 1] });
    await this.cast.owner.next((message) => message.game_id === game_id && message.by === 'o');
    return { game_id };
  }

  /** Makes a role's connection what it was before it signed in, up or out. */
  async restore(role) {
    const client = this.cast[role];
    const { user } = await client.ask('auth.resume', { token: client.token ?? '' });
    if (SIGNED_OUT.includes(role)) return assert.equal(user, undefined);
    if (user?.name === client.user.name) return;
    const { name, kind } = client.user;
    let again;
    if (kind === 'guest') again = await client.ok('auth.guest');
    if (kind === 'person') again = await client.ok('auth.login', { name, password: passwordOf(name) });
    if (kind === 'bot') {
      const { token } = await this.cast.owner.ok('bot.replace_token', { name });
      again = await client.ok('auth.resume', { token });
    }
    Object.assign(client, { token: again.token, user: again.user });
  }

  async #gather() {
    const { cast, server } = this;
    this.setupCode = await server.setupCode();
    cast.admin = await this.person('Ada', this.setupCode);
    [cast.owner, cast.rival, cast.other, cast.banned, this.sam, this.hermit] = await Promise.all(
      ['Olga', 'Rita', 'Otto', 'Ben', 'Sam', 'Hermit'].map((name) => this.person(name)),
    );
    cast.bot = await Client.resume(server, await this.newBot());
    cast.guest = await this.newGuest();
    cast.stranger = await Client.connect(server);
  }

  async #furnish() {
    const { owner, guest, admin } = this.cast;
    this.site = this.server.url;
    [, this.asset] = /assets\/([^"]+)/.exec((await get(this.site)).text);
    this.finished = await this.online(X_WINS.length, { rated: true });
    this.running = await this.online(2, { rated: true, time: LONG_CLOCK });
    this.guests = { game_id: await seat(guest, this.sam) };
    await play([this.hermit, admin], await seat(this.hermit, admin, { rated: true }), X_WINS);
    this.daily = await this.atDevice({ variant: 'missile', daily: true, x: null, o: null });
    await owner.ok('game.resign', this.daily);
    this.open = await this.challenge();
    this.named = await this.challenge({ to: 'Rita' });

    const shapes = [{ kind: 'line', colour: 'pink', filled: false, x1: 0, y1: 0, x2: 97, y2: 0 }];
    await owner.ok('mark.set', { mark: { shapes } });
    await owner.ok('game.name', { ...this.running, name: 'Secret plan' });
    await owner.ok('settings.set', { theme: 'dark' });
    await owner.ok('activity.report', { what: 'rate', stars: 2 });
    await owner.ok('block.add', { name: 'Sam' });
    await owner.ok('auth.resume', { token: owner.token, utc_offset_min: 345 });
  }

  /** The cup is over and the league runs. Both are the owner's, and by code. */
  async #organise() {
    const { owner, rival, guest } = this.cast;
    this.cup = (await this.tournament('join', 'start')).code;
    this.cupGame = { game_id: (await owner.next(({ game }) => game?.tournament)).game.id };
    await owner.ok('game.resign', this.cupGame);
    await owner.ok('tournament.end', { code: this.cup });

    const create = async (organiser, terms) => ({
      code: (await organiser.ok('tournament.create', { ...ARENA, ...terms })).code,
    });
    const league = await create(owner);
    this.league = league.code;
    for (const player of [owner, rival]) await player.ok('tournament.join', league);
    await owner.ok('tournament.start', league);
    const { game, you } = await owner.next((message) => message.game?.tournament?.code === league.code);
    this.leagueGame = { game_id: game.id };
    await play(you[0] === 'x' ? [owner, rival] : [rival, owner], game.id, X_WINS.slice(0, 2));

    this.guestsCup = await create(guest);
    this.peoplesCup = await create(this.sam, { admits: 'people' });
    this.publicCup = await create(this.hermit, { admits: 'bots', public: true });
  }

  async #ban() {
    const { cast, server } = this;
    const { banned, admin } = cast;
    await banned.ok('lobby.watch');
    await banned.ok('game.watch', this.running);
    await banned.ok('tournament.watch', this.publicCup);
    this.bannedBot = await this.newBot(banned);
    this.bannedChallenge = { code: (await banned.ok('challenge.create', { variant: 'classic' })).code };
    const guest = await this.newGuest();
    this.bannedLink = { code: (await guest.ok('auth.link')).code };
    for (const { user } of [banned, guest]) await admin.ok('admin.ban', { name: user.name, banned: true });
    await banned.next('auth.signed_out');
    banned.heard.length = 0;

    cast.returning = Object.assign(await Client.connect(server), { token: banned.token });
    await cast.returning.ask('auth.resume', { token: banned.token });
    await cast.returning.ask('auth.login', { name: 'Ben', password: passwordOf('Ben') });
  }

  #listSecrets() {
    const keep = (text, ...readers) => text && this.secrets.set(text, readers);
    for (const [role, { token, recovery_code }] of Object.entries(this.cast)) {
      const readers = SIGNED_OUT.includes(role) ? [] : [role];
      keep(token, ...readers, ...(role === 'bot' ? ['owner'] : []));
      keep(recovery_code, ...readers);
    }
    for (const text of [passwordOf(''), '$argon2', INVITATION, this.setupCode]) keep(text);
    for (const text of ['Secret plan', '"theme":"dark"', '"utc_offset_min":345', '"blocked":[{"name":"Sam"']) {
      keep(text, 'owner');
    }
    for (const text of ['"x2":97', '"stars":2']) keep(text, 'owner', 'admin');
    keep('"admin":true', 'admin');
    keep(this.daily.game_id, 'owner');
    keep(this.open.code, 'owner');
    keep(this.cast.owner.account_key, 'owner');
    keep(this.named.code, 'owner', 'rival');
    for (const code of [this.cup, this.league]) keep(code, 'owner', 'rival', 'admin');
    if (!this.isPrivate) return;
    const members = ROLES.filter((role) => !SIGNED_OUT.includes(role) && role !== 'guest');
    for (const text of ['Hermit', this.publicCup.code, this.running.game_id, this.finished.game_id])
      keep(text, ...members);
  }
}
