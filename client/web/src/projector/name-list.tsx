// Names for the projector: as many as can be read from the back of a room.

import type { ComponentChildren } from 'preact';
import type { Entrant, Tournament } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { shownName } from '../language/stand-ins';
import { isLadder } from '../tournaments/formats';
import { Rank, Strength } from '../tournaments/standings';
import { Icon } from '../ui/icon';

/** A large class fits. Those further down see their rank on their own screens. */
const MOST_LINES = 36;
const LINES_OF_A_CROWD = 29;
const MOST_IN_ONE_COLUMN = 12;
const FEWEST_ROWS = 8;
const STREAK_FOR_BONUS = 2;

/** So that a teacher sees who holds things up. */
const ABSENT: Partial<Record<Entrant['status'], string>> = {
  away: tIn('a player who is not here', 'away'),
  idle: tIn('a player who is not here', 'away'),
  withdrawn: tIn('a player who has withdrawn', 'left'),
};

/** What only a screen reader says. */
const spoken = (inside: ComponentChildren) => <span class="sr-only">{inside}</span>;

interface NameListProps {
  tournament: Tournament;
  removal(line: Entrant): ComponentChildren;
}

/** The names of those who have joined, and once it has begun, their ranks and points. */
export function NameList({ tournament, removal }: NameListProps) {
  const { standings, players, started_at, format, state } = tournament;
  const ladder = isLadder(tournament);
  const lines = standings.slice(0, players > MOST_LINES ? LINES_OF_A_CROWD : MOST_LINES);
  const others = players - lines.length;
  const count = lines.length + Math.sign(others);
  const columns = count > MOST_IN_ONE_COLUMN ? 2 : 1;
  const rows = Math.max(Math.ceil(count / columns), FEWEST_ROWS);
  return (
    <ol
      class="name-list"
      aria-label={started_at ? t('Standings') : t('Players')}
      style={{ '--rows': rows, '--columns': columns }}
    >
      {lines.map((line) => (
        <li key={line.number}>
          {started_at && <Rank {...line} />} <bdi>{shownName(line.name)}</bdi>{' '}
          {line.owner && columns === 1 && <small class="owner">{t('by {owner}', { owner: line.owner })}</small>}
          {ABSENT[line.status] && <small>{ABSENT[line.status]}</small>}
          {format === 'arena' && !ladder && state !== 'over' && line.streak >= STREAK_FOR_BONUS && (
            <span class="streak" role="img" aria-label={t('On a winning streak')}>
              <Icon name="star" filled />
            </span>
          )}
          {started_at && (
            <b>
              {ladder
                ? rich('{strength}<spoken> strength</spoken>', { strength: <Strength {...line} />, spoken })
                : rich('{count, plural, one {#<spoken> point</spoken>} other {#<spoken> points</spoken>}}', {
                    count: line.score,
                    spoken,
                  })}
            </b>
          )}
          {started_at && line.buchholz !== null && (
            <small>{rich('<spoken>tie-break </spoken>({points})', { spoken, points: line.buchholz })}</small>
          )}
          {removal(line)}
        </li>
      ))}
      {others > 0 && (
        <li class="others">
          {t('and {count, plural, one {# more player} other {# more players}}', { count: others })}
        </li>
      )}
    </ol>
  );
}
