import type { Entrant, Tournament } from '../generated/protocol';
import { t } from '../language/messages';
import { shownName } from '../language/stand-ins';
import { Icon } from '../ui/icon';
import { meritOf } from './formats';

const LINES_ON_A_STEP = 6;

/** There is none if nobody scored. */
export const hasPodium = ({ state, standings }: Tournament): boolean =>
  state === 'over' && standings.some(({ score }) => score > 0);

function Step({ sharing, tournament }: { sharing: Entrant[]; tournament: Tournament }) {
  const { standings, players } = tournament;
  const [first] = sharing;
  if (!first) return null;
  const { rank, score, buchholz } = first;
  const named = sharing.length > LINES_ON_A_STEP ? sharing.slice(0, LINES_ON_A_STEP - 1) : sharing;
  // A tie may run on past the lines that the server sends.
  const uncounted = players > standings.length && standings.at(-1)?.rank === rank;
  const tieWasBroken =
    tournament.format === 'swiss' && standings.some((line) => line.score === score && line.rank !== rank);
  return (
    <li data-rank={rank} data-shared={sharing.length > 1}>
      {rank === 1 && <Icon name="trophy" filled />}
      <span class="on-step">
        {named.map(({ number, name }) => (
          <bdi key={number}>{shownName(name)}</bdi>
        ))}
        {named !== sharing && (
          <span>
            {uncounted ? t('and many more') : t('and {count} more', { count: sharing.length - named.length })}
          </span>
        )}
      </span>
      <span class="block">
        <b>{t('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { rank })}</b>{' '}
        {!tournament.bracket && <span>{meritOf(tournament, first)}</span>}{' '}
        {tieWasBroken && <small>{t('tie-break {points}', { points: buchholz ?? 0 })}</small>}
      </span>
    </li>
  );
}

/** Players who are level share a step, and the steps that they push down stay away: 1st, 1st, 3rd. */
export function Podium({ tournament }: { tournament: Tournament }) {
  return (
    <ol class="podium" aria-label={t('Podium')}>
      {[1, 2, 3].map((rank) => (
        <Step key={rank} sharing={tournament.standings.filter((line) => line.rank === rank)} tournament={tournament} />
      ))}
    </ol>
  );
}
