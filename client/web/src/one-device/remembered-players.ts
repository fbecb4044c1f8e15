// The players who have asked this device to remember them.

import { signal } from '@preact/signals';
import { EARLIER, onChangeInOtherTab, recallJson, remember } from '../browser/storage';
import { refusalOf } from '../net/refusal';
import { errand } from '../net/separate-request';
import { server } from '../net/server';

export interface Regular {
  name: string;
  token: string;
}

const storedAt = (database?: string) => recallJson<Regular[]>('regulars', [], database);

/** Those of an earlier release show at any database, until one has taken or refused their token. */
const stored = () => [...storedAt(EARLIER), ...(server.peek().database ? storedAt() : [])];

export const regulars = signal(stored());

function read(): void {
  regulars.value = stored();
}

onChangeInOtherTab('regulars', read);
server.subscribe(read);

function drop({ name }: Regular): void {
  for (const database of [EARLIER, undefined]) {
    const others = storedAt(database).filter((player) => player.name !== name);
    remember('regulars', others.length > 0 ? JSON.stringify(others) : null, database);
  }
  read();
}

export function addRegular(player: Regular): void {
  drop(player);
  remember('regulars', JSON.stringify([...storedAt(), player]));
  read();
}

export const isRegular = (token?: string): boolean => stored().some((player) => player.token === token);

/** The changes of name that this page has learnt of. */
export const renames = signal<{ from: string; to: string }[]>([]);

/** Resolves to the name that a token's player has now, which an admin may have changed, and remembers that one. */
export async function presentName(token: string): Promise<string> {
  const { name } = (await errand('auth.resume', { token })).user;
  const before = stored().find((player) => player.token === token);
  if (before && !storedAt().some((player) => player.token === token && player.name === name)) {
    drop(before);
    addRegular({ name, token });
    if (before.name !== name) renames.value = [...renames.peek(), { from: before.name, to: name }];
  }
  return name;
}

/** One player at a time, as each takes a connection. A token that no longer works is told of at a seat. */
export async function learnNewNames(): Promise<void> {
  for (const { token } of stored()) {
    const refusal = await presentName(token).then(() => null, refusalOf);
    if (refusal && refusal.code !== 'bad_credentials') return;
  }
}

/** Ends their token too, if the server can be reached. */
export function forgetRegular(player: Regular): void {
  drop(player);
  errand('auth.logout', {}, player.token).catch(() => {});
}
