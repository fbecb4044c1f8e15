// The players who ticked "Remember me here". Their tokens are stored under the key `regulars`.

import { signal } from '@preact/signals';
import { LEGACY, onChangeInOtherTab, recallJson, remember } from '../browser/storage';
import { refusalOf } from '../net/refusal';
import { requestSeparately } from '../net/separate-request';
import { server } from '../net/server';

export interface SignedInPlayer {
  name: string;
  token: string;
}

const storedAt = (database?: string) => recallJson<SignedInPlayer[]>('regulars', [], database);

/** Those of an earlier release show at any database, until one has taken or refused their token. */
const stored = () => [...storedAt(LEGACY), ...(server.peek().database ? storedAt() : [])];

export const rememberedPlayers = signal(stored());

function read(): void {
  rememberedPlayers.value = stored();
}

onChangeInOtherTab('regulars', read);
server.subscribe(read);

function drop({ name }: SignedInPlayer): void {
  for (const database of [LEGACY, undefined]) {
    const others = storedAt(database).filter((player) => player.name !== name);
    remember('regulars', others.length > 0 ? JSON.stringify(others) : null, database);
  }
  read();
}

export function rememberPlayer(player: SignedInPlayer): void {
  drop(player);
  remember('regulars', JSON.stringify([...storedAt(), player]));
  read();
}

export const isRemembered = (token?: string): boolean => stored().some((player) => player.token === token);

/** The changes of name that this page has learnt of. */
export const renames = signal<{ from: string; to: string }[]>([]);

/** Resolves to the name that a token's player has now, which an admin may have changed, and remembers that one. */
export async function currentName(token: string): Promise<string> {
  const { name } = (await requestSeparately('auth.resume', { token })).user;
  const before = stored().find((player) => player.token === token);
  if (before && !storedAt().some((player) => player.token === token && player.name === name)) {
    drop(before);
    rememberPlayer({ name, token });
    if (before.name !== name) renames.value = [...renames.peek(), { from: before.name, to: name }];
  }
  return name;
}

/** One player at a time, as each takes a connection. A dead token is reported when its player takes a seat. */
export async function learnNewNames(): Promise<void> {
  for (const { token } of stored()) {
    const refusal = await currentName(token).then(() => null, refusalOf);
    if (refusal && refusal.code !== 'bad_credentials') return;
  }
}

/** Revokes their token too, if the server can be reached. */
export function forgetPlayer(player: SignedInPlayer): void {
  drop(player);
  requestSeparately('auth.logout', {}, player.token).catch(() => {});
}
