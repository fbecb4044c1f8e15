import type { Callout } from '../board/board';
import { withSymbol } from '../board/cells';
import type { Withheld } from '../device/running-games';
import type { Cell, Game, Move, Replay, Review, Side } from '../generated/protocol';

/** A finished game after `ply` moves. Until it is `judged` by a review, its score is even and no move is faulted. */
export interface Moment {
  ply: number;
  board: string[];
  boards: string[] | undefined;
  /** Who played next. */
  turn: Side | null;
  judged: boolean;
  score: number;
  certain: boolean;
  /** The move that led here, with the better one that it missed and the rest of that one's turn. */
  played: { move: Move; by: Side; better: Cell[] | null; lostTheGame: boolean } | null;
}

const emptied = (rows: string[]) => rows.map((row) => '.'.repeat(row.length));

/** The review's words on a ply are left out if it is `withheld`, and all of them until that is known. */
export function momentsOf({ position }: Game, { moves }: Replay, review?: Review, withheld?: Withheld): Moment[] {
  const judgedAt = (ply: number) => (withheld && !withheld.has(ply) ? review?.plies[ply] : undefined);
  const boardsAt = (ply: number) => moves[ply - 1]?.boards ?? (position.boards && emptied(position.boards));
  let board = emptied(position.board);
  return [undefined, ...moves].map((last, ply) => {
    if (last) board = withSymbol(board, last.move, last.by);
    const { score = 0.5, certain = false } = judgedAt(ply) ?? {};
    const judged = Boolean(judgedAt(ply));
    const before = judged ? judgedAt(ply - 1) : undefined;
    const better = before?.better ? [before.better, ...(before.better_rest ?? [])] : null;
    const lostTheGame = Boolean(before) && ply - 1 === review?.losing_ply;
    const played = last ? { move: last.move, by: last.by, better, lostTheGame } : null;
    // A small board that a mistake closed is shown open, or its large mark would hide both moves.
    const boards = boardsAt(better ? ply - 1 : ply);
    return { ply, board, boards, turn: moves[ply]?.by ?? null, judged, score, certain, played };
  });
}

export function calloutsOf({ played }: Moment): Callout[] {
  if (!played) return [];
  const mistake: Callout = { cell: played.move, kind: 'mistake' };
  // as is: a callout's kind
  if (played.better) return [mistake, ...played.better.map((cell): Callout => ({ cell, kind: 'better move' }))];
  return played.lostTheGame ? [mistake] : [];
}

/**
 * Where "Try again from here" starts, and on which side. A player keeps their own side, and anyone else takes that of
 * whoever went wrong or is to move. One's own mistake is undone first.
 */
export function retryFrom({ ply, turn, played }: Moment, own: Side | undefined): { ply: number; side: Side } | null {
  const erred = played && (played.better || played.lostTheGame) && (own ?? played.by) === played.by;
  if (erred) return { ply: ply - 1, side: played.by };
  return turn && { ply, side: own ?? turn };
}
