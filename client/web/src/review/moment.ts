import type { Callout } from '../board/board';
import type { Cell, Game, Review, ReviewedPly, Side } from '../generated/protocol';

/** A reviewed game after `ply` moves. */
export interface Moment extends ReviewedPly {
  ply: number;
  /** The move that led here, with the better one that it missed. */
  played: { move: Cell; by: Side; better: Cell | null; lostTheGame: boolean } | null;
}

export function momentsOf({ moves }: Game, { plies, losing_ply }: Review): Moment[] {
  return plies.map((standing, ply) => {
    const [before, move] = [plies[ply - 1], moves[ply - 1]];
    const lostTheGame = ply - 1 === losing_ply;
    const played = before?.turn && move ? { move, by: before.turn, better: before.better, lostTheGame } : null;
    // A small board that a mistake closed is shown open, or its large mark would hide both moves.
    const boards = played?.better ? before?.boards : standing.boards;
    return { ...standing, boards, ply, played };
  });
}

export function calloutsOf({ played }: Moment): Callout[] {
  if (!played) return [];
  const mistake: Callout = { cell: played.move, kind: 'mistake' };
  if (played.better) return [mistake, { cell: played.better, kind: 'better move' }];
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
