// Who may do what: each row of the tables in access/, by each role, on an open server, a private one and a school's.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { get } from '../support/http.js';
import { Server } from '../support/server.js';
import { REQUESTS } from './access/requests.js';
import { ROUTES, routesOfTheServer } from './access/routes.js';
import { expected } from './access/rules.js';
import { Scene } from './access/scene.js';
import { SCHOOL_REQUESTS, SCHOOL_ROUTES } from './access/school.js';
import { SchoolScene } from './access/school-scene.js';

const OUTCOMES = { 200: 'ok', 401: 'not_signed_in', 403: 'forbidden', 404: 'not_found' };
const DIGEST = /[0-9a-f]{64}/;

/** Works through the rows, and notes each fault so that one run shows them all. */
class Inspection {
  faults = [];
  #scene;
  #roles;
  #row = '';
  #seen = new Set();

  constructor(scene) {
    this.#scene = scene;
    this.#roles = scene.roles;
  }

  /** The secrets that not even their owners were told, for which the search therefore proves nothing. */
  get neverSeen() {
    return [...this.#scene.secrets].filter(([text, readers]) => readers.length > 0 && !this.#seen.has(text));
  }

  async route([pattern, rule, options]) {
    const scene = this.#scene;
    this.#row = pattern;
    const path = pattern.replace(/\{(\w+)\}/g, (_, name) => scene[name].game_id ?? scene[name]);
    const visit = async (role) => {
      const { token } = scene.cast[role];
      const headers = { ...options?.headers, ...(token && { Authorization: `Bearer ${token}` }) };
      const answer = await get(scene.server.url + path, { ...options, headers });
      this.#judge(
        role,
        rule,
        answer.text.includes('og:title') ? 'preview' : (OUTCOMES[answer.status] ?? answer.status),
      );
      this.#search(role, JSON.stringify(answer.headers) + answer.text, path);
      const isRestricted = path.startsWith('/api/') && expected(rule, 'stranger', scene.isPrivate) !== 'ok';
      if (isRestricted && answer.headers['cache-control'] !== 'no-store') this.#fault(`${role}'s answer may be cached`);
    };
    await Promise.all(this.#roles.map(visit));
  }

  /** Those who are to be refused go first. The first who is allowed then shows that their aim was true. */
  async request([type, about, rule, aim = {}]) {
    const scene = this.#scene;
    this.#row = `${type} ${about}`.trim();
    const isAllowed = (role) => expected(rule, role, scene.isPrivate) === 'ok';
    const aims = [];
    const takeAim = async () => aims.push(typeof aim === 'function' ? await aim(scene) : aim);
    const send = async (role) => {
      const answer = await scene.cast[role].ask(type, aims.at(-1));
      scene.answers.push(answer);
      this.#judge(role, rule, answer.type === 'error' ? answer.code : answer.type);
      if (type.startsWith('auth.')) await scene.restore(role);
    };

    await takeAim();
    const refused = this.#roles.filter((role) => !isAllowed(role));
    if (refused.length > 0) await this.#changesNothing(refused, aims[0], () => Promise.all(refused.map(send)));
    for (const [index, role] of this.#roles.filter(isAllowed).entries()) {
      if (index > 0) await takeAim();
      await send(role);
    }

    await this.#hearAll();
    for (const role of this.#roles)
      this.#search(role, JSON.stringify(scene.cast[role].heard.splice(0)), JSON.stringify(aims));
  }

  async #changesNothing(senders, aim, act) {
    const { cast } = this.#scene;
    const before = await this.#state(senders, aim);
    const marks = this.#roles.map((role) => cast[role].heard.length);
    await act();
    if ((await this.#state(senders, aim)) !== before) this.#fault('a refusal changed something');
    // Lobbies, standings, classes and roles are told on a timer, and a failed sign-in does sign its connection out.
    const ofSigningOut = this.#row.startsWith('auth.') ? ['game.presence'] : [];
    const timed = ['lobby.changed', 'tournament.changed', 'class.changed', 'account.roles'];
    const harmless = ['ok', 'error', ...timed, ...ofSigningOut];
    for (const [index, role] of this.#roles.entries()) {
      const event = cast[role].heard.slice(marks[index]).find(({ type }) => !harmless.includes(type));
      if (event) this.#fault(`a refusal brought ${role} ${event.type}`);
    }
  }

  /** All that the senders and the keeper hold, what the admin sees, and what is aimed at; without the clocks. */
  async #state(senders, { game_id, code }) {
    const { cast, keeper } = this.#scene;
    const isExported = (role) => role === keeper || senders.includes(role);
    const answers = await Promise.all([
      ...this.#roles.map((role) => cast[role].ask(isExported(role) ? 'account.export' : 'ping')),
      cast.admin.ok('admin.players', { limit: 200 }),
      cast.admin.ok('admin.log'),
      code && cast[keeper].ask('tournament.get', { code }),
      game_id && cast[keeper].ok('game.get', { game_id }),
    ]);
    const isPassing = (key, value) => /^clock$|_ms$/.test(key) || (key === 'id' && typeof value === 'number');
    return JSON.stringify(answers, (key, value) => (isPassing(key, value) ? undefined : value));
  }

  #hearAll() {
    return Promise.all(this.#roles.map((role) => this.#scene.cast[role].ok('ping')));
  }

  #judge(role, rule, outcome) {
    const wanted = expected(rule, role, this.#scene.isPrivate);
    if (outcome !== wanted) this.#fault(`${role} got ${outcome} and not ${wanted}`);
  }

  /** What a role has itself just `sent` is no secret from it. */
  #search(role, text, sent) {
    if (DIGEST.test(text)) this.#fault(`${role} was told a digest`);
    for (const [secret, readers] of this.#scene.secrets) {
      if (!text.includes(secret)) continue;
      if (readers.includes(role)) this.#seen.add(secret);
      else if (!sent.includes(secret)) this.#fault(`${role} was told ${secret}`);
    }
  }

  #fault(text) {
    this.faults.push(`${this.#row}: ${text}`);
  }
}

async function inspect(scene, routes, requests) {
  const inspection = new Inspection(scene);
  try {
    for (const row of routes) await inspection.route(row);
    for (const row of requests) await inspection.request(row);
  } finally {
    assert.deepEqual(inspection.faults, []); // A fault says more than what it has made go wrong later.
  }
  assert.deepEqual(inspection.neverSeen, []);
}

describe('who may do what', { concurrency: true }, () => {
  for (const kind of ['an open', 'a private']) {
    test(`on ${kind} server, each gets what the table says, a refusal changes nothing, and no secret gets out`, async (t) => {
      await inspect(await Scene.on(t, kind === 'a private'), ROUTES, REQUESTS);
    });
  }

  test('the same holds among teachers, their pupils and everyone else', async (t) => {
    await inspect(await SchoolScene.on(t), SCHOOL_ROUTES, SCHOOL_REQUESTS);
  });

  test('the table has every request of the schema', async (t) => {
    const server = await Server.startFor(t);
    const { $defs } = await (await fetch(`${server.url}/api/schema`)).json();
    const types = $defs.Request.oneOf.map(({ $ref }) => $defs[$ref.split('/').at(-1)].properties.type.const);
    assert.deepEqual([...new Set(REQUESTS.map(([type]) => type))].sort(), types.sort());
  });

  test('the table has every route of the server', () => {
    const routes = routesOfTheServer();
    assert.ok(routes.length >= 20, 'the routes are no longer where they are looked for');
    assert.deepEqual(
      routes.filter((route) => !ROUTES.some(([path]) => route.test(path))),
      [],
    );
  });
});
