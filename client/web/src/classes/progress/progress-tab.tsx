import type { ComponentChildren } from 'preact';
import { readdress, withQuery } from '../../browser/address';
import { Problem } from '../../forms/attempt';
import { Field } from '../../forms/form';
import { Menu } from '../../forms/inputs';
import { variants } from '../../games/variants';
import type { PupilProgress } from '../../generated/protocol';
import { t, tIn } from '../../language/messages';
import { useReply } from '../../net/reply';
import { BoldName, PlayerLink } from '../../profile/player';
import { Button } from '../../ui/button';
import { saveFile } from '../../ui/download';
import { day } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { Section, whileWaiting } from '../../ui/page';
import { classPath } from '../paths';
import { byName, knownAs } from '../pupils/names';
import type { Watched } from '../watch';
import { progressFile } from './csv';
import { isBackwards, momentsOf, SPANS, type Span, spanIn } from './span';

interface Column {
  key: string;
  title: string;
  /** What it sorts by. A pupil who has none sorts below all others. */
  value(pupil: PupilProgress, game: string): number | undefined;
  show?(pupil: PupilProgress): ComponentChildren;
}

const COLUMNS: Column[] = [
  { key: 'games', title: t('Games'), value: ({ games }) => games },
  { key: 'wins', title: t('Wins'), value: ({ wins }) => wins },
  { key: 'rating', title: t('Rating'), value: ({ ratings }, game) => ratings[game] },
  { key: 'ladder', title: t('Ladder'), value: ({ ladders }, game) => ladders[game] },
  {
    key: 'tactics',
    title: t('Tactics'),
    value: ({ tactics_solved }) => tactics_solved,
    show: ({ tactics_solved, tactics_tried }) =>
      tactics_tried > 0 ? t('{progress} of {target}', { progress: tactics_solved, target: tactics_tried }) : '–',
  },
  {
    key: 'seen',
    title: t('Last seen'),
    value: ({ last_seen }) => (last_seen ? Date.parse(last_seen) : undefined),
    show: ({ last_seen }) => (last_seen ? day(last_seen) : t('Never')),
  },
];

const gamesOffered = () => variants().filter(({ rated, ladder }) => rated || ladder);

/** The game in which most pupils have a rating or a step of the ladder. */
function usualGame(pupils: PupilProgress[]): string {
  const players = (game: string) => pupils.filter(({ ratings, ladders }) => ratings[game] || ladders[game]).length;
  return gamesOffered().sort((one, another) => players(another.name) - players(one.name))[0]?.name ?? '';
}

type Change = (parts: Record<string, string | null>) => void;

function Table({
  pupils,
  game,
  query,
  change,
}: {
  pupils: PupilProgress[];
  game: string;
  query: URLSearchParams;
  change: Change;
}) {
  const sorting = COLUMNS.find(({ key }) => key === query.get('sort'));
  const isReversed = query.has('reversed');
  const worth = (pupil: PupilProgress) => sorting?.value(pupil, game) ?? -1;
  const direction = isReversed ? -1 : 1;
  const sorted = [...pupils].sort((one, another) =>
    sorting ? direction * (worth(another) - worth(one)) || byName(one, another) : direction * byName(one, another),
  );

  /** Names start from A, and figures from the highest. */
  function heading(title: string, column?: Column) {
    const isSorting = column === sorting;
    const ascends = Boolean(column) === isReversed;
    const sort = () => change({ sort: column?.key ?? null, reversed: isSorting && !isReversed ? 'yes' : null });
    return (
      <th key={column?.key} scope="col" aria-sort={isSorting ? (ascends ? 'ascending' : 'descending') : undefined}>
        <button type="button" onClick={sort}>
          {title}
          <Icon name="forward" />
        </button>
      </th>
    );
  }

  return (
    <div class="progress-table">
      <table aria-label={t('Progress')}>
        <thead>
          <tr>
            {heading(t('Pupil'))}
            {COLUMNS.map((column) => heading(column.title, column))}
          </tr>
        </thead>
        <tbody>
          {sorted.map((pupil) => (
            <tr key={pupil.name}>
              <th scope="row">
                <BoldName name={knownAs(pupil)} />
                <small>
                  <PlayerLink name={pupil.name} />
                </small>
              </th>
              {COLUMNS.map(({ key, value, show }) => (
                <td key={key}>{show?.(pupil) ?? value(pupil, game) ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Days({ span, change }: { span: Span; change: Change }) {
  const field = (name: 'from' | 'to', label: string, value: string) => (
    <Field
      name={name}
      label={label}
      type="date"
      required={false}
      value={value}
      onInput={(event) => change({ [name]: event.currentTarget.value })}
    />
  );
  return (
    <>
      {field('from', t('First day'), span.first)}
      {field('to', t('Last day'), span.last)}
    </>
  );
}

export function ProgressTab({ class: info, query }: Watched & { query: URLSearchParams }) {
  const span = spanIn(query);
  const { reply, refusal, busy } = useReply('class.progress', { class_id: info.id, ...momentsOf(span) });
  const problem = isBackwards(span) ? t('The last day is before the first.') : refusal?.message;
  const pupils = reply?.pupils ?? [];
  const game = gamesOffered().find(({ name }) => name === query.get('game'))?.name ?? usualGame(pupils);
  const change: Change = (parts) =>
    readdress(withQuery(classPath(info.id, 'progress'), { ...Object.fromEntries(query), ...parts }));
  const choose = (name: Span['name']) =>
    change({ span: name, from: name === 'dates' ? span.first : null, to: name === 'dates' ? span.last : null });
  const download = pupils.length > 0 && (
    <Button
      icon="save"
      busy={busy}
      onClick={() => busy || saveFile(progressFile([...pupils].sort(byName)), `${info.name}.csv`)}
    >
      {t('Download (CSV)')}
    </Button>
  );

  return (
    <Section title={t('Progress')} aside={download} busy={busy}>
      <div class="progress-choices">
        <Menu legend={tIn('a span of days', 'Time')} options={SPANS} chosen={span.name} onChoose={choose} />
        <Menu
          legend={t('Rating and ladder')}
          options={gamesOffered().map(({ name, title }) => [name, title] as const)}
          chosen={game}
          onChoose={(chosen) => change({ game: chosen })}
        />
        {span.name === 'dates' && <Days span={span} change={change} />}
      </div>
      <Problem text={problem} />
      {pupils.length > 0 ? (
        <Table pupils={pupils} game={game} query={query} change={change} />
      ) : (
        !problem && (
          <p class="quiet">{reply ? t('Add pupils, and their progress shows here.') : whileWaiting(t('Fetching…'))}</p>
        )
      )}
      <small>
        {t(
          'Games and wins include those against the computer. Tactics counts those solved at the first try. The rating and the ladder’s steps are today’s, whatever time you choose.',
        )}
      </small>
    </Section>
  );
}
