// Choosing one of the games of a file.

import { useMemo } from 'preact/hooks';
import { Field } from '../forms/form';
import { t, tIn } from '../language/messages';
import { Button } from '../ui/button';
import { fieldOf, type GameList } from './game-list';

const ROWS = 10;
const LONGEST_NAME = 60;
const LONGEST_CAUSE = 160;

/** A list, and where in it the player is. */
export interface Browsing {
  list: GameList;
  search: string;
  page: number;
  /** The number of the game that was opened last. */
  opened?: number;
}

const cut = (text: unknown, longest: number): string =>
  typeof text === 'string' ? text.slice(0, longest) + (text.length > longest ? '…' : '') : '';

const REASONS = new Map([
  ['line', tIn('why a game ended', 'line')],
  ['full', tIn('why a game ended', 'full board')],
  ['count', tIn('why a game ended', 'most boards')],
  ['resign', tIn('why a game ended', 'resigned')],
  ['timeout', tIn('why a game ended', 'out of time')],
  ['abandoned', tIn('why a game ended', 'abandoned')],
  ['agreed', tIn('why a game ended', 'agreed')],
  ['aborted', tIn('why a game ended', 'aborted')],
]);

function summaryOf(game: unknown, index: number) {
  const nameAt = (side: string) => {
    const player = fieldOf(fieldOf(game, 'players'), side);
    return cut(fieldOf(player, 'nickname') ?? fieldOf(player, 'name'), LONGEST_NAME) || side.toUpperCase();
  };
  // A player's own download has these beside the moves.
  const result = fieldOf(game, 'result') ?? game;
  const winner = fieldOf(result, 'winner');
  const reason = cut(fieldOf(result, 'reason'), LONGEST_NAME);
  const undecided = reason === 'aborted' ? t('No result') : tIn('result', 'Draw');
  const ending = winner === 'x' || winner === 'o' ? t('{name} won', { name: nameAt(winner) }) : undecided;
  const round = fieldOf(fieldOf(game, 'tournament'), 'round');
  const moves = fieldOf(game, 'moves');
  const facts = [
    reason && `${ending} (${REASONS.get(reason) ?? reason})`,
    Array.isArray(moves) && t('{count, plural, one {# move} other {# moves}}', { count: moves.length }),
    typeof round === 'number' && round > 0 && t('round {number}', { number: round }),
  ];
  const cause = cut(fieldOf(game, 'cause'), LONGEST_CAUSE);
  return { game, number: index + 1, x: nameAt('x'), o: nameAt('o'), facts: facts.filter(Boolean).join(', '), cause };
}

/** A number finds the game that has it, and any other text the games that show all its words. */
function matching(rows: ReturnType<typeof summaryOf>[], search: string) {
  const numbered = /^\d+$/.test(search.trim()) && rows[Number(search) - 1];
  if (numbered) return [numbered];
  const words = search.toLowerCase().split(/\s+/);
  return rows.filter(({ x, o, facts, cause }) => {
    const text = `${x} ${o} ${facts} ${cause}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}

interface Props {
  browsing: Browsing;
  change(part: Partial<Browsing>): void;
  onChoose(game: unknown, number: number): void;
}

export function GameChooser({ browsing: { list, search, page, opened }, change, onChoose }: Props) {
  const rows = useMemo(() => list.games.map(summaryOf), [list]);
  const found = useMemo(() => matching(rows, search), [rows, search]);
  const first = page * ROWS;
  const shown = found.slice(first, first + ROWS);
  const turn = (label: string, step: number, exists: boolean) => (
    <Button look="dimmable" data-repeats busy={!exists} onClick={() => exists && change({ page: page + step })}>
      {label}
    </Button>
  );
  return (
    <div class="stack game-chooser">
      <Field
        label={t('Find a name or number')}
        name="search"
        required={false}
        value={search}
        onInput={(event) => change({ search: event.currentTarget.value, page: 0 })}
      />
      <p class="quiet" role="status">
        {shown.length === 0
          ? t('No game fits that.')
          : t('{first} to {last} of {count, plural, one {# game} other {# games}}.', {
              first: first + 1,
              last: first + shown.length,
              count: found.length,
            })}
        {list.isCutOff && ` ${t('The last line is cut off, and was left out.')}`}
      </p>
      {found.length > ROWS && (
        <div class="pager">
          {turn(t('Previous'), -1, page > 0)}
          {turn(t('Next'), 1, first + ROWS < found.length)}
        </div>
      )}
      <ul class="rows" aria-label={t('Games')}>
        {shown.map(({ game, number, x, o, facts, cause }) => (
          <li key={number}>
            <button type="button" class="row" aria-current={number === opened} onClick={() => onChoose(game, number)}>
              <span class="row-text">
                <b>
                  {number}. <bdi>{x}</bdi> – <bdi>{o}</bdi>
                </b>
                <small>{facts}</small>
                {cause && (
                  <small>
                    <bdi>{cause}</bdi>
                  </small>
                )}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
