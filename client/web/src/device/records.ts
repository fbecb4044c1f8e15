// What the device stores.

import { SIDES } from '../games/sides';
import type { Game, PastPlayer, Result, Round, Side } from '../generated/protocol';
import type { Words } from './module';

/** A release reads the records of its own format and of earlier ones, and leaves later ones alone. */
export const FORMAT = 1;

/** The part of a game from which the module derives the rest. */
export type Facts = Pick<
  Game,
  'variant' | 'time' | 'moves' | 'series' | 'start_ply' | 'paused' | 'puzzle' | 'online' | 'rated' | 'ratings'
> & {
  scored: boolean;
  clock: { x_ms: number; o_ms: number } | null;
  result: Pick<Result, 'winner' | 'reason'> | null;
  /** When it ended, or else the time of its last move. */
  moved_at: string;
};

export interface KeptSeat {
  player: PastPlayer;
  /** Whether the game's owner sits here, under whatever name they have by now. */
  own?: boolean;
  /** Of another account, if this device remembers it. */
  token?: string;
}

interface Stored {
  format: number;
  id: string;
  /** Goes up with each change. It stays 0 in a copy, which any newer copy may overwrite. */
  revision: number;
}

/** A game on the device, or a copy of one on the server. */
export interface KeptGame extends Stored {
  /** The `account_key` of whoever was signed in when it began. Empty for a visitor. */
  owner: string;
  facts: Facts;
  seats: Record<Side, KeptSeat | null>;
  name?: string;
  /** The game of which it is the rematch. */
  previous?: string;
  /** The rounds before it, as the server has listed them. */
  earlierRounds?: Round[];
  /** Left out in a copy. */
  device?: {
    startedAt: number;
    /** What its owner was called when it began, and in which of the server's databases. */
    playedBy?: { name: string; database?: string };
    /** The server's game that it carries on. */
    continues?: string;
    /** Nothing has happened in it since it was carried on, so it can simply go back to the server. */
    untouched?: boolean;
    /** The step of its game's ladder that its result has beaten. */
    stepBeaten?: number;
    /** It has been sent unfinished, so the server may have it although no answer came. */
    wasSent?: boolean;
    /** Why the server would not take it. */
    refusal?: string;
    /** The accounts that have said that it is not theirs. */
    disownedBy?: string[];
  };
}

export type DeviceGame = KeptGame & Required<Pick<KeptGame, 'device'>>;

/** Stands in the place of a game that has moved to the server or from it, so that its address keeps working. */
export interface Lead extends Stored {
  leadsTo: string;
  at: number;
}

export type Row = KeptGame | Lead;

export const isLead = (row?: Row): row is Lead => Boolean(row && 'leadsTo' in row);
export const isGame = (row?: Row): row is KeptGame => Boolean(row && 'facts' in row);
export const isOnDevice = (row?: Row): row is DeviceGame => isGame(row) && Boolean(row.device);
export const isCopy = (row?: Row): row is KeptGame => isGame(row) && !row.device;

export const isAborted = ({ facts }: KeptGame): boolean => facts.result?.reason === 'aborted';

export const leadFrom = (id: string, leadsTo: string): Lead => ({
  format: FORMAT,
  id,
  revision: 0,
  leadsTo,
  at: Date.now(),
});

/** It has a hyphen, unlike any id of the server's. Plain http has no `crypto.randomUUID`. */
export function newGameId(): string {
  const digits = [...crypto.getRandomValues(new Uint8Array(12))].map((byte) => byte.toString(16).padStart(2, '0'));
  return `d-${digits.join('')}`;
}

export function factsOf(game: Facts): Facts {
  const { variant, time, moves, series, start_ply, paused, puzzle, online, rated, ratings, scored, moved_at } = game;
  const clock = game.clock && { x_ms: game.clock.x_ms, o_ms: game.clock.o_ms };
  const result = game.result && { winner: game.result.winner, reason: game.result.reason };
  const terms = { variant, time, start_ply, puzzle, online, rated, scored };
  return { ...terms, moves, series, paused, ratings, moved_at, clock, result };
}

export const seatsOf = (seatAt: (side: Side) => KeptSeat | null): KeptGame['seats'] => ({
  x: seatAt('x'),
  o: seatAt('o'),
});

/** The sides that the owner moves. */
export const movedSides = ({ facts, seats }: KeptGame): Side[] =>
  SIDES.filter((side) => seats[side] && (facts.online ? seats[side].own : !seats[side].player.level));

/** The game as the module reads it. See client/device/game.cpp. */
export function wordsOf({ facts, seats }: Pick<KeptGame, 'facts' | 'seats'>): Words {
  const { variant, time, clock, result, start_ply, moves, paused, series, puzzle } = facts;
  return {
    variant,
    ...time,
    ...clock,
    ...result,
    start_ply,
    moves: moves.join(';'),
    paused: paused ? 1 : 0,
    x: seats.x?.player.level,
    o: seats.o?.player.level,
    x_wins: series.x,
    o_wins: series.o,
    draws: series.draws,
    layout: puzzle?.start.join(''),
    seed: puzzle?.seed,
    par: puzzle?.par,
  };
}
