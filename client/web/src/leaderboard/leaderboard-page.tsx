import type { ComponentChildren } from 'preact';
import { ToOwnClass } from '../classes/to-own-class';
import { variantName } from '../games/variants';
import type { BoardPage } from '../generated/protocol';
import { away } from '../net/away';
import type { Refusal } from '../net/refusal';
import { useReply } from '../net/reply';
import { takesSignUps } from '../net/server';
import { roles, user } from '../net/session';
import { PROVISIONAL } from '../profile/player';
import { counted } from '../ui/format';
import { ButtonLink } from '../ui/link';
import { HoppingMarks, OutOfReach, type PageProps, useTitle } from '../ui/page';
import { Pager, usePageTurn } from '../ui/pager';
import { DailyAdvice } from './daily-advice';
import { Filters, Finder } from './filters';
import { useChoiceOfGame } from './rated-game';
import { Standings } from './standings';
import { type Board, boardIn, boardPath, type Spot, spotIn, whoIsOn } from './view';

const PAGE_SIZE = 20;
const PERIODS = { all: 'of all time', month: 'this month', week: 'this week' };

const NOTES = {
  points: 'A win gives 2 points, and a draw gives 1.',
  rating: `${PROVISIONAL} Those are listed last.`,
  daily: 'Only first tries count, and the fewest moves come first. A new day starts at midnight UTC.',
};

function titleOf({ board, variant, period, yesterday }: Board): string {
  if (board === 'daily') return `${yesterday ? 'Yesterday' : 'Today'}’s puzzle: fewest moves`;
  const game = variant ? variantName(variant) : 'All games';
  return `${game}: ${board === 'rating' ? 'ratings' : `points ${PERIODS[period]}`}`;
}

function howToGetOn({ board, kind, yesterday }: Board): ComponentChildren {
  if (board === 'daily' && kind !== 'bot') return <DailyAdvice day={yesterday ? 'yesterday' : 'today'} />;
  const game = board === 'rating' ? 'a rated game' : 'a game';
  const first = user.value?.kind === 'person' ? '' : `sign ${takesSignUps() ? 'up' : 'in'} and `;
  if (board === 'daily') return 'Bots get on this board by solving the day’s puzzle at the first try.';
  if (kind === 'bot') return `Bots get on this board by finishing ${game} against another bot.`;
  return `To get on this board, ${first}finish ${game} against someone else who has signed up.`;
}

export default function LeaderboardPage(props: PageProps) {
  if (away.value) return <OutOfReach />;
  if (!roles.value.sheltered) return <Leaderboard {...props} />;
  return <ToOwnClass title="Leaderboard">Your class has a leaderboard of its own.</ToOwnClass>;
}

function Leaderboard({ query }: PageProps) {
  const [board, spot] = [boardIn(query), spotIn(query)];
  const choosing = useChoiceOfGame(board, spot);
  useTitle('Leaderboard');

  return (
    <div class="broad columns leaderboard">
      <section class="card stack">
        <h1>Leaderboard</h1>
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
      <p>Fetching the leaderboard…</p>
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
        {reply && <small>{counted(reply.total, asked.kind === 'bot' ? 'bot' : 'player')}</small>}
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
  const who = view.around === user.value?.name ? 'You are' : 'That player is';
  const news = absent ? `${who} not on this board yet.` : 'This page cannot be shown.';
  return (
    <Blank news={news} next={['Go to the top', boardPath(view)]}>
      {absent ? howToGetOn(view) : refusal.message}
    </Blank>
  );
}

function Listing({ view, page: { entries, total, prev, next } }: { view: View; page: BoardPage }) {
  const turnTo = (cursor: string | null) => cursor && boardPath(view, { cursor });
  const daily = view.board === 'daily';
  if (total === 0) {
    return (
      <Blank news="Nobody is on this board yet." next={daily ? ['Go to the puzzle', 'puzzle'] : ['Play a game', '']}>
        {howToGetOn(view)}
      </Blank>
    );
  }
  if (entries.length === 0) {
    const noMatch = (
      <>
        No name here starts with “<bdi>{view.search}</bdi>”.
      </>
    );
    return (
      <Blank news={view.search ? noMatch : 'This page is empty now.'} next={['Show everyone', boardPath(view)]}>
        {view.search ? 'Try fewer letters, or another board.' : 'The ranks have changed since it was opened.'}
      </Blank>
    );
  }
  return (
    <>
      <Standings entries={entries} kind={whoIsOn(view).kind} board={view.board} around={view.around} />
      <Pager
        back={view.search ? ['Show everyone', boardPath(view)] : ['Previous', turnTo(prev)]}
        onward={['Next', turnTo(next)]}
      />
      <small>
        {view.search &&
          entries.length === PAGE_SIZE &&
          'These are the best matches. Type more letters to find others. '}
        {NOTES[view.board]}
        {view.period !== 'all' && ' Months and weeks go by UTC, and a week starts on Monday.'}
        {user.value?.kind !== 'person' && view.kind !== 'bot' && <> {howToGetOn(view)}</>}
      </small>
    </>
  );
}
