import { TaskButton } from '../../forms/attempt';
import { Menu, range } from '../../forms/inputs';
import { askFirst } from '../../forms/question';
import type { ClassTournamentsShown, SeasonLine } from '../../generated/protocol';
import { t } from '../../language/messages';
import { requestAsUser, user } from '../../net/session';
import { Rank } from '../../tournaments/standings';
import { figure } from '../../ui/format';
import { Section } from '../../ui/page';

async function startNewSeason(class_id: string): Promise<void> {
  const text = t('Everyone starts again from 0 points. You can still look at this season’s table.');
  if (await askFirst({ title: t('Start a new season?'), text, yes: t('Start it'), no: t('Not yet') })) {
    await requestAsUser('class.new_season', { class_id });
  }
}

function Table({ lines }: { lines: SeasonLine[] }) {
  return (
    <table class="standings season" aria-label={t('The season’s table')}>
      <thead>
        <tr>
          <th scope="col">{t('Rank')}</th>
          <th scope="col">{t('Player')}</th>
          <th scope="col">{t('Points')}</th>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ rank, name, played, won, points }) => (
          <tr key={name} aria-current={name === user.value?.name}>
            <td>
              <Rank rank={rank} score={points} />
            </td>
            <th scope="row">
              <bdi>{name}</bdi> {name === user.value?.name && <span class="tag">{t('You')}</span>}
              <small>{t('{played} played · {won} won', { played, won })}</small>
            </th>
            <td class="total">{figure(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface SeasonProps {
  classId: string;
  shown: ClassTournamentsShown;
  mayOrganise: boolean;
  /** Null stands for the present season. */
  onChoose(season: number | null): void;
}

/** It shows no real names, as it is often on a projector. */
export function Season({ classId, shown, mayOrganise, onChoose }: SeasonProps) {
  const { season, seasons, table } = shown;
  const nameOf = (number: number) => (number === seasons ? t('This season') : t('Season {number}', { number }));
  return (
    <Section
      title={nameOf(season)}
      aside={
        shown.counted > 0 && (
          <small>{t('{count, plural, one {# tournament} other {# tournaments}}', { count: shown.counted })}</small>
        )
      }
    >
      <p>{t('In each tournament you get 1 point for playing, and 1 more for every player you finish ahead of.')}</p>
      {table.length > 0 ? (
        <Table lines={table} />
      ) : (
        <p class="quiet">{t('The table fills when a tournament has finished.')}</p>
      )}
      {seasons > 1 && (
        <Menu
          legend={t('Season')}
          chosen={String(season)}
          options={range(1, seasons)
            .reverse()
            .map((number) => [String(number), nameOf(number)] as const)}
          onChoose={(chosen) => onChoose(Number(chosen) === seasons ? null : Number(chosen))}
        />
      )}
      {mayOrganise && season === seasons && shown.counted > 0 && (
        <TaskButton icon="flag" task={() => startNewSeason(classId)}>
          {t('Start a new season')}
        </TaskButton>
      )}
    </Section>
  );
}
