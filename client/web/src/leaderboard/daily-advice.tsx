import { t } from '../language/messages';
import { useReply } from '../net/reply';
import { takesSignUps } from '../net/server';
import { user } from '../net/session';
import { type Day, dayOf } from '../puzzle/days';
import { maySignUp } from '../sign-in/access';
import { Link } from '../ui/link';

/** A day's first try is among so many of a player's latest puzzles, unless they have played more since. */
const PUZZLES_SEARCHED = 100;

/** What stands between the user and a day's board. */
export function DailyAdvice({ day }: { day: Day }) {
  return user.value ? <ForUser key={user.value.name} day={day} /> : <Untried day={day} />;
}

function Untried({ day }: { day: Day }) {
  if (day === 'yesterday') return <>{t('Only a first try that began yesterday can still get on this board.')}</>;
  if (user.value?.kind === 'person') return <>{t('To get on this board, solve today’s puzzle at the first try.')}</>;
  if (takesSignUps()) return <>{t('To get on this board, sign up and solve today’s puzzle at the first try.')}</>;
  return <>{t('To get on this board, sign in and solve today’s puzzle at the first try.')}</>;
}

function ForUser({ day }: { day: Day }) {
  const { reply } = useReply('user.games', { puzzles: true, limit: PUZZLES_SEARCHED });
  if (!reply) return null;
  const ranked = reply.games.find((game) => game.puzzle?.daily?.ranked && dayOf(game) === day);
  if (!ranked) return <Untried day={day} />;
  if (ranked.winner !== 'x')
    return <>{t('Your first try at this puzzle did not win. There is a new one every day.')}</>;
  return (
    <>
      {t('You solved it in {count, plural, one {# move} other {# moves}}.', { count: ranked.moves.length })}{' '}
      {user.value?.kind === 'guest' && `${t('Guests are not listed.')} `}
      {maySignUp() && day === 'today' && (
        <Link to="signup?next=leaderboard?board=daily">{t('Sign up today to take your place')}</Link>
      )}
    </>
  );
}
