import type { ComponentChildren } from 'preact';
import { ToOwnClass } from '../classes/to-own-class';
import { variantName } from '../games/variants';
import type { BoardPage } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { away } from '../net/away';
import type { Refusal } from '../net/refusal';
import { useReply } from '../net/reply';
import { takesSignUps } from '../net/server';
import { roles, user } from '../net/session';
import { PROVISIONAL } from '../profile/player';
import { ButtonLink } from '../ui/link';
import { HoppingMarks, OutOfReach, type PageProps, useTitle } from '../ui/page';
import { Pager, usePageTurn } from '../ui/pager';
import { DailyAdvice } from './daily-advice';
import { Filters, Finder } from './filters';
import { useChoiceOfGame } from './rated-game';
import { Standings } from './standings';
import { type Board, boardIn, boardPath, type Spot, spotIn, whoIsOn } from './view';

const PAGE_SIZE = 20;

const NOTES = {
  points: t('A win gives 2 points, and a draw gives 1.'),
  rating: `${PROVISIONAL} ${t('Those are listed last.')}`,
  daily: t('Only first tries count, and the fewest moves come first. A new day starts at midnight UTC.'),
};

function titleOf({ board, variant, period, yesterday }: Board): string {
  if (board === 'daily') return yesterday ? t('Yesterday’s puzzle: fewest moves') : t('Today’s puzzle: fewest moves');
  const game = variant ? variantName(variant) : t('All games');
  if (board === 'rating') return t('{game}: ratings', { game });
  if (period === 'all') return t('{game}: points of all time', { game });
  return period === 'month' ? t('{game}: points this month', { game }) : t('{game}: points this week', { game });
}

function howToGetOn({ board, kind, yesterday }: Board): ComponentChildren {
  if (board === 'daily' && kind !== 'bot') return <DailyAdvice day={yesterday ? 'yesterday' : 'today'} />;
  const rated = board === 'rating';
  if (board === 'daily') return t('Bots get on this board by solving the day’s puzzle at the first try.');
  if (kind === 'bot') {
    return rated
      ? t('Bots get on this board by finishing a rated game against another bot.')
      : t('Bots get on this board by finishing a game against another bot.');
  }
  if (user.value?.kind === 'person') {
    return rated
      ? t('To get on this board, finish a rated game against someone else who has signed up.')
      : t('To get on this board, finish a game against someone else who has signed up.');
  }
  if (takesSignUps()) {
    return rated
      ? t('To get on this board, sign up and finish a rated game against someone else who has signed up.')
      : t('To get on this board, sign up and finish a game against someone else who has signed up.');
  }
  return rated
    ? t('To get on this board, sign in and finish a rated game against someone else who has signed up.')
    : t('To get on this board, sign in and finish a game against someone else who has signed up.');
}

export default function LeaderboardPage(props: PageProps) {
  if (away.value) return <OutOfReach />;
  if (!roles.value.sheltered) return <Leaderboard {...props} />;
  return <ToOwnClass title={t('Leaderboard')}>{t('Your class has a leaderboard of its own.')}</ToOwnClass>;
}

function Leaderboard({ query }: PageProps) {
  const [board, spot] = [boardIn(query), spotIn(query)];
  const choosing = useChoiceOfGame(board, spot);
  useTitle(t('Leaderboard'));

  return (
    <div class="broad columns leaderboard">
      <section class="card stack">
        <h1>{t('Leaderboard')}</h1>
        <Filters board={board} spot={spot} />
        {board.kind !== 'friends' && <Finder board={board} spot={spot} />}
      </section>
      {choosing ? (
        <div class="card">
          <Fetching />
        </div>
      ) : (
        <Ranks {...board} {...spot} />
      )}
    </div>
  );
}

function Fetching() {
  return (
    <div class="blank">
      <HoppingMarks />
      <p>{t('Fetching the leaderboard…')}</p>
    </div>
  );
}

function Ranks(view: View) {
  const {
    asked: sent,
    reply,
    refusal,
    busy,
  } = useReply('leaderboard.get', { ...view, ...whoIsOn(view), limit: PAGE_SIZE });
  const asked: View = sent.friends ? { ...sent, kind: 'friends' } : sent;
  const listing = usePageTurn(asked.cursor, Boolean(asked.around));
  return (
    <section ref={listing} class="card stack" tabIndex={-1} aria-labelledby="standings" aria-busy={busy}>
      <div class="card-head" aria-live="polite">
        <h2 id="standings">{titleOf(asked)}</h2>
        {reply && (
          <small>
            {asked.kind === 'bot'
              ? t('{count, plural, one {# bot} other {# bots}}', { count: reply.total })
              : t('{count, plural, one {# player} other {# players}}', { count: reply.total })}
          </small>
        )}
      </div>
      {refusal && <Refused view={asked} refusal={refusal} />}
      {reply && <Listing view={asked} page={reply} />}
      {!refusal && !reply && <Fetching />}
    </section>
  );
}

type View = Board & Spot;

interface BlankProps {
  news: ComponentChildren;
  next: [label: string, to: string];
  children: ComponentChildren;
}

function Blank({ news, next: [label, to], children }: BlankProps) {
  return (
    <div class="blank" role="status">
      <b>{news}</b>
      <p class="quiet">{children}</p>
      <ButtonLink to={to}>{label}</ButtonLink>
    </div>
  );
}

function Refused({ view, refusal }: { view: View; refusal: Refusal }) {
  const absent = view.around && refusal.code === 'not_found';
  const notYet =
    view.around === user.value?.name ? t('You are not on this board yet.') : t('That player is not on this board yet.');
  const news = absent ? notYet : t('This page cannot be shown.');
  return (
    <Blank news={news} next={[t('Go to the top'), boardPath(view)]}>
      {absent ? howToGetOn(view) : refusal.message}
    </Blank>
  );
}

function Listing({ view, page: { entries, total, prev, next } }: { view: View; page: BoardPage }) {
  const turnTo = (cursor: string | null) => cursor && boardPath(view, { cursor });
  const daily = view.board === 'daily';
  if (total === 0) {
    return (
      <Blank
        news={t('Nobody is on this board yet.')}
        next={daily ? [t('Go to the puzzle'), 'puzzle'] : [t('Play a game'), '']}
      >
        {howToGetOn(view)}
      </Blank>
    );
  }
  if (entries.length === 0) {
    const noMatch = rich('No name here starts with “{letters}”.', { letters: view.search ?? '' });
    return (
      <Blank news={view.search ? noMatch : t('This page is empty now.')} next={[t('Show everyone'), boardPath(view)]}>
        {view.search ? t('Try fewer letters, or another board.') : t('The ranks have changed since it was opened.')}
      </Blank>
    );
  }
  return (
    <>
      <Standings entries={entries} kind={whoIsOn(view).kind} board={view.board} around={view.around} />
      <Pager
        back={view.search ? [t('Show everyone'), boardPath(view)] : [t('Previous'), turnTo(prev)]}
        onward={[t('Next'), turnTo(next)]}
      />
      <small>
        {view.search &&
          entries.length === PAGE_SIZE &&
          `${t('These are the best matches. Type more letters to find others.')} `}
        {NOTES[view.board]}
        {view.period !== 'all' && ` ${t('Months and weeks go by UTC, and a week starts on Monday.')}`}
        {user.value?.kind !== 'person' && view.kind !== 'bot' && <> {howToGetOn(view)}</>}
      </small>
    </>
  );
}
