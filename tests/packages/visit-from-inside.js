// Visits a site on loopback, from inside a network namespace. Usage: visit-from-inside.js URL [BYSTANDERS]
// So many guests sign in and stay while a game is played.

import { guestAt } from '../support/http.js';
import { Visitor } from './visit.js';

const [url, bystanders = 0] = process.argv.slice(2);
const GUESTS_OF_AN_ADDRESS = 20;
const lookup = (_name, _options, done) => done(null, '127.0.0.1', 4);
const options = { lookup, family: 4, rejectUnauthorized: false };

const guests = [];
for (let number = 0; number < bystanders; ++number) {
  const localAddress = `127.0.1.${1 + Math.floor(number / GUESTS_OF_AN_ADDRESS)}`;
  guests.push(await guestAt(url.slice(0, -1), { ...options, localAddress }));
}
const visitor = new Visitor(url, options);
await visitor.loadsThePage();
await visitor.playsAGame();
for (const guest of guests) {
  await guest.ok('ping');
  await guest.close();
}
