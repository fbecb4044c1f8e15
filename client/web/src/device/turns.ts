// Runs the game on the screen, if it is on the device: its clock, its deadlines and the computer's turns.

import { computed, effect, untracked } from '@preact/signals';
import type { Hint } from '../generated/protocol';
import { announce } from '../net/connection';
import { lookedAt, shownGameId } from '../net/looking';
import { refusalOf } from '../net/refusal';
import { startClock, stopClock } from './clocks';
import { act, Moved } from './games';
import { randomSeed, searches } from './module';
import { isOnDevice, type KeptGame, wordsOf } from './records';
import { gameAt, inTurn } from './store';
import { tryAction, viewOf } from './views';
import { missingWeights, weightsOf } from './weights';

const RETRY_MS = 2000;

const shown = computed(() => {
  const game = gameAt(shownGameId.value);
  return isOnDevice(game) && !game.facts.result ? game : undefined;
});

/** The kind of game on the screen, if the computer plays in it. It may still be on the server. */
const computersGame = computed(() => {
  const game = gameAt(shownGameId.value);
  return game && !game.facts.result && Object.values(game.seats).some((seat) => seat?.player.level)
    ? game.facts.variant
    : undefined;
});

/** Whether the game on the screen is held up because the computer's weights are missing. */
export const computerNeedsServer = computed(
  () => Boolean(shown.value) && missingWeights.value.some((game) => game === computersGame.value),
);

const positionOf = (game?: KeptGame) => game && `${game.id} ${game.facts.moves.join(';')}`;

/** It stays the same while only the clocks change, so that the computer goes on thinking. */
const position = computed(() => positionOf(shown.value));

/** Runs `task`, and again after a refusal, until the returned function is called. */
function keepTrying(task: (signal: AbortSignal) => Promise<void>): () => void {
  const ending = new AbortController();
  const { signal } = ending;
  async function attempt(): Promise<void> {
    try {
      if (!signal.aborted) await task(signal);
    } catch (caught) {
      if (!(caught instanceof Moved) && refusalOf(caught)) setTimeout(attempt, RETRY_MS);
    }
  }
  untracked(attempt);
  return () => ending.abort();
}

async function playComputersTurn(game: KeptGame, signal: AbortSignal): Promise<void> {
  if (!(await tryAction(game, 'show')).computer_to_move) return;
  const words = { ...wordsOf(game), do: 'think', random: randomSeed() };
  const { move } = await searches.ask<Hint>(words, game.id, { signal });
  const isStillDue = (now: KeptGame) => !now.facts.result && positionOf(now) === positionOf(game);
  await act(game.id, 'computers_move', { move: String(move) }, isStillDue);
}

/** Tells the screen how the clock stands, and acts when it runs out. */
async function watchDeadline(game: KeptGame, signal: AbortSignal): Promise<void> {
  const dueMs = await inTurn(async () => {
    const step = await tryAction(game, 'show');
    const { players, clock } = viewOf(game, step).game;
    if (!signal.aborted) announce({ type: 'game.presence', game_id: game.id, players, clock });
    return step.due_ms;
  });
  if (dueMs === null || signal.aborted) return;
  await new Promise((resolve) => {
    const timer = setTimeout(resolve, dueMs);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
  await act(game.id, 'timer', { random: randomSeed() }, () => !signal.aborted);
}

/** The timed game whose clock this tab runs. */
let running: KeptGame | undefined;

function retime(game: KeptGame | undefined): void {
  const before = running;
  running = game;
  if (before && before.id !== game?.id) {
    stopClock(before);
    const isUnchanged = ({ revision }: KeptGame) => revision === before.revision;
    // If this fails, the time that has just been noted still counts.
    act(before.id, 'show', {}, isUnchanged).catch((caught) => caught instanceof Moved || refusalOf(caught));
  }
  if (game) startClock(game);
}

export function startTurns(): void {
  // The game may have to move to the device at any moment.
  computersGame.subscribe((game) => game && weightsOf(game).catch(refusalOf));
  effect(() => {
    const game = position.value && shown.peek();
    return game ? keepTrying((signal) => playComputersTurn(game, signal)) : undefined;
  });
  effect(() => {
    const game = shown.value?.facts.time ? shown.value : undefined;
    const isLookedAt = lookedAt.value !== null;
    untracked(() => retime(isLookedAt ? game : undefined));
    return game && keepTrying((signal) => watchDeadline(game, signal));
  });
}
