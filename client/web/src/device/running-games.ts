// The user's running games against people, on whose positions the computer gives no help.

import { computed, signal } from '@preact/signals';
import { onChangeInOtherTab, recallJson, remember } from '../browser/storage';
import type { Event, Move, OwnGame, PastPlayer } from '../generated/protocol';
import { away } from '../net/away';
import { listen } from '../net/connection';
import { isDeviceGame } from '../net/routing';
import { accountKey, user } from '../net/session';
import { rules } from './module';
import { currentId, deviceGames, gameAt } from './store';

export interface RunningGame {
  id: string;
  variant: string;
  moves: Move[];
}

/** For each ply of a line that gets no help, the id of the game that it is too like. */
export type Withheld = ReadonlyMap<number, string>;

/** The server's games are remembered, so that going offline does not lift the block. */
const remembered = () => recallJson('running-games', { owner: '', games: [] as RunningGame[] });

const onServer = signal(remembered());

/** The account whose games the server has listed to this page. */
const listedFor = signal('');

const isPerson = (player?: PastPlayer | null) => Boolean(player && player.kind !== 'computer' && player.kind !== 'bot');

const runningAmong = (games: OwnGame[]): RunningGame[] =>
  games
    .filter(({ game }) => !game.result && isPerson(game.players.x) && isPerson(game.players.o))
    .map(({ game: { id, variant, moves } }) => ({ id, variant, moves }));

const serversGames = () => (onServer.value.owner === accountKey.value ? onServer.value.games : []);

function keep(games: RunningGame[]): void {
  onServer.value = { owner: accountKey.peek(), games };
  remember('running-games', games.length > 0 ? JSON.stringify(onServer.peek()) : null);
}

/** Takes the server's whole list of the user's unfinished games. */
export function noteUnfinished(games: OwnGame[]): void {
  keep(runningAmong(games));
  listedFor.value = accountKey.peek();
}

function hear(event: Event): void {
  const games = serversGames();
  if (event.type === 'game.started' && !isDeviceGame(event.game.id)) {
    keep([...games.filter(({ id }) => id !== event.game.id), ...runningAmong([event])]);
  }
  const game = 'game_id' in event && games.find(({ id }) => id === event.game_id);
  if (!game) return;
  const others = games.filter((each) => each !== game);
  if (event.type === 'game.over') keep(others);
  if (event.type === 'game.moved' && event.position.ply === game.moves.length + 1) {
    keep([...others, { ...game, moves: [...game.moves, event.move] }]);
  }
}

export function startNotingRunningGames(): void {
  listen(hear);
  // Whoever comes next must find nothing of the last user's.
  accountKey.subscribe((key) => key === onServer.peek().owner || keep([]));
  onChangeInOtherTab('running-games', () => {
    if (away.peek()) onServer.value = remembered();
  });
}

function knownGames(): RunningGame[] {
  const here = deviceGames()
    .filter(
      ({ id, facts, seats }) => !facts.result && isPerson(seats.x?.player) && isPerson(seats.o?.player) && gameAt(id),
    )
    .map(({ id, facts: { variant, moves } }) => ({ id, variant, moves }));
  // A game that the device has carried on is listed there.
  return [...serversGames().filter(({ id }) => currentId(id) === id), ...here].filter(({ moves }) => moves.length > 0);
}

const asJson = computed(() => {
  const isListed = user.value === null || (user.value !== undefined && listedFor.value === accountKey.value);
  return JSON.stringify(isListed || away.value ? knownGames() : null);
});

/** Those that have a move. It is null until the server has listed them, and changes only when they do. */
export const runningGames = computed((): RunningGame[] | null => JSON.parse(asJson.value));

/** Compares the start and the position after each of the legal `moves` with the running games. */
export async function withheldPlies(variant: string, moves: Move[]): Promise<Withheld> {
  const withheld = new Map<number, string>();
  for (const game of knownGames()) {
    const running = { running_variant: game.variant, running_moves: game.moves.join(';') };
    const { plies } = await rules.ask<{ plies: number[] }>({
      do: 'withheld',
      variant,
      moves: moves.join(';'),
      ...running,
    });
    for (const ply of plies) withheld.set(ply, game.id);
  }
  return withheld;
}
