// Lists of tournaments.

import { useState } from 'preact/hooks';
import { tournamentPath } from '../games/codes';
import { VariantPicture } from '../games/picture';
import type { ListedTournament, TournamentsPage } from '../generated/protocol';
import type { Refusal } from '../net/refusal';
import { useReply } from '../net/reply';
import { BoldName } from '../profile/player';
import { Problem } from '../ui/attempt';
import { Button } from '../ui/button';
import { counted, day, figure, ordinal } from '../ui/format';
import { Link } from '../ui/link';
import { Pager, usePageTurn } from '../ui/pager';
import { termsOfTournament } from './formats';

const SHOWN_AT_FIRST = 5;
const STATES = { waiting: 'Not started', running: 'On now', paused: 'Paused', over: 'Finished' };

function Line({ listed }: { listed: ListedTournament }) {
  const { code, name, variant, state, players, entry, admits, started_at, ended_at } = listed;
  const placed = state === 'over' && started_at && entry?.rank;
  const content = (
    <>
      <VariantPicture variant={variant} />
      <span class="row-text">
        <BoldName name={name} />
        <small>{termsOfTournament(listed)}</small>
        <small>
          {counted(players, admits === 'bots' ? 'bot' : 'player')}
          {ended_at && ` · ${day(ended_at)}`}
        </small>
      </span>
      <span class="tag" data-state={state} data-place={placed || null}>
        {placed ? `${ordinal(placed)} of ${figure(players)}` : STATES[state]}
      </span>
    </>
  );
  return (
    <li class="listed">
      {code ? (
        <Link to={tournamentPath(listed)} class="row">
          {content}
        </Link>
      ) : (
        <div class="row">{content}</div>
      )}
    </li>
  );
}

interface ListingProps {
  title: string;
  answer: { reply?: TournamentsPage; refusal?: Refusal; busy: boolean };
  /** Without it, an empty list is not shown. */
  whenEmpty?: string;
  cursor?: string | null;
  /** The address of the page at a cursor, or of the first. */
  pathOf?(cursor: string | null): string;
}

export function Listing({ title, answer: { reply, refusal, busy }, whenEmpty, cursor, pathOf }: ListingProps) {
  const [unfolded, setUnfolded] = useState(false);
  const section = usePageTurn(cursor);
  const all = reply?.tournaments ?? [];
  const folded = !unfolded && !cursor && all.length > SHOWN_AT_FIRST;

  function unfold(): void {
    setUnfolded(true);
    section.current?.focus({ preventScroll: true });
  }

  if (all.length === 0 && !whenEmpty && !refusal && !cursor) return null;
  return (
    <section ref={section} class="card stack" tabIndex={-1} aria-label={title} aria-busy={busy}>
      <h2>{title}</h2>
      <Problem text={refusal?.message} />
      {all.length > 0 ? (
        <ul class="rows">
          {(folded ? all.slice(0, SHOWN_AT_FIRST) : all).map((listed) => (
            <Line key={listed.code ?? listed.created_at} listed={listed} />
          ))}
        </ul>
      ) : (
        !refusal && <p class="quiet">{reply ? whenEmpty : 'Fetching…'}</p>
      )}
      {folded && <Button onClick={unfold}>Show more</Button>}
      {!folded && pathOf && (
        <Pager
          back={['Newest', cursor ? pathOf(null) : null]}
          onward={['Older', reply?.next ? pathOf(reply.next) : null]}
        />
      )}
    </section>
  );
}

/** Someone's finished tournaments, if they have any. */
export function PastTournaments({ name, ...list }: { name: string } & Omit<ListingProps, 'answer'>) {
  return <Listing {...list} answer={useReply('user.tournaments', { name, cursor: list.cursor })} />;
}
