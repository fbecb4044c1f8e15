// The recipes in docker/, with only names, ports and certificates changed, before the real server on loopback.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { pair } from '../support/certificates.js';
import { startCluster } from '../support/cluster.js';
import { Command } from '../support/command.js';
import { freePort, Nats } from '../support/engines.js';
import { root, Server, scratchDir } from '../support/server.js';
import { PATH } from './packing.js';
import { Visitor } from './visit.js';

const unpacked = join(root, 'build/proxies/usr');
const [VISITOR, FORGED] = ['127.0.0.77', '203.0.113.9'];

function replaced(text, pairs) {
  return pairs.reduce((result, [from, to]) => {
    assert.ok(result.includes(from), `the recipe has no ${from}`);
    return result.replaceAll(from, to);
  }, text);
}

function nginxWith(servers, { file, home }) {
  return {
    text: `daemon off; master_process off; pid ${home}/pid; error_log stderr; events {}
      http {
        access_log off;
        ${['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${home}/temp;`).join(' ')}
        ${servers}
      }`,
    command: ['nginx', '-e', 'stderr', '-p', home, '-c', file],
  };
}

/** Each gives the whole configuration around a recipe, and the command that reads it from `file`. */
const PROXIES = {
  Caddyfile: (recipe, { port, file, home }) => ({
    text: `{
        admin off
        auto_https off
        skip_install_trust
        default_bind 127.0.0.1
        servers {
          protocols h1 h2
        }
      }
      ${replaced(recipe, [['games.example.org} {', `localhost:${port}} {\ntls ${home}/cert.pem ${home}/key.pem`]])}`,
    command: ['caddy', 'run', '--adapter', 'caddyfile', '--config', file],
  }),
  'nginx.conf': (recipe, { port, file, home }) =>
    nginxWith(
      replaced(recipe, [
        ['listen 443', `listen 127.0.0.1:${port}`],
        ['listen [::]:443 ssl;', ''],
        ['/etc/letsencrypt/live/games.example.org/fullchain.pem', `${home}/cert.pem`],
        ['/etc/letsencrypt/live/games.example.org/privkey.pem', `${home}/key.pem`],
        ['server_name games.example.org', 'server_name localhost'],
      ]),
      { file, home },
    ),
};

/** Starts a proxy, and waits until it passes this visitor on. */
async function startProxy(t, { text, command }, { file, home }, visitor) {
  writeFileSync(file, text);
  const env = { PATH: `${unpacked}/bin:${unpacked}/sbin:${PATH}`, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const proxy = new Command(t, command, { ...env, DOMAIN: undefined, UPSTREAM: undefined });
  while (!(await visitor.get('healthz').catch(({ code }) => assert.equal(code, 'ECONNREFUSED')))) {
    assert.equal(proxy.status, undefined, proxy.output);
    await pause(50);
  }
}

async function behind(t, name) {
  const [home, port] = [scratchDir(), await freePort()];
  const { cert, key } = pair('DNS:localhost');
  copyFileSync(cert, join(home, 'cert.pem'));
  copyFileSync(key, join(home, 'key.pem'));
  const recipe = readFileSync(join(root, 'docker', name), 'utf8');

  // The server gets the settings that the recipe's comment asks for.
  const settings = recipe
    .match(/(?<=^# {3})\S+ = .*$/gm)
    .join('\n')
    .replace('games.example.org', `localhost:${port}`);
  writeFileSync(join(home, 'noughts.conf'), settings);
  const server = await Server.startFor(t, { flags: ['--config', join(home, 'noughts.conf')] });

  const file = join(home, name);
  const aimed = replaced(recipe, [['127.0.0.1:8080', `127.0.0.1:${server.port}`]]);
  const url = `${/public-url = (.*)/.exec(settings)[1]}/`;
  const options = { ca: readFileSync(`${home}/cert.pem`), family: 4, localAddress: VISITOR };
  const visitor = new Visitor(url, options);
  await startProxy(t, PROXIES[name](aimed, { port, file, home }), { file, home }, visitor);
  const headers = { 'X-Forwarded-For': FORGED, 'X-Real-IP': FORGED, Forwarded: `for=${FORGED}` };
  return {
    server,
    visitor,
    forger: new Visitor(url, { ...options, headers }),
    local: new Visitor(url, { ...options, localAddress: '127.0.0.1' }),
  };
}

for (const name of Object.keys(PROXIES)) {
  test(`docker/${name} carries a game over TLS, passes on true addresses, and hides /metrics`, {
    timeout: 120_000,
  }, async (t) => {
    const { server, visitor, forger, local } = await behind(t, name);
    await visitor.loadsThePage();
    const game = await visitor.playsAGame();
    await visitor.loadsThePage('players/Ada');
    await forger.findsTheGame(game);

    assert.match(await (await fetch(`${server.url}/metrics`)).text(), /^# TYPE noughts_/m);
    for (const each of [visitor, forger, local]) {
      assert.equal((await each.get('metrics')).status, 404, 'the proxy itself refuses');
      for (const path of ['/metrics', 'metrics?x', './/metrics', '%6detrics']) {
        assert.doesNotMatch((await each.get(path)).text, /# TYPE/, path);
      }
    }

    assert.equal(await server.kill('SIGTERM'), 0);
    const addresses = server.log.match(/(?<=signed in: .* from=)\S+/g);
    assert.deepEqual(addresses, [VISITOR, VISITOR, VISITOR]);
  });
}

test("docker/cluster's Caddyfile, nats.conf and certificate carry a game, also once the leader has stopped", async (t) => {
  const [home, port, password] = [scratchDir(), await freePort(), '1e5a0f'];
  const recipes = join(root, 'docker/cluster');
  const under = ['env', `NATS_PASSWORD="${password}"`];
  const recipeWith = (name, pairs) => replaced(readFileSync(join(recipes, name), 'utf8'), pairs);
  const tls = scratchDir();
  const script = recipeWith('make-certificate', [
    ['DNS:nats', 'IP:127.0.0.1'],
    ['chown', 'true'],
  ]);
  execFileSync('sh', ['-c', script, 'make-certificate', tls], { stdio: 'pipe' });
  writeFileSync(join(home, 'nats.conf'), recipeWith('nats.conf', [['/tls/', `${tls}/`]]));
  const nats = await Nats.startFor(t, { under, flags: ['--config', join(home, 'nats.conf')] });
  const url = `https://localhost:${port}/`;
  const cluster = await startCluster(t, {
    nats: { url: `tls://noughts:${password}@127.0.0.1:${nats.port}?ca=${tls}/cert.pem` },
    gateways: 0,
    flags: ['--public-url', url, '--trusted-proxy', '127.0.0.1'],
  });

  const { cert, key } = pair('DNS:localhost');
  copyFileSync(cert, join(home, 'cert.pem'));
  copyFileSync(key, join(home, 'key.pem'));
  const addresses = cluster.nodes.map((node, index) => [`node${index + 1}:8080`, `127.0.0.1:${node.port}`]);
  const recipe = recipeWith('Caddyfile', addresses);
  const where = { port, home, file: join(home, 'Caddyfile') };
  const visitor = new Visitor(url, { ca: readFileSync(cert), family: 4, localAddress: VISITOR });
  await startProxy(t, PROXIES.Caddyfile(recipe, where), where, visitor);

  const game = await visitor.playsAGame();
  const leader = cluster.nodes.shift();
  await leader.kill('SIGTERM');
  await cluster.settled();
  await visitor.loadsThePage();
  await visitor.findsTheGame(game);
  assert.equal((await visitor.get('metrics')).status, 404);
  assert.deepEqual(new Set(leader.log.match(/(?<=signed in: .* from=)\S+/g)), new Set([VISITOR]));
});

const WEBSOCKETS = 'proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection';

for (const [how, lines] of Object.entries({
  'with its defaults': '',
  'that always asks for an upgrade': `${WEBSOCKETS} upgrade;`,
  'that upgrades or closes': `${WEBSOCKETS} $wish;`,
})) {
  test(`an nginx ${how} forwards no address, and still gets no metrics`, async (t) => {
    const server = await Server.startFor(t, { flags: ['--metrics-from', '127.0.0.1'] });
    const [home, port] = [scratchDir(), await freePort()];
    const where = { home, file: join(home, 'nginx.conf') };
    const servers = `map $http_upgrade $wish { default upgrade; '' close; }
      server { listen 127.0.0.1:${port}; location / { proxy_pass ${server.url}; ${lines} } }`;
    const visitor = new Visitor(`http://127.0.0.1:${port}/`, { headers: { Host: 'games.example' } });
    await startProxy(t, nginxWith(servers, where), where, visitor);
    await visitor.loadsThePage();
    assert.equal((await visitor.get('metrics')).status, 403);
  });
}
