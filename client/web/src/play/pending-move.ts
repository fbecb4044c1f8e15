// The player's move from the tap until the server has confirmed it. It outlasts a lost connection and a reload.

import { computed, signal } from '@preact/signals';
import { recallJson, remember } from '../browser/storage';
import type { Move, Side } from '../generated/protocol';
import { t } from '../language/messages';
import { upToDate } from '../net/connection';
import { refusalOf } from '../net/refusal';
import { isDeviceGame } from '../net/routing';
import { requestAsUser, session } from '../net/session';

/** How long a move looks played before the server has confirmed it. */
export const LOOKS_SENT_MS = 1000;

export const UNSENT_WORDS = [t('Move not sent yet'), t('It goes as soon as the server answers.')] as const;

/** Stands for the session of a game on the device, which needs none. */
const ON_DEVICE = -1;

interface Chosen {
  game_id: string;
  /** The server plays a move only at its ply, and takes a repeat as done. */
  ply: number;
  move: Move;
  side: Side;
}

export class PendingMove {
  readonly #chosen = signal<Chosen | null>(null);
  readonly #overdue = signal(false);
  #timer = 0;
  #sentInSession = 0;

  /** Whether the player must be told that the server may not have the move. */
  readonly unsent = computed(() => {
    const chosen = this.#chosen.value;
    return chosen !== null && !isDeviceGame(chosen.game_id) && (this.#overdue.value || !upToDate.value);
  });

  get value(): Chosen | null {
    return this.#chosen.value;
  }

  hold(chosen: Chosen): void {
    remember('move', JSON.stringify(chosen));
    this.#set(chosen);
  }

  /** Takes up the move that this tab had chosen in the game, if any. */
  restore(gameId: string, you: Side[]): void {
    const kept = recallJson<Chosen | null>('move', null);
    this.#set(kept?.game_id === gameId && you.includes(kept.side) ? kept : null);
  }

  /** For a game that has moved to the device or from it, before `restore`. */
  transfer(from: string, game_id: string): void {
    const kept = recallJson<Chosen | null>('move', null);
    if (kept?.game_id === from) remember('move', JSON.stringify({ ...kept, game_id }));
  }

  drop(): void {
    remember('move', null);
    this.#set(null);
  }

  /** Sends the move, once on each connection. One that is refused is dropped; one that gets no answer stays. */
  async send(refused: (reason: string) => void): Promise<void> {
    const chosen = this.value;
    const current = isDeviceGame(chosen?.game_id) ? ON_DEVICE : session.value;
    if (!chosen || !current || current === this.#sentInSession) return;
    this.#sentInSession = current;
    const { game_id, ply, move } = chosen;
    try {
      await requestAsUser('game.move', { game_id, ply, move });
    } catch (caught) {
      const refusal = refusalOf(caught);
      if (refusal.code === 'offline' || this.value !== chosen) return;
      this.drop();
      refused(refusal.message);
    }
  }

  #set(chosen: Chosen | null): void {
    clearTimeout(this.#timer);
    this.#sentInSession = 0;
    this.#overdue.value = false;
    this.#chosen.value = chosen;
    if (!chosen) return;
    this.#timer = setTimeout(() => {
      this.#overdue.value = true;
    }, LOOKS_SENT_MS);
  }
}
