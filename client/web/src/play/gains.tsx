import type { Game, Side } from '../generated/protocol';
import { RatingChange } from '../profile/rating';
import { counted } from '../ui/format';

/** What a finished game did to the player's rating and points. */
export function Gains({ game, you }: { game: Game; you: Side[] }) {
  const { result, series } = game;
  // Beside a tournament's own points, those for the leaderboard would only confuse.
  const scored = game.scored && !game.tournament;
  const side = you.length === 1 && you[0];
  if (!side || !result || result.reason === 'aborted' || result.worth === 'nothing') return null;
  const { rating = 0, change = null } = game.ratings?.[side] ?? {};
  if (change === null && !scored) return null;
  const points = result.winner ? (result.winner === side ? 2 : 0) : result.worth ? 0 : 1;

  return (
    <p class="gains">
      {change !== null && (
        <>
          Rating {rating + change} (<RatingChange change={change} />){scored && ' · '}
        </>
      )}
      {scored && (points > 0 ? `+${counted(points, 'point')}` : 'No points')}
      {series.draws > 0 && <span class="when-tight"> · {series.draws} drawn</span>}
    </p>
  );
}
