import type { Round, Side } from '../generated/protocol';

/** How one side did over the rounds of a match. `quickest` is in their own moves, and only for wins on the board. */
export function recordOf(side: Side, rounds: Round[]) {
  const won = rounds.filter(({ winner }) => winner === side);
  const lengths = won
    .filter(({ reason }) => reason === 'line' || reason === 'count' || reason === 'reached')
    .map((round) => round.winners_moves);
  let run = 0;
  let streak = 0;
  for (const { winner } of rounds) {
    run = winner === side ? run + 1 : 0;
    streak = Math.max(streak, run);
  }
  return { wins: won.length, streak, quickest: lengths.length > 0 ? Math.min(...lengths) : null };
}
