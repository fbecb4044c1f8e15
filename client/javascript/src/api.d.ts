// The rules of the Noughts games, and all that a bot needs to play them on a server.

export type Side = 'x' | 'o';

/** Counted from 0 at the top left of the whole board. */
export type Move = readonly [row: number, column: number];

/** How a game ended. On the board the reason is `line`, `full` or `count`. A server has more, such as `resign`. */
export interface Result {
  readonly winner: Side | null;
  readonly reason: string;
}

/** A moment of a game. It never changes. `start` gives the first. */
export interface Position {
  /** The name of the game. */
  readonly variant: string;
  /** How many marks have been made. */
  readonly ply: number;
  /** Who makes the next mark, or null once the game is over. In some games a side makes several in a row. */
  readonly turn: Side | null;
  /** The legal moves. There are none once the game is over. */
  readonly legal: readonly Move[];
  /** Null until the game is over. */
  readonly result: Result | null;
  /** A string of `.`, `x` and `o` for each row, so that `board[row][column]` is a cell. */
  readonly board: readonly string[];
  /** In the 9x9 games, the small boards as three strings of `.` (open), `x`, `o` and `=` (drawn). */
  readonly boards: readonly string[] | null;
  /** The same for equal positions, as a key of a Map. */
  readonly key: string;
  /** The position after this move. Throws a RangeError if it is not legal. */
  play(move: Move): Position;
}

/** As in the protocol: `{initial_s, increment_s}`, `{quick_s}`, `{move_ms}`, or any that a later server has. */
export type Time = Readonly<Record<string, number>>;

/** An invitation to the bot. */
export interface Challenge {
  readonly variant: string;
  readonly opponent: string;
  readonly rated: boolean;
  readonly time: Time | null;
}

/** A game's terms, and its moves so far. */
export interface Game extends Challenge {
  readonly id: string;
  /** The bot's own. */
  readonly side: Side;
  readonly moves: readonly Move[];
}

/** Milliseconds, as they stood when the bot's function was called. */
export interface Clock {
  /** How long this move can take if the time is to last the game. */
  readonly budget: number;
  /** What is on the bot's clock, or null if the game has none. */
  readonly left: number | null;
  readonly opponentLeft: number | null;
  /** Whether the budget is used up. */
  expired(): boolean;
}

/** Is called for one game at a time. If it throws or its move is illegal, the bot logs that and resigns that game. */
export type Chooser = (position: Position, game: Game, clock: Clock) => Move | Promise<Move>;

export interface Options {
  /** The address. By default it is NOUGHTS_URL, or else http://127.0.0.1:8080. */
  server?: string;
  /** Holds the bot's token. By default the token is NOUGHTS_TOKEN. */
  tokenFile?: string;
  /** The game that it asks the queue or the computer for, whenever it has none. By default `super`. */
  variant?: string;
  /** That game's clock. */
  time?: Time;
  /** False only waits for challenges. */
  queue?: boolean;
  /** `easy`, `medium` or `hard` plays the server's computer instead of joining the queue. */
  computer?: string;
  /** A code or a link. The bot plays in that instead of joining the queue. */
  tournament?: string;
  /** How many to finish before stopping. */
  games?: number;
  /** With so many games running, challenges are declined. By default 8. */
  atOnce?: number;
  /** Says whether to take a challenge. By default those with a clock are taken, except during a tournament. */
  accept?(challenge: Challenge): boolean | Promise<boolean>;
  /** Is called when a game has ended, unless it was aborted. */
  onResult?(game: Game, result: Result): unknown;
  /** Is told of games, results and trouble. By default that goes to standard error. */
  log?(text: string): void;
}

/** The bot cannot go on. The message says why. */
export class BotError extends Error {}

/** The first position of a game such as `drop` or `grid-7x7-5`, or the one after `moves`. Throws a RangeError. */
export function start(variant?: string, moves?: Iterable<Move>): Position;

/** Plays as a bot until its `games` or its `tournament` are over, or else for ever. Rejects with a BotError. */
export function run(choose: Chooser, options?: Options): Promise<void>;

/** Calls `run` with the options of the command line, or else these. It exits on a BotError. */
export function main(choose: Chooser, defaults?: Options): Promise<void>;
