// Two pupils may have one name, but a list that is pasted twice must not double a class by surprise.

import type { ClassInfo, ListedRow } from '../../generated/protocol';
import { t } from '../../language/messages';
import { groupsOf, sameness } from './adding';
import type { Ask } from './asking';

/** Each pupil of a class makes one row of that name doubtful. A name that is only twice in the list gets a note. */
export async function flagNamesakes(rows: ListedRow[], ask: Ask, own?: ClassInfo): Promise<ListedRow[]> {
  const { classes } = await ask('class.list', {});
  const likely = rows.filter(({ verdict }) => verdict === 'pupil' || verdict === 'doubtful');
  const flagged = new Map<ListedRow, ListedRow>();
  for (const group of groupsOf(likely, classes, own)) {
    const pupils = group.id ? (await ask('class.get', { class_id: group.id })).pupils : [];
    const unmatched = pupils.map((pupil) => sameness(pupil.real_name ?? ''));
    const firstLines = new Map<string, number>();
    for (const row of group.rows) {
      const name = sameness(row.name);
      const place = unmatched.indexOf(name);
      const pupil = pupils[place];
      const first = firstLines.get(name);
      firstLines.set(name, first ?? row.line);
      if (pupil) {
        unmatched[place] = '';
        const reason = pupil.archived
          ? t('An archived pupil of the class has this name. Tick it only if this is another pupil.')
          : t('The class already has a pupil of this name. Tick it only if this is another pupil.');
        flagged.set(row, { ...row, verdict: 'doubtful', reason });
      } else if (first && !row.reason) {
        const reason = t('Line {line} has this name too. Untick one if they are the same pupil.', {
          line: String(first),
        });
        flagged.set(row, { ...row, reason });
      }
    }
  }
  return rows.map((row) => flagged.get(row) ?? row);
}
