// Notifications from the real server to a push service of the test's own.

import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { Client, play, seat } from '../support/client.js';
import { metricsOf } from '../support/http.js';
import { PushService } from '../support/push.js';
import { Server } from '../support/server.js';

async function start(t, { names, flags = [], trusted = true } = {}) {
  const service = await PushService.startFor(t, names);
  const server = await Server.startFor(t, {
    flags: ['--no-rate-limits', ...service.flags, ...flags],
    env: trusted ? service.env : {},
  });
  const rival = await Client.signedIn(server);
  const challenge = ({ user }) => rival.ok('challenge.create', { variant: 'classic', to: user.name });

  /** A player in a hidden tab, whose push service gives these answers. */
  async function subscriber(...answers) {
    const [player, inbox] = [await Client.person(server, `Ada ${rival.sent.length}`), service.inbox(...answers)];
    await inbox.subscribe(player);
    await player.ok('game.look');
    await rival.ok('ping');
    return Object.assign(player, { inbox });
  }

  async function challenged(...answers) {
    const player = await subscriber(...answers);
    await challenge(player);
    return player;
  }

  /** Waits until that many notifications have come to an end, and gives all the counts. */
  async function ended(count) {
    for (; ; await pause(50)) {
      const metrics = await metricsOf(server);
      const [sent, failed, expired] = ['sent', 'failed', 'expired'].map(
        (result) => metrics[`noughts_pushes_total{result="${result}"}`],
      );
      if (sent + failed + expired >= count)
        return { sent, failed, expired, retries: metrics.noughts_push_retries_total };
    }
  }

  return { service, server, rival, challenge, subscriber, challenged, ended };
}

const subscriptionsOf = async (player) => (await player.ok('account.export')).account.push_subscriptions.length;

