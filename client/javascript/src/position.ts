// Positions, over the server's own rules as WebAssembly. ../rules/exports.cpp is the other half.

import { readFileSync } from 'node:fs';
import { inspect } from 'node:util';
import type { Move, Position, Result, Side } from './api';
import type { SentPosition } from './messages';

interface Rules {
  memory: WebAssembly.Memory;
  _initialize(): void;
  positionBytes(): number;
  positionSize(): number;
  textBytes(): number;
  cellBytes(): number;
  startGame(size: number): number;
  standing(): number;
  playMove(row: number, col: number): number;
  listLegal(): number;
  drawBoard(): number;
  drawBoards(): number;
}

const compiled = new WebAssembly.Module(readFileSync(new URL('rules.wasm', import.meta.url)));
// Only a module that is about to abort calls the system, to print its last words.
const system = new Proxy({}, { get: () => () => 0 });
const rules = new WebAssembly.Instance(compiled, { wasi_snapshot_preview1: system }).exports as unknown as Rules;
rules._initialize();

const LONGEST_NAME = 100;
const ROW_STRIDE = 32;
const WORDS = rules.positionSize() / 4;
const MOVES = Array.from({ length: ROW_STRIDE ** 2 }, (_, at): Move => Object.freeze([at >> 5, at % ROW_STRIDE]));
const SIDES = [null, 'x', 'o', null] as const;
const RESULTS = ['line', 'full', 'count'].flatMap((reason) => SIDES.map((winner) => Object.freeze({ winner, reason })));

// A view ends when the memory grows, which only the calls that make text can cause.
const viewMemory = () => ({
  words: new Int32Array(rules.memory.buffer, rules.positionBytes(), WORDS),
  cells: new Uint16Array(rules.memory.buffer, rules.cellBytes()),
  text: Buffer.from(rules.memory.buffer, rules.textBytes()),
});
let views = viewMemory();

function textOf(size: number): string {
  if (views.words.length === 0) views = viewMemory();
  return views.text.toString('latin1', 0, size);
}

/** The position that the module holds. Playing on from the newest needs no copy. */
let loaded: Position | null = null;

export function illegalMove({ legal, ply, variant }: Position, move: unknown): RangeError {
  const why = legal[0] ? `a move is a [row, column] such as ${inspect(legal[0])}` : 'the game is over';
  return new RangeError(`${inspect(move)} is not a legal move at ply ${ply} of ${variant}: ${why}.`);
}

const keyOf = ({ variant, board, legal }: Position) => `${variant} ${board.join('/')} ${legal.length} ${legal[0]}`;

class Playable implements Position {
  readonly #variant: string;
  readonly #ply: number;
  readonly #standing: number;
  // A plain array is much quicker to make than a typed one.
  readonly #words: number[] = new Array(WORDS);
  #legal: readonly Move[] | undefined;
  #board: readonly string[] | undefined;

  /** Keeps the position that the module holds. */
  constructor(variant: string, ply: number, standing: number) {
    this.#variant = variant;
    this.#ply = ply;
    this.#standing = standing;
    const { words } = views;
    for (let at = 0; at < WORDS; at++) this.#words[at] = words[at] as number;
    loaded = this;
  }

  get variant(): string {
    return this.#variant;
  }

  get ply(): number {
    return this.#ply;
  }

  get turn(): Side | null {
    return this.#standing > 0 ? (SIDES[this.#standing] as Side) : null;
  }

  get result(): Result | null {
    return this.#standing > 0 ? null : (RESULTS[-1 - this.#standing] as Result);
  }

  get legal(): readonly Move[] {
    if (this.#legal) return this.#legal;
    this.#load();
    const count = rules.listLegal();
    const legal: Move[] = new Array(count);
    for (let at = 0; at < count; at++) legal[at] = MOVES[views.cells[at] as number] as Move;
    this.#legal = Object.freeze(legal);
    return legal;
  }

  get board(): readonly string[] {
    this.#load();
    this.#board ??= Object.freeze(textOf(rules.drawBoard()).split('/'));
    return this.#board;
  }

  get boards(): readonly string[] | null {
    this.#load();
    const text = textOf(rules.drawBoards());
    return text ? text.split('/') : null;
  }

  get key(): string {
    return keyOf(this);
  }

  play(move: Move): Position {
    const row = move?.[0];
    const col = move?.[1];
    this.#load();
    // The module would round any other number, and take a missing one for 0.
    const standing = row === (row | 0) && col === (col | 0) && move.length === 2 ? rules.playMove(row, col) : 0;
    if (standing === 0) throw illegalMove(this, move);
    return new Playable(this.#variant, this.#ply + 1, standing);
  }

  toString(): string {
    return this.board.join('\n');
  }

  [inspect.custom](): string {
    return `<Position of ${this.variant} at ply ${this.ply}: ${this.board.join('/')}>`;
  }

  #load(): void {
    if (loaded !== this) views.words.set(this.#words);
    loaded = this;
  }
}

export function start(variant = 'super', moves: Iterable<Move> = []): Position {
  const size = rules.startGame(views.text.write(variant, 0, LONGEST_NAME));
  if (size < 0) throw new RangeError(textOf(-size));
  let position: Position = new Playable(textOf(size), 0, rules.standing());
  for (const move of moves) position = position.play(move);
  return position;
}

export function hasRules(variant: string): boolean {
  try {
    start(variant);
    return true;
  } catch {
    return false;
  }
}

/** A position of a game that is newer than this library, as the server sent it. It cannot be played forward. */
export function reported(variant: string, { ply, turn, legal, board }: SentPosition): Position {
  return {
    ...{ variant, ply, turn, legal, board, boards: null, result: null },
    get key() {
      return keyOf(this);
    },
    play() {
      throw new Error(`This library lacks the rules of ${variant}. Install it again from the server.`);
    },
  };
}
