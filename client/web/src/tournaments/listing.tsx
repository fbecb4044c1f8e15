// Lists of tournaments.

import { useMemo, useState } from 'preact/hooks';
import { tournamentPath } from '../games/codes';
import { VariantPicture } from '../games/picture';
import type { ListedTournament, TournamentsPage } from '../generated/protocol';
import { t } from '../language/messages';
import { useReply } from '../net/reply';
import { BoldName } from '../profile/player';
import { Button } from '../ui/button';
import { day } from '../ui/format';
import { Link } from '../ui/link';
import { Section } from '../ui/page';
import { Rows, type RowsProps, usePageTurn } from '../ui/pager';
import { termsOfTournament } from './formats';
import { StartCountdown, StartTime } from './start-time';

const SHOWN_AT_FIRST = 5;
const STATES = { waiting: t('Not started'), running: t('On now'), paused: t('Paused'), over: t('Finished') };

export function Line({ listed }: { listed: ListedTournament }) {
  const { code, name, variant, state, players, entry, admits, started_at, ended_at } = listed;
  const { starts_at, starts_in_ms } = listed;
  const heardAt = useMemo(Date.now, [listed]);
  const placed = state === 'over' && started_at && entry?.rank;
  const content = (
    <>
      <VariantPicture variant={variant} />
      <span class="row-text">
        <BoldName name={name} />
        <small>{termsOfTournament(listed)}</small>
        <small>
          {admits === 'bots'
            ? t('{count, plural, one {# bot} other {# bots}}', { count: players })
            : t('{count, plural, one {# player} other {# players}}', { count: players })}
          {ended_at && ` · ${day(ended_at)}`}
        </small>
        {starts_at && starts_in_ms !== undefined && (
          <small>
            <StartTime at={starts_at} /> · <StartCountdown to={heardAt + starts_in_ms} />
          </small>
        )}
      </span>
      <span class="tag" data-state={state} data-place={placed || null}>
        {placed
          ? t('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {players}', {
              rank: placed,
              players,
            })
          : STATES[state]}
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

interface ListingProps extends Pick<RowsProps, 'pathOf'> {
  title: string;
  answer: RowsProps['answer'] & { reply?: TournamentsPage };
  /** Without it, an empty list is not shown. */
  whenEmpty?: string;
  cursor?: string | null;
}

export function Listing({ title, answer, whenEmpty, cursor, pathOf }: ListingProps) {
  const [unfolded, setUnfolded] = useState(false);
  const section = usePageTurn(cursor);
  const all = answer.reply?.tournaments ?? [];
  const folded = !unfolded && !cursor && all.length > SHOWN_AT_FIRST;

  function unfold(): void {
    setUnfolded(true);
    section.current?.focus({ preventScroll: true });
  }

  if (all.length === 0 && !whenEmpty && !answer.refusal && !cursor) return null;
  return (
    <Section title={title} focusRef={section} busy={answer.busy}>
      <Rows answer={answer} whenEmpty={whenEmpty} pathOf={folded ? undefined : pathOf}>
        {(folded ? all.slice(0, SHOWN_AT_FIRST) : all).map((listed) => (
          <Line key={listed.code ?? listed.created_at} listed={listed} />
        ))}
      </Rows>
      {folded && <Button onClick={unfold}>{t('Show more')}</Button>}
    </Section>
  );
}

/** Someone's finished tournaments, if they have any. */
export function PastTournaments({ name, ...list }: { name: string } & Omit<ListingProps, 'answer'>) {
  return <Listing {...list} answer={useReply('user.tournaments', { name, cursor: list.cursor })} />;
}
