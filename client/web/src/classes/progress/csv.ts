// The progress table as a file. It is written here, since real names travel only over a teacher's own connection.
// Its cells follow the rules of server/net/http/csv.cpp.

import { variantName } from '../../games/variants';
import type { PupilProgress } from '../../generated/protocol';
import { t, tIn } from '../../language/messages';

const STARTS_LIKE_FORMULA = /^[' ]*[-=+@\t\r\n＝＋－＠]/;
/** A spreadsheet may split at another separator than ours. */
const NEEDS_QUOTES = /[",;\t\r\n]/;

function cell(value: string | number | null | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = STARTS_LIKE_FORMULA.test(value) ? `'${value}` : value;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

const COLUMNS: [field: Exclude<keyof PupilProgress, 'ratings' | 'ladders'>, heading: string][] = [
  ['real_name', t('Real name')],
  ['name', t('Player name')],
  ['games', t('Games')],
  ['wins', t('Wins')],
  ['draws', tIn('drawn games', 'Draws')],
  ['losses', t('Losses')],
  ['tactics_tried', t('Tactics tried')],
  ['tactics_solved', t('Tactics solved')],
];

/** Each game in which any pupil has a rating, or a step of the ladder, gets a column for it. */
export function progressFile(pupils: PupilProgress[]): Blob {
  const gamesIn = (field: 'ratings' | 'ladders') =>
    [...new Set(pupils.flatMap((each) => Object.keys(each[field])))].sort();
  const [rated, climbed] = [gamesIn('ratings'), gamesIn('ladders')];
  const header = [
    ...COLUMNS.map(([, heading]) => heading),
    t('Last seen'),
    ...rated.map((game) => `${t('Rating')} · ${variantName(game)}`),
    ...climbed.map((game) => `${t('Ladder')} · ${variantName(game)}`),
  ];
  const rows = pupils.map((pupil) => [
    ...COLUMNS.map(([field]) => pupil[field]),
    pupil.last_seen?.slice(0, 10),
    ...rated.map((game) => pupil.ratings[game]),
    ...climbed.map((game) => pupil.ladders[game]),
  ]);
  const lines = [header, ...rows].map((row) => `${row.map(cell).join()}\r\n`);
  // Excel recognises UTF-8 by the byte-order mark.
  return new Blob(['\ufeff', ...lines], { type: 'text/csv' });
}
