// Which part of which leaderboard an address shows.

import { withQuery } from '../browser/address';
import { canBeRated, isForTwo } from '../games/variants';

export interface Board {
  board: 'points' | 'rating' | 'daily';
  /** Null for the points of all games together, and for ratings while the game is yet to be chosen. */
  variant: string | null;
  period: 'all' | 'month' | 'week';
  /** `friends` are the user and their friends. */
  kind: 'person' | 'bot' | 'friends';
  /** For the daily board: that of the day before. */
  yesterday?: boolean;
}

/** At most one is set, and none for the top of a board. */
export type Spot = Partial<Record<'cursor' | 'around' | 'search', string>>;

/** The nearest board that exists: ratings have a rated variant, and no period; the daily puzzle has neither. */
function settled({ yesterday, ...wanted }: Board): Board {
  if (wanted.board === 'points') return wanted;
  if (wanted.board === 'daily') return { ...wanted, period: 'all', variant: null, yesterday };
  return { ...wanted, period: 'all', variant: canBeRated(wanted.variant ?? '') ? wanted.variant : null };
}

export function boardIn(query: URLSearchParams): Board {
  const [board, variant, period] = [query.get('board'), query.get('game') ?? '', query.get('period')];
  const kind = query.get('kind');
  return settled({
    board: board === 'rating' || board === 'daily' ? board : 'points',
    variant: isForTwo(variant) ? variant : null,
    period: period === 'month' || period === 'week' ? period : 'all',
    kind: kind === 'bot' || kind === 'friends' ? kind : 'person',
    yesterday: query.get('day') === 'yesterday',
  });
}

export function spotIn(query: URLSearchParams): Spot {
  if (query.get('kind') === 'friends') return {};
  for (const way of ['search', 'around', 'cursor']) {
    const value = query.get(way)?.trim();
    if (value) return { [way]: value };
  }
  return {};
}

export function boardPath(wanted: Board, spot: Spot = {}): string {
  const { board, variant, period, kind, yesterday } = settled(wanted);
  return withQuery('leaderboard', {
    board: board === 'points' ? null : board,
    game: variant,
    period: period === 'all' ? null : period,
    kind: kind === 'person' ? null : kind,
    day: yesterday ? 'yesterday' : null,
    ...spot,
  });
}

/** The board's `kind` as the server is asked for it. */
export const whoIsOn = ({ kind }: Board): { kind: 'person' | 'bot'; friends?: true } =>
  kind === 'friends' ? { kind: 'person', friends: true } : { kind };
