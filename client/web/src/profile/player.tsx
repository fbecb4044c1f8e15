import type { PastPlayer, Player } from '../generated/protocol';
import { t, tIn, translated } from '../language/messages';
import { shownName } from '../language/stand-ins';
import { Link } from '../ui/link';

export const profilePath = (name: string): string => `players/${encodeURIComponent(name)}`;

export const hasProfile = ({ kind, deleted }: PastPlayer): boolean =>
  kind !== 'local' && kind !== 'computer' && !deleted;

export function PlayerLink({ name }: { name: string }) {
  return (
    <Link to={profilePath(name)}>
      <bdi>{name}</bdi>
    </Link>
  );
}

export const PROVISIONAL = t('A rating with a ? is provisional: it takes more rated games to be sure of it.');

export function Rating({ rating, provisional }: { rating: number; provisional?: boolean }) {
  return (
    <span title={provisional ? PROVISIONAL : undefined}>
      {Math.round(rating)}
      {provisional && (
        <>
          <span aria-hidden="true">?</span>
          <span class="sr-only"> {tIn('a rating', 'provisional')}</span>
        </>
      )}
    </span>
  );
}

export function RatingChange({ change }: { change: number | null }) {
  if (change === null) return null;
  return (
    <b class="change" dir="ltr" data-sign={Math.sign(change)}>
      {change < 0 ? '−' : '+'}
      {Math.abs(change)}
    </b>
  );
}

type Named = Pick<PastPlayer, 'name' | 'kind'> & Pick<Player, 'nickname'>;

/** In a tournament's game, a guest goes by their nickname. Only names that nobody chose are translated. */
export function calledBy({ name, kind, nickname }: Named): string {
  if (kind === 'computer') return translated(name);
  return nickname ?? (kind === 'local' ? name : shownName(name));
}

/** What a player is, if that is not a human and the name does not say so already. */
function labelOf({ name, kind }: Named): string | null {
  if (kind === 'bot') return t('Bot');
  // as is: the start of a name that the server gives
  return kind === 'computer' && !name.startsWith('Computer') ? t('Computer') : null;
}

export function KindLabel({ player }: { player: Named }) {
  const label = labelOf(player);
  return label ? <span class="kind">{label}</span> : null;
}

export function PlayerName({ player }: { player: Named }) {
  return (
    <>
      <bdi>{calledBy(player)}</bdi>
      {labelOf(player) && ' '}
      <KindLabel player={player} />
    </>
  );
}

export function BoldName({ name }: { name?: string | null }) {
  return (
    <b>
      <bdi>{name}</bdi>
    </b>
  );
}
