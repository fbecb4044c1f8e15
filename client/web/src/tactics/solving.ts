// One go at a tactic, from its position to the end of the game. The module judges each move and chooses the defence.

import { batch, signal } from '@preact/signals';
import type { Reached } from '../analysis/reading';
import type { Callout } from '../board/board';
import { rules, searches } from '../device/module';
import type { Cell, Move, Side } from '../generated/protocol';
import { refusalOf } from '../net/refusal';
import { sound } from '../sound/tunes';

/** How long a move stays alone on the board, before the next one or before it is taken back. */
const PAUSE_MS = 700;

/** A position in which one move alone wins. A win in one from the player's own game may have rivals. */
export interface Task {
  variant: string;
  moves: Move[];
  /** How many moves the win takes. */
  length: number;
}

/** See client/device/tactics.hpp. */
interface JudgedMove {
  wins: boolean | null;
  reply: Cell | null;
  moves_left: number | null;
}

/** What has happened last. */
export type Stage = 'start' | 'checking' | 'right' | 'wrong' | 'unproved' | 'hint' | 'showing' | 'won' | 'shown';

export const solverOf = ({ moves }: Task): Side => (moves.length % 2 === 0 ? 'x' : 'o');

export class Solving {
  /** Null until the first position is known. */
  readonly shown = signal<(Reached & { moves: Move[] }) | null>(null);
  readonly stage = signal<Stage>('start');
  /** Whether moves are being judged or played, so that the solver has to wait. */
  readonly busy = signal(false);
  readonly callout = signal<Callout | null>(null);
  /** The solver's, if that is known. */
  readonly movesLeft = signal<number | null>(null);
  /** Whether there has been a wrong move or any help. */
  readonly missed = signal(false);
  readonly problem = signal<string | null>(null);
  readonly #left = new AbortController();

  /** `onResult` is called once: at the first wrong move or help, before that is shown, or else at the win. */
  constructor(
    readonly task: Task,
    readonly onResult: (solved: boolean) => void,
  ) {
    this.movesLeft.value = task.length;
    this.#run(() => this.#show(task.moves));
  }

  leave(): void {
    this.#left.abort();
  }

  /** The move must be legal. */
  play(move: Cell): void {
    this.#run(async (before) => {
      this.stage.value = 'checking';
      await this.#play(move);
      const judged = await this.#judge(before, move);
      if (judged.wins) return this.#goOn(judged, 'right', 'won');
      if (judged.wins === false) {
        this.#miss();
        sound('refused');
        this.callout.value = { cell: move, kind: 'mistake' };
      }
      this.stage.value = judged.wins === false ? 'wrong' : 'unproved';
      await this.#pause();
      await this.#show(before);
    });
  }

  hint(): void {
    this.#run(async (moves) => {
      const cell = await this.#solve(moves);
      this.callout.value = { cell, kind: 'hint' };
      this.stage.value = 'hint';
    });
  }

  showSolution(): void {
    this.#run(async () => {
      this.stage.value = 'showing';
      while (!this.shown.peek()?.result) {
        const before = this.#moves;
        const move = await this.#solve(before);
        await this.#play(move);
        await this.#goOn(await this.#judge(before, move), 'showing', 'shown');
        if (this.stage.peek() === 'showing') await this.#pause();
      }
    });
  }

  get #moves(): Move[] {
    return this.shown.peek()?.moves ?? [];
  }

  /** Does one thing at a time. If that fails, the board goes back to where it was. */
  async #run(work: (moves: Move[]) => Promise<void>): Promise<void> {
    const [shown, stage, movesLeft] = [this.shown.peek(), this.stage.peek(), this.movesLeft.peek()];
    if (this.busy.peek() || shown?.result) return;
    this.busy.value = true;
    this.problem.value = null;
    try {
      await work(this.#moves);
    } catch (caught) {
      if (this.#left.signal.aborted) return;
      this.problem.value = refusalOf(caught).message;
      [this.shown.value, this.stage.value, this.movesLeft.value] = [shown, stage, movesLeft];
    }
    this.busy.value = false;
  }

  async #show(moves: Move[]): Promise<void> {
    const reached = await rules.ask<Reached>({ do: 'position', variant: this.task.variant, moves: moves.join(';') });
    this.#left.signal.throwIfAborted();
    batch(() => {
      this.shown.value = { ...reached, moves };
      this.callout.value = null;
    });
  }

  async #play(move: Cell): Promise<void> {
    const mover = this.shown.peek()?.position.turn;
    await this.#show([...this.#moves, move]);
    sound(mover === 'x' ? 'moveX' : 'moveO');
  }

  /** Plays the defence against a move that wins. In Super even the defence can end the game. */
  async #goOn({ reply, moves_left }: JudgedMove, meanwhile: Stage, atTheEnd: Stage): Promise<void> {
    this.movesLeft.value = moves_left;
    if (reply) {
      this.stage.value = meanwhile;
      await this.#pause();
      await this.#play(reply);
    }
    if (!this.shown.peek()?.result) return;
    if (!this.missed.peek()) this.onResult(true);
    if (atTheEnd === 'won') sound('win');
    this.stage.value = atTheEnd;
  }

  #miss(): void {
    if (!this.missed.peek()) this.onResult(false);
    this.missed.value = true;
  }

  #ask<T>(asked: string, moves: Move[], move?: Cell): Promise<T> {
    const words = { do: asked, variant: this.task.variant, moves: moves.join(';'), move: move?.join() };
    return searches.ask(words, 'tactics', { signal: this.#left.signal });
  }

  #judge(moves: Move[], move: Cell): Promise<JudgedMove> {
    return this.#ask('judge_tactic_move', moves, move);
  }

  /** The best move. Whoever has been told it has not solved the tactic. */
  async #solve(moves: Move[]): Promise<Cell> {
    const { move } = await this.#ask<{ move: Cell }>('solve_tactic', moves);
    this.#miss();
    return move;
  }

  #pause(): Promise<void> {
    return new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}
