import { useReply } from '../net/reply';
import { takesSignUps } from '../net/server';
import { user } from '../net/session';
import { type Day, dayOf } from '../puzzle/days';
import { maySignUp } from '../sign-in/access';
import { counted } from '../ui/format';
import { Link } from '../ui/link';

/** A day's first try is among so many of a player's latest puzzles, unless they have played more since. */
const PUZZLES_SEARCHED = 100;

/** What stands between the user and a day's board. */
export function DailyAdvice({ day }: { day: Day }) {
  return user.value ? <ForUser key={user.value.name} day={day} /> : <Untried day={day} />;
}

function Untried({ day }: { day: Day }) {
  if (day === 'yesterday') return <>Only a first try that began yesterday can still get on this board.</>;
  const first = user.value?.kind === 'person' ? '' : `sign ${takesSignUps() ? 'up' : 'in'} and `;
  return <>To get on this board, {first}solve today’s puzzle at the first try.</>;
}

function ForUser({ day }: { day: Day }) {
  const { reply } = useReply('user.games', { puzzles: true, limit: PUZZLES_SEARCHED });
  if (!reply) return null;
  const ranked = reply.games.find((game) => game.puzzle?.daily?.ranked && dayOf(game) === day);
  if (!ranked) return <Untried day={day} />;
  if (ranked.winner !== 'x') return <>Your first try at this puzzle did not win. There is a new one every day.</>;
  return (
    <>
      You solved it in {counted(ranked.moves.length, 'move')}.{' '}
      {user.value?.kind === 'guest' && 'Guests are not listed. '}
      {maySignUp() && day === 'today' && (
        <Link to="signup?next=leaderboard?board=daily">Sign up today to take your place</Link>
      )}
    </>
  );
}
