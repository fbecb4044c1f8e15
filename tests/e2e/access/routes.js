// Every HTTP route: its path, who gets what, and any options of the request. A {name} is filled in from the scene.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../support/server.js';
import { ADMIN, ANYONE, all, browsing, HIDDEN, PUBLIC } from './rules.js';

const UPGRADE = { Connection: 'Upgrade', Upgrade: 'websocket' };

/** A page is the same for everyone. It is `ok` without a preview for messengers. */
const PREVIEWED = { rest: 'preview', private: ANYONE };

export const ROUTES = [
  ['/', ANYONE],
  ['/admin', ANYONE],
  ['/assets/{asset}', ANYONE],
  ['/manifest.webmanifest', ANYONE],
  ['/noughts.db', all('not_found')],
  ['/game/{running}', PREVIEWED],
  ['/review/{finished}', PREVIEWED],
  ['/game/{daily}', ANYONE],
  ['/join/BCDFGH', all('preview')],
  ['/tournament/{cup}', all('preview')],
  ['/api/games', PUBLIC],
  ...['', '/replay', '.gif', '.png'].flatMap((part) => [
    [`/api/games/{finished}${part}`, PUBLIC],
    [`/api/games/{daily}${part}`, HIDDEN],
  ]),
  ['/api/games/{guests}', { rest: 'ok', private: { out: 'not_signed_in' } }],
  ['/api/games/{finished}/review', PUBLIC],
  ['/api/games/{daily}/review', browsing('forbidden')],
  ['/api/games/{running}', all(405), { method: 'DELETE' }],
  ['/api/leaderboard?board=points', PUBLIC],
  ['/api/users/Olga', PUBLIC],
  ['/api/users/Nobody', browsing('not_found')],
  ['/api/users/Olga/games', PUBLIC],
  ['/api/users/Olga/games.jsonl', PUBLIC],
  ['/api/users/Olga/rating-history?variant=classic', PUBLIC],
  ['/api/users/Olga/tournaments', PUBLIC],
  ['/api/tournaments?over=true', PUBLIC],
  ...['', '/games', '/games.jsonl', '.csv'].map((part) => [`/api/tournaments/{cup}${part}`, PUBLIC]),
  ...['', '/games', '/games.jsonl', '.csv'].map((part) => [`/api/tournaments/{league}${part}`, PUBLIC]),
  ['/api/tournaments', PUBLIC],
  ['/api/tournaments?all=true', browsing('forbidden', { admin: 'ok' })],
  ['/api/admin/players.csv', ADMIN],
  ['/api/admin/games.csv', ADMIN],
  ['/api/admin/backups/unknown', all('not_found')],
  ['/api/address', ANYONE],
  ['/api/qr.svg?link={site}/', ANYONE],
  ['/api/schema', ANYONE],
  ['/api/noughts.html', ANYONE],
  ['/api/libraries/noughts.tgz', ANYONE],
  ['/api/libraries/..%2Findex.html', all('not_found')],
  ['/api/guest/0/cookie', all(405)],
  ['/api/guest/0/cookie', all('forbidden'), { method: 'POST', headers: { Origin: 'https://elsewhere.example' } }],
  ['/healthz', ANYONE],
  ['/metrics', ANYONE],
  ['/metrics', all('forbidden'), { headers: { 'X-Forwarded-For': '192.0.2.1' } }],
  ['/ws', all('forbidden'), { headers: { ...UPGRADE, Origin: 'https://elsewhere.example' } }],
];

/** For each route in the server's table, a pattern that the paths of its rows fit. */
export function routesOfTheServer() {
  const table = readFileSync(join(root, 'server/net/http/routes.cpp'), 'utf8');
  return [...table.matchAll(/Route\{"([^"]+)"/g)].map(([, pattern]) => {
    const path = pattern
      .replaceAll('.', '\\.')
      .replace(/\{\w+\}/, '[^/?]+')
      .replace('/*', '(/.*)?');
    return new RegExp(`^${path}($|\\?)`);
  });
}
