// From pasted names or a file to the rows that are to be added.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Problem } from '../../forms/attempt';
import { TickBox } from '../../forms/inputs';
import type { ListedRow } from '../../generated/protocol';
import { t } from '../../language/messages';
import { Button } from '../../ui/button';
import { Section, whileWaiting } from '../../ui/page';
import { Columns } from './columns';
import { draft } from './draft';
import { type Choices, type Preview, type RowCheck, usePreview } from './preview';
import { Rows } from './rows';
import { Source } from './source';

interface ListFormProps {
  purpose: Choices['purpose'];
  title: string;
  /** What stands above the box for the names. */
  intro: ComponentChildren;
  check?: RowCheck;
  /** The options and the button for the ticked rows. While `busy`, the rows are those of an earlier text or choice. */
  children(ticked: ListedRow[], busy: boolean): ComponentChildren;
}

const firstLineOf = (text: string) => text.split('\n', 1)[0];

/** What a row's tick is remembered by. Unlike its line, it stays while other rows are edited. */
function keysOf(rows: ListedRow[]): Map<ListedRow, string> {
  const seen = new Map<string, number>();
  return new Map(
    rows.map((row) => {
      const place = seen.get(row.name) ?? 0;
      seen.set(row.name, place + 1);
      return [row, `${place} ${row.name}`];
    }),
  );
}

/** On a phone, the preview starts below the screen. */
const summaryOf = (preview: Preview | undefined, ticked: ListedRow[]): string =>
  preview?.question
    ? t('There is a question for you below.')
    : t('Names to add: {count}. Check them below.', { count: ticked.length });

export function ListForm({ purpose, title, intro, check, children }: ListFormProps) {
  const [page] = useState(location.pathname);
  const kept = draft.kept.peek();
  const earlier = kept?.page === page ? kept : undefined;
  const [text, setText] = useState(earlier?.text ?? '');
  const [choices, setChoices] = useState<Choices>(earlier?.choices ?? { purpose });
  const [ticks, setTicks] = useState(() => new Map(earlier?.ticks));
  useLayoutEffect(() => {
    if (text || earlier) draft.keep(text ? { page, text, choices, ticks: [...ticks] } : null);
  }, [text, choices, ticks]);
  const { preview, problem, busy } = usePreview(text, choices, check);
  const rows = preview?.rows ?? [];
  const keys = useMemo(() => keysOf(rows), [preview]);

  function edit(edited: string): void {
    // With another first line it is another list, and a single line may have become a table.
    if (firstLineOf(edited) !== firstLineOf(text) || preview?.across != null) setChoices({ purpose });
    if (!edited.trim()) setTicks(new Map());
    setText(edited);
  }

  const choose = (change: Partial<Choices>) => setChoices({ ...choices, ...change });
  const isTicked = (row: ListedRow) =>
    row.verdict !== 'unusable' && (ticks.get(keys.get(row)) ?? row.verdict === 'pupil');
  const tick = (some: ListedRow[], ticked: boolean) =>
    setTicks(new Map([...ticks, ...some.map((row) => [keys.get(row), ticked] as const)]));

  const toCheck = rows.filter(({ reason }) => reason);
  const doubtful = toCheck.filter(({ verdict }) => verdict === 'doubtful');
  const areAllTicked = doubtful.every(isTicked);
  return (
    <>
      <Section title={title} busy={busy}>
        {intro}
        <Source text={text} onChange={edit} />
        <Problem text={problem} />
        {(busy || preview) && (
          <p role="status">
            <b>{busy ? whileWaiting(t('Reading the list…')) : summaryOf(preview, rows.filter(isTicked))}</b>
          </p>
        )}
      </Section>
      {preview && <Columns preview={preview} choices={choices} onChoose={choose} />}
      {toCheck.length > 0 && (
        <Section title={t('Please check these')}>
          <p>{t('Only ticked rows are added. To correct a row, edit it in the box above.')}</p>
          {preview?.has_doubtful_passwords && (
            <TickBox
              label={t('Keep doubtful passwords')}
              checked={Boolean(choices.keep_passwords)}
              onChange={(keep) => choose({ keep_passwords: keep })}
            >
              {t('Otherwise a new one replaces each password that is shared, or that reads as a note.')}
            </TickBox>
          )}
          {doubtful.length > 2 && (
            <Button onClick={() => tick(doubtful, !areAllTicked)}>
              {areAllTicked ? t('Untick the doubtful rows') : t('Tick all doubtful rows')}
            </Button>
          )}
          <Rows rows={toCheck} isTicked={isTicked} onTick={tick} />
        </Section>
      )}
      {preview && !preview.question && (
        <Section title={t('Ready to add')}>
          {rows.some(isTicked) ? (
            children(rows.filter(isTicked), busy)
          ) : (
            <p>{t('Nobody is ticked, so there is nobody to add.')}</p>
          )}
          {toCheck.length < rows.length && (
            <Rows rows={rows.filter(({ reason }) => !reason)} isTicked={isTicked} onTick={tick} />
          )}
        </Section>
      )}
    </>
  );
}
