// The parts of the protocol that the library reads.

import type { Move, Result, Side, Time } from './api';

export interface SentPosition {
  ply: number;
  turn: Side | null;
  legal: Move[];
  board: string[];
}

export type SentClock = Record<`${Side}_ms`, number>;

interface Player {
  name: string;
  kind: string;
  nickname?: string | null;
}

export interface SentGame {
  id: string;
  variant: string;
  rated: boolean;
  time: Time | null;
  /** A puzzle has no `o`. */
  players: Record<Side, Player>;
  moves: Move[];
  position: SentPosition;
  clock: SentClock | null;
  result: Result | null;
}

export interface OwnGame {
  game: SentGame;
  you: Side[];
}

export interface SentChallenge {
  code: string;
  creator: Player;
  variant: string;
  rated: boolean;
  time: Time | null;
}

export interface SentError {
  code: string;
  message: string;
  key?: string;
  arguments?: Record<string, string | number>;
  retry_after_ms?: number | null;
}

interface Entry {
  status: string;
  rank: number;
  score: number;
  strength?: number;
}

/** The replies that are read, by the type of their request. */
export interface Replies {
  'challenge.list': { received: SentChallenge[] };
  'game.get': { game: SentGame };
  'tournament.get': { tournament: { name: string; state: string; players: number }; entry?: Entry | null };
  [other: string]: unknown;
}

/** What the connection's thread passes on, with the time `at` which it came. The `link` types are its own. */
export type Message = { at: number; id?: number | null } & (
  | { type: 'link.up'; user: Player; games: OwnGame[] }
  | { type: 'link.down' }
  | { type: 'link.trouble' | 'link.failed'; text: string }
  | { type: 'ok' | 'auth.signed_out' | 'queue.ended' }
  | ({ type: 'error' } & SentError)
  | ({ type: 'game.started' } & OwnGame)
  | { type: 'game.moved'; game_id: string; move: Move; position: SentPosition; clock: SentClock | null }
  | { type: 'game.presence'; game_id: string; clock: SentClock | null }
  | { type: 'game.over'; game_id: string; result: Result }
  | { type: 'game.offered'; game_id: string; offer: unknown }
  | { type: 'challenge.received'; challenge: SentChallenge }
  | { type: 'challenge.ended'; code: string }
  | { type: 'tournament.state'; code: string; state: string }
  | { type: 'tournament.entry'; code: string; entry?: Entry | null }
);

export interface Request {
  type: string;
  [field: string]: unknown;
}

/** The server's error in answer to a request. */
export class Refused extends Error {
  readonly code: string;
  /** A stable name for the cause. */
  readonly key: string;
  /** The names and numbers in the message. */
  readonly arguments: Record<string, string | number>;
  readonly isTemporary: boolean;
  readonly waitMs: number;

  constructor({ code, message, key = '', arguments: values = {}, retry_after_ms }: SentError) {
    super(message);
    this.code = code;
    this.key = key;
    this.arguments = values;
    this.isTemporary = ['rate_limited', 'too_many', 'unavailable'].includes(code);
    this.waitMs = retry_after_ms ?? 2000;
  }
}

/** Milliseconds on a clock that all threads share, and that setting the date does not move. */
export const now = (): number => Number(process.hrtime.bigint()) / 1e6;
