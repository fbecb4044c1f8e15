// The others in a tournament that a desktop takes part in.

import { Client } from '../../support/client.js';

/** A tournament of classic, which `organiser` has made and a guest has joined under each of the nicknames. */
export async function tournamentWith(server, organiser, nicknames, terms) {
  const time = { initial_s: 300, increment_s: 3 };
  const { code } = await organiser.ok('tournament.create', {
    name: 'Class 4b Cup',
    variant: 'classic',
    time,
    ...terms,
  });
  const guests = [];
  for (const nickname of nicknames) {
    guests.push(await Client.signedIn(server));
    await guests.at(-1).ok('tournament.join', { code, nickname });
  }
  return { code, guests };
}
