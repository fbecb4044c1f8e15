import { Problem, useAttempt } from '../forms/attempt';
import { countsForItsDay, isRanked, isTodays } from '../games/kinds';
import { playPuzzle } from '../games/start';
import type { DailyRecord, Game } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { away } from '../net/away';
import { useReply } from '../net/reply';
import { serverNow, takesSignUps } from '../net/server';
import { roles, user } from '../net/session';
import { mayPlay, maySignUp } from '../sign-in/access';
import { Button } from '../ui/button';
import { Figures } from '../ui/figures';
import { Link, MoreLink } from '../ui/link';
import { Section } from '../ui/page';
import { useTicks } from '../ui/timers';

const MINUTE_MS = 60_000;
const DAY_MINUTES = 24 * 60;
const UNTRIED: DailyRecord = { streak: 0, best_streak: 0, tried_today: false, solved_today: false };

/** Whole minutes since the epoch by the server's date, kept up to date. */
function useMinute(): number {
  const now = serverNow();
  useTicks(MINUTE_MS - (now % MINUTE_MS));
  return Math.floor(now / MINUTE_MS);
}

export function Streaks({ daily }: { daily: DailyRecord }) {
  return <Figures of={{ [t('Daily streak')]: daily.streak, [t('Best streak')]: daily.best_streak }} />;
}

export function Daily() {
  const minute = useMinute();
  const left = DAY_MINUTES - (minute % DAY_MINUTES);
  const hours = Math.floor(left / 60);
  const minutes = left % 60;
  const wait =
    hours > 0
      ? t('Next one in {hours} h {minutes} min', { hours, minutes })
      : t('Next one in {minutes} min', { minutes });
  return (
    <Section title={t('Today’s puzzle')} aside={<small>{wait}</small>}>
      {away.value ? (
        <p class="aside">{t('Today’s puzzle needs the server, which is out of reach. Try a new puzzle meanwhile.')}</p>
      ) : user.value ? (
        <OwnDay key={user.value.name} day={Math.floor(minute / DAY_MINUTES)} />
      ) : (
        <Day record={user.value === null ? UNTRIED : undefined} />
      )}
      {!roles.value.sheltered && <MoreLink to="leaderboard?board=daily">{t('Today’s leaderboard')}</MoreLink>}
    </Section>
  );
}

const rankedOrFirst = (attempts?: Game[]) => attempts?.find(isRanked) ?? attempts?.[0];

function OwnDay({ day }: { day: number }) {
  const profile = useReply('user.get', {}, day);
  const list = useReply('game.list', {}, day);
  const refusal = profile.refusal ?? list.refusal;
  if (refusal) return <Problem text={refusal.message} />;
  const games = list.reply?.games.map(({ game }) => game);
  const late = rankedOrFirst(games?.filter((game) => countsForItsDay(game) && !isTodays(game)));
  return (
    <>
      {late && (
        <p class="aside">
          {t('Your try from yesterday still counts.')}{' '}
          <Link to={`game/${late.id}`}>{t('Finish yesterday’s puzzle')}</Link>
        </p>
      )}
      <Day record={games && profile.reply?.daily} unfinished={rankedOrFirst(games?.filter(isTodays))} />
    </>
  );
}

function standing({ tried_today, solved_today }: DailyRecord, unfinished?: Game): string {
  if (unfinished && isRanked(unfinished))
    return t('Your ranked try is waiting. It counts for today, even if you finish it tomorrow.');
  if (solved_today) return t('You solved it. Well done! More tries today are for practice.');
  if (tried_today) return t('You have had today’s ranked try. More tries are for practice.');
  return t('The same board for everyone. Only your first try is ranked, by fewest moves, and there are no hints.');
}

/** Nothing can be started until `record` is known, as there may be an attempt to resume. */
function Day({ record, unfinished }: { record?: DailyRecord; unfinished?: Game }) {
  const { attempt, busy, problem } = useAttempt();
  return (
    <>
      <p>{standing(record ?? UNTRIED, unfinished)}</p>
      <Streaks daily={record ?? UNTRIED} />
      {unfinished ? (
        <Link to={`game/${unfinished.id}`} class="button primary large">
          {t('Carry on with today’s puzzle')}
        </Link>
      ) : (
        <Button
          look="primary large"
          busy={busy || !record}
          onClick={() => record && attempt(() => playPuzzle({ daily: true }))}
        >
          {record?.tried_today ? t('Practise today’s puzzle') : t('Play today’s puzzle')}
        </Button>
      )}
      <Problem text={problem} />
      {(user.value === null ? takesSignUps() && mayPlay() : maySignUp()) && (
        <small>
          {rich(
            'Only people who have signed up are listed. <a>Sign up</a> on the same day, and your result stays yours.',
            { a: (inside) => <Link to="signup?next=puzzle">{inside}</Link> },
          )}
        </small>
      )}
    </>
  );
}
