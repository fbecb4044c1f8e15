// The players who have asked this device to remember them.

import { signal } from '@preact/signals';
import { errand } from '../net/errand';
import { onChangeInOtherTab, recallJson, remember } from '../storage';

export interface Regular {
  name: string;
  token: string;
}

const stored = () => recallJson<Regular[]>('regulars', []);

export const regulars = signal(stored());

onChangeInOtherTab('regulars', () => {
  regulars.value = stored();
});

function keep(players: Regular[]): void {
  remember('regulars', players.length > 0 ? JSON.stringify(players) : null);
  regulars.value = players;
}

const others = ({ name }: Regular) => stored().filter((player) => player.name !== name);

export const addRegular = (player: Regular): void => keep([...others(player), player]);

/** Resolves to the name that a token's player has now, which an admin may have changed, and remembers that one. */
export async function presentName(token: string): Promise<string> {
  const { name } = (await errand('auth.resume', { token })).user;
  const before = stored().find((player) => player.token === token);
  if (before && before.name !== name) {
    keep(others(before));
    addRegular({ name, token });
  }
  return name;
}

/** Ends their token too, if the server can be reached. */
export function forgetRegular(player: Regular): void {
  keep(others(player));
  errand('auth.logout', {}, player.token).catch(() => {});
}