describe('notifications', { concurrency: true }, () => {
  test('each is signed with a lasting key, and only its browser can read it', async (t) => {
    const { service, server, rival, challenge, subscriber, ended } = await start(t);
    const ada = await subscriber();
    const { key } = await ada.ok('push.key');
    const { code } = await challenge(ada);
    const challenged = await ada.inbox.next();
    const { name } = rival.user;
    assert.deepEqual(challenged.payload, { kind: 'challenge', id: code, name, until: challenged.payload.until });
    const { exp, ...claims } = challenged.claims;
    assert.deepEqual(claims, { aud: service.origin, sub: 'https://games.invalid' });
    assert.ok(exp > Date.now() / 1000 && exp < Date.now() / 1000 + 24 * 3600);

    const id = await seat(ada, rival, { time: { days: 2 } });
    const accepted = await ada.inbox.next();
    assert.deepEqual([accepted.payload.kind, accepted.payload.id], ['accepted', id]);
    await play([ada, rival], id, [[0, 0]]);
    assert.deepEqual(await ended(2), { sent: 2, failed: 0, expired: 0, retries: 0 });

    await server.restart();
    await play([null, await Client.resume(server, rival)], id, [[1, 1]], 1);
    const turn = await ada.inbox.next();
    assert.deepEqual([turn.payload.kind, turn.payload.id, turn.payload.name], ['turn', id, name]);
    assert.equal(Math.round(turn.headers.ttl / 3600), 48);
    assert.equal(turn.headers.urgency, 'normal');
    assert.match(turn.headers.topic, /^[\w-]{1,32}$/);
    assert.equal(turn.headers.topic, accepted.headers.topic);
    assert.notEqual(turn.headers.topic, challenged.headers.topic);
    for (const each of [challenged, accepted, turn]) {
      assert.equal(each.signer, key);
      assert.equal(each.body.length, turn.body.length);
    }
    assert.notDeepEqual(turn.body.subarray(0, 16), accepted.body.subarray(0, 16), 'a new salt');
    assert.notDeepEqual(turn.body.subarray(21, 86), accepted.body.subarray(21, 86), 'a new key');
  });

  test('what may pass is tried again, after a growing wait or the one that is asked for', async (t) => {
    const { challenged, ended } = await start(t, { flags: ['--public-url', 'https://club.invalid/games'] });
    const cases = [
      { answers: [500, 503], waits: [1000, 4000] },
      { answers: [[429, { 'Retry-After': '3' }]], waits: [3000] },
      { answers: [(response) => response.destroy()], waits: [1000] },
      { answers: [[201, { Filler: 'x'.repeat(9000) }]], waits: [1000] },
      { answers: [() => 'silence'], waits: [1000] },
    ];
    for (const each of cases) each.player = await challenged(...each.answers);
    assert.deepEqual(await ended(5), { sent: 5, failed: 0, expired: 0, retries: 6 });
    for (const { player, waits } of cases) {
      let last = await player.inbox.next();
      for (const wait of waits) {
        const again = await player.inbox.next();
        assert.ok(again.at - last.at >= wait - 5);
        assert.deepEqual(again.payload, last.payload);
        assert.equal(again.claims.sub, 'https://club.invalid');
        last = again;
      }
    }
  });

  test('a refusal is final, no redirect is followed, and an expired subscription goes', async (t) => {
    const { service, server, challenged, ended } = await start(t);
    const elsewhere = service.inbox();
    const answers = [403, [307, { Location: elsewhere.fields.endpoint }], [429, { 'Retry-After': '7200' }], 404, 410];
    const endless = (response) => response.writeHead(201).write('and so on');
    const players = [];
    for (const answer of [...answers, endless]) players.push(await challenged(answer));
    assert.deepEqual(await ended(6), { sent: 1, failed: 3, expired: 2, retries: 0 });
    assert.deepEqual(await Promise.all(players.map(subscriptionsOf)), [1, 1, 1, 0, 0, 1]);
    assert.deepEqual(elsewhere.requests, []);
    await server.logs(/a notification was not sent: 127\.0\.0\.1 answered \d+\n/);
    assert.doesNotMatch(server.log, /\/send\//);
  });

  test('a player who signs out gets no further attempt, and a wait does not hold up stopping', async (t) => {
    const { server, subscriber, challenge, challenged, ended } = await start(t);
    let held;
    const leaver = await subscriber((response) => {
      held = response;
    });
    await challenge(leaver);
    await leaver.inbox.next();
    await leaver.ok('auth.logout');
    held.writeHead(503).end();
    await challenged([429, { 'Retry-After': '3000' }]);
    await challenged([429, { 'Retry-After': '3' }]);
    assert.deepEqual(await ended(1), { sent: 1, failed: 0, expired: 0, retries: 3 });
    assert.equal(leaver.inbox.requests.length, 1);
    assert.equal(await server.kill('SIGTERM'), 0);
  });

  for (const [fault, options] of [
    ['nobody vouches for', { trusted: false }],
    ['is for another host', { names: 'DNS:push.invalid' }],
  ]) {
    test(`nothing is sent to a service whose certificate ${fault}`, async (t) => {
      const { server, challenged } = await start(t, options);
      const { inbox } = await challenged();
      while (inbox.requests.length === 0 && (await metricsOf(server)).noughts_push_retries_total === 0) await pause(50);
      assert.deepEqual(inbox.requests, []);
    });
  }

  test('a subscription at a service that the host no longer allows gets nothing', async (t) => {
    const { service, server, rival, subscriber } = await start(t);
    const ada = await subscriber();
    await server.kill();
    const other = await PushService.startFor(t);
    const strict = await Server.startFor(t, { data: server.data, flags: other.flags, env: service.env });
    await (await Client.resume(strict, rival)).ok('challenge.create', { variant: 'classic', to: ada.user.name });
    await strict.logs(/its push service is no longer allowed/);
    assert.deepEqual(ada.inbox.requests, []);
  });
});
