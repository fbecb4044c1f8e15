// One game as this page sees it: the server's state, and the player's move on its way there.

import { batch, signal } from '@preact/signals';
import { redirect } from '../address';
import { includesCell, sameCell, smallBoardOf, smallBoardsName, symbolAt } from '../board/cells';
import type { Cell, Event, Game, OwnGame, Side } from '../generated/protocol';
import { listen, request, tell } from '../net/connection';
import { follow } from '../net/follow';
import { refusalOf } from '../net/refusal';
import { requestAsUser, session } from '../net/session';
import { sound } from '../sounds';
import { afterEvent, type GameEvent, isAbout } from './events';

export type GameAction = 'game.resign' | 'game.abort' | 'game.draw' | 'game.rematch' | 'game.decline';

export class Table {
  readonly game = signal<Game | null>(null);
  /** The sides moved from here; none for a watcher. */
  readonly you = signal<Side[]>([]);
  /** A move that is shown, but that the server has not yet confirmed. */
  readonly pending = signal<{ ply: number; move: Cell; side: Side } | null>(null);
  /** A passing remark, such as why a move was taken back. */
  readonly note = signal<string | null>(null);
  /** Why the game cannot be shown. */
  readonly failure = signal<string | null>(null);

  #clockReadAt = 0;
  #linkLostAt: number | null = null;
  #declining = false;

  constructor(readonly id: string) {}

  /** Follows the game until the returned function is called. */
  open(): () => void {
    const stops = [
      listen((event) => this.#hear(event)),
      session.subscribe((ready) => {
        if (!ready) this.#linkLostAt ??= performance.now();
      }),
      follow(
        'game.watch',
        { game_id: this.id },
        (snapshot) => this.#load(snapshot),
        (refusal) => {
          this.failure.value = refusal.message;
        },
      ),
    ];
    return () => {
      for (const stop of stops) stop();
      tell('game.unwatch', { game_id: this.id });
    };
  }

  /** Time since the game's clock was read. It stands while the link is lost, when nobody here can know. */
  elapsedMs(): number {
    return (this.#linkLostAt ?? performance.now()) - this.#clockReadAt;
  }

  /** The side that may choose a move here now. */
  get mover(): Side | null {
    const turn = this.game.value?.position.turn;
    return turn && this.you.value.includes(turn) && !this.pending.value ? turn : null;
  }

  choose(move: Cell): void {
    const position = this.game.value?.position;
    if (!position?.turn || this.pending.value || this.you.value.length === 0) return;
    const side = this.mover;
    if (!side) this.#refuse('Wait for your turn.');
    else if (symbolAt(position.board, move) !== '.') this.#refuse('That cell is taken. Pick an empty one.');
    else if (!includesCell(position.legal, move)) {
      this.#refuse(`You have to play in ${smallBoardsName(position.legal.map(smallBoardOf))}.`);
    } else {
      this.note.value = null;
      this.pending.value = { ply: position.ply, move, side };
      sound(side === 'x' ? 'moveX' : 'moveO');
      this.#sendMove();
    }
  }

  async act(action: GameAction): Promise<void> {
    this.note.value = null;
    this.#declining = action === 'game.decline';
    try {
      await requestAsUser(action, { game_id: this.id });
    } catch (caught) {
      this.#refuse(refusalOf(caught).message);
    }
  }

  /** A move that gets no answer stays pending, and is sent again after the next snapshot. */
  async #sendMove(): Promise<void> {
    const pending = this.pending.value;
    if (!pending || !session.value) return;
    try {
      await request('game.move', { game_id: this.id, ply: pending.ply, move: pending.move });
    } catch (caught) {
      const refusal = refusalOf(caught);
      if (refusal.code === 'offline' || this.pending.value !== pending) return;
      this.pending.value = null;
      this.#refuse(refusal.message);
    }
  }

  #refuse(reason: string): void {
    this.note.value = reason;
    sound('refused');
  }

  #load({ game, you }: OwnGame): void {
    const before = this.game.value;
    if (before && !before.rematch_id && game.rematch_id && you.length > 0) {
      redirect(`game/${game.rematch_id}`);
      return;
    }
    this.#clockReadAt = performance.now();
    this.#linkLostAt = null;
    batch(() => {
      this.you.value = you;
      this.failure.value = null;
      this.#show(game);
    });
    this.#sendMove();
  }

  #hear(event: Event): void {
    const game = this.game.value;
    if (event.type === 'game.started' && event.rematch_of === this.id) redirect(`game/${event.game.id}`);
    // Between a new connection and its snapshot, an event would be applied to a game that has missed others.
    if (!game || this.#linkLostAt !== null || !isAbout(event, this.id)) return;
    if ('clock' in event) this.#clockReadAt = performance.now();
    batch(() => {
      this.#remarkOn(event, game);
      this.#show(afterEvent(game, event));
    });
  }

  #remarkOn(event: GameEvent, before: Game): void {
    const you = this.you.value;
    if (event.type === 'game.moved') {
      if (!sameCell(event.move, this.pending.value?.move)) sound(event.by === 'x' ? 'moveX' : 'moveO');
      this.note.value = event.auto ? 'Time ran out, so a random move was played.' : null;
    } else if (event.type === 'game.over') {
      const { winner } = event.result;
      if (!winner) sound('draw');
      else sound(you.length === 1 && !you.includes(winner) ? 'loss' : 'win');
      this.note.value = null;
    } else if (event.type === 'game.offered') {
      const { offer } = before;
      const turnedDown = !event.offer && offer && you.includes(offer.by) && !this.#declining;
      this.note.value = turnedDown ? `Your offer of a ${offer.kind} was declined.` : null;
    }
  }

  #show(game: Game): void {
    this.game.value = game;
    const pending = this.pending.value;
    if (!pending || (game.position.ply === pending.ply && !game.result)) return;
    this.pending.value = null;
    if (!game.result && !sameCell(pending.move, game.moves[pending.ply])) {
      this.#refuse('Your move came too late: another was played first.');
    }
  }
}
