// One running game, and the time that the bot has in it.

import type { Clock, Game, Move, Position, Side, Time } from './api';
import { now, type OwnGame, type Request, type SentClock, type SentGame, type SentPosition } from './messages';
import { hasRules, reported, start } from './position';

const WITHOUT_A_CLOCK_MS = 1000;
/** Well within the 30 s that a first move may take. */
const LONGEST_MS = 10_000;
const MINUTE_MS = 60_000;

const other = (side: Side): Side => (side === 'x' ? 'o' : 'x');

/** Whether a game with this time control ends within hours. */
export const isTimed = (time: Time | null): boolean => time !== null && !('days' in time);

export class Table {
  readonly sides: Side[];
  readonly willEnd: boolean;
  position: Position;
  /** A move or a resignation, until the server confirms it. */
  answer: Request | null = null;
  readonly #sent: SentGame;
  readonly #hasRules: boolean;
  #clock: SentClock | null;
  #clockAt: number;

  constructor({ game, you }: OwnGame, at: number) {
    this.sides = you;
    this.willEnd = isTimed(game.time) || Object.values(game.players).some(({ kind }) => kind === 'computer');
    this.#sent = game;
    this.#hasRules = hasRules(game.variant);
    this.#clock = game.clock;
    this.#clockAt = at;
    this.position = this.#hasRules ? start(game.variant, game.moves) : reported(game.variant, game.position);
  }

  get isOwnTurn(): boolean {
    return this.sides.some((side) => side === this.position.turn);
  }

  get side(): Side {
    return (this.isOwnTurn ? this.position.turn : this.sides[0]) as Side;
  }

  get hasClock(): boolean {
    return this.#clock !== null;
  }

  get game(): Game {
    const { id, variant, rated, time, players, moves } = this.#sent;
    const { side } = this;
    const { name, nickname } = players[other(side)];
    return { id, variant, side, opponent: nickname ?? name, rated, time, moves: [...moves] };
  }

  /** When the bot's time runs out. A game without a clock takes its turn as one with a minute left. */
  get due(): number {
    return this.#clockAt + Math.min(this.#clock?.[`${this.side}_ms`] ?? MINUTE_MS, MINUTE_MS);
  }

  /** The time that this game can spare for the bot's next move. */
  get budget(): number {
    const left = this.#left(this.side);
    if (left === null) return WITHOUT_A_CLOCK_MS;
    const { quick_s = 0, move_ms: limit = quick_s * 1000, increment_s = 0 } = this.#sent.time ?? {};
    if (limit) return Math.min((this.isOwnTurn ? Math.min(left, limit) : limit) / 2, LONGEST_MS);
    // Any other time control, an unknown one too, is taken to be for the whole game.
    const emptyCells = this.#sent.position.board.join('').length - this.position.ply;
    const ownMoves = Math.min(Math.max(Math.floor(emptyCells / 2), 2), 30);
    return Math.min(left / ownMoves + increment_s * 500, left / 2, LONGEST_MS);
  }

  clock(budget: number): Clock {
    const made = now();
    const [left, opponentLeft] = [this.#left(this.side), this.#left(other(this.side))];
    return { budget, left, opponentLeft, expired: () => now() - made >= budget };
  }

  #left(side: Side): number | null {
    const spent = side === this.position.turn ? now() - this.#clockAt : 0;
    return this.#clock && Math.max(0, this.#clock[`${side}_ms`] - spent);
  }

  setClock({ clock, at }: { clock: SentClock | null; at: number }): void {
    this.#clock = clock ?? null;
    this.#clockAt = at;
  }

  advance(move: Move, sent: SentPosition): void {
    this.#sent.moves.push(move);
    this.position = this.#hasRules ? this.position.play(move) : reported(this.#sent.variant, sent);
    if (this.answer?.type === 'game.move') this.answer = null;
  }
}
