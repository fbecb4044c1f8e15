// The start of the table with a chooser over each column, and the reader's questions about it.

import type { ComponentChildren } from 'preact';
import { TickBox } from '../../forms/inputs';
import type { ListedColumn } from '../../generated/protocol';
import { t, tIn } from '../../language/messages';
import { Button } from '../../ui/button';
import { Section } from '../../ui/page';
import type { Choices, Preview } from './preview';

type Use = ListedColumn['use'];

const USES: [Use, string][] = [
  ['ignore', t('Ignore')],
  ['full_name', t('Full name')],
  ['given_name', t('Given name')],
  ['surname', t('Surname')],
  ['class', tIn('a school class', 'Class')],
  ['player_name', t('Player name')],
  ['password', t('Password')],
];

interface ColumnsProps {
  preview: Preview;
  choices: Choices;
  onChoose(change: Partial<Choices>): void;
}

function Question({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="aside warning stack">
      <p role="status">{text}</p>
      {children && <div class="list-answers">{children}</div>}
    </div>
  );
}

export function Columns({ preview, choices, onChoose }: ColumnsProps) {
  const { question, across, columns, first_line: firstLine, has_heading: hasHeading } = preview;
  const offered = USES.filter(([use]) => use !== (choices.purpose === 'players' ? 'class' : 'password'));
  // A choice shows at once, before the server has answered it.
  const useOf = ({ index, use }: ListedColumn): Use =>
    choices.columns ? (choices.columns.find((chosen) => chosen.index === index)?.use ?? 'ignore') : use;

  function chooseUses(changed?: number, to: Use = 'ignore'): void {
    const all = columns.map((column) => ({ index: column.index, use: column.index === changed ? to : useOf(column) }));
    onChoose({ columns: all.filter(({ use }) => use !== 'ignore') as Choices['columns'] });
  }
  const chooseAcross = (to: boolean) => onChoose({ across: to, columns: undefined, header_line: undefined });
  const chooseHeading = (is: boolean) => onChoose({ header_line: is ? firstLine : 0 });

  return (
    <Section title={t('Which column is which?')}>
      {question === 'across' && (
        <Question text={t('The list is a single line. Is it one person, or several?')}>
          <Button onClick={() => chooseAcross(false)}>{t('One person')}</Button>
          <Button onClick={() => chooseAcross(true)}>{t('Several people')}</Button>
        </Question>
      )}
      {question === 'heading' && (
        <Question text={t('Is the first row a heading, or somebody’s name?')}>
          <Button onClick={() => chooseHeading(true)}>{t('A heading')}</Button>
          <Button onClick={() => chooseHeading(false)}>{t('A name')}</Button>
        </Question>
      )}
      {question === 'columns' && (
        <Question text={preview.reason}>
          {!choices.columns && <small>{t('Say above each column what it holds.')}</small>}
          {!choices.columns && columns.some(({ use }) => use !== 'ignore') && (
            <Button onClick={() => chooseUses()}>{t('They are right as shown')}</Button>
          )}
        </Question>
      )}
      {columns.length > 0 && (
        <div class="list-table">
          <table aria-label={t('The first rows')}>
            <thead>
              <tr>
                {columns.map((column) => (
                  <th key={column.index} scope="col" class="menu">
                    <select
                      aria-label={t('Column {number}', { number: column.index + 1 })}
                      value={useOf(column)}
                      onChange={(event) => chooseUses(column.index, event.currentTarget.value as Use)}
                    >
                      {offered.map(([use, label]) => (
                        <option key={use} value={use}>
                          {label}
                        </option>
                      ))}
                    </select>
                    {hasHeading && <bdi>{column.heading || '–'}</bdi>}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {columns[0]?.cells.map((_, row) => (
                <tr key={row}>
                  {columns.map((column) => (
                    <td key={column.index} class={useOf(column) === 'ignore' ? 'ignored' : undefined}>
                      <bdi>{column.cells[row]}</bdi>
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {across !== null && (
        <TickBox
          label={t('The line names several people')}
          checked={choices.across ?? across}
          onChange={chooseAcross}
        />
      )}
      {across === null && question !== 'across' && question !== 'heading' && (
        <TickBox
          label={
            firstLine === 1
              ? t('The first row is a heading')
              : t('Line {line} is a heading', { line: String(firstLine) })
          }
          checked={choices.header_line == null ? hasHeading : choices.header_line > 0}
          onChange={chooseHeading}
        />
      )}
    </Section>
  );
}
