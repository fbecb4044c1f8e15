// Adding a list's pupils to their classes, and keeping their cards.

import type { ClassInfo, ListedRow, NewPupil } from '../../generated/protocol';
import { language, phrased, t } from '../../language/messages';
import type { Fields } from '../../net/connection';
import { Refusal, refusalOf } from '../../net/refusal';
import { keepCards } from '../cards/kept';
import type { Ask } from './asking';
import { type Chunk, chunksOf } from './pieces';
import { storedJob } from './stored-job';

const PUPILS_OF_A_REQUEST = 200;

/** The class that some rows go to. It has no id until it exists. */
export interface Target {
  name: string;
  id?: string;
}

export interface Adding {
  /** The id of the class on whose page it began, or nothing. */
  from: string;
  made: number;
  total: number;
  classes: (Target & { made: number })[];
  /** `place` is that of the class. With its `key`, a chunk that is sent again makes nobody twice. */
  chunks: { place: number; key: string; pupils: Chunk<NewPupil> }[];
}

/** Equal for names that differ only in case or spacing. */
export const sameness = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

function taughtClass(classes: ClassInfo[], name: string): ClassInfo | undefined {
  const taught = classes.filter(({ teaching, archived }) => teaching && !archived);
  return taught.find((each) => each.name === name) ?? taught.find((each) => sameness(each.name) === sameness(name));
}

/** The rows by their classes. Those that name none go to `own`. */
export function groupsOf(rows: ListedRow[], classes: ClassInfo[], own?: ClassInfo) {
  const groups = new Map<string, Target & { rows: ListedRow[] }>();
  for (const row of rows) {
    const name = row.class || own?.name || '';
    const key = sameness(name);
    if (!groups.has(key)) {
      const existing = own && key === sameness(own.name) ? own : taughtClass(classes, name);
      groups.set(key, { name: existing?.name ?? name, id: existing?.id, rows: [] });
    }
    groups.get(key)?.rows.push(row);
  }
  return [...groups.values()];
}

/** The reply to an earlier class.create may have been lost. */
async function classNamed(name: string, ask: Ask): Promise<string> {
  const { classes } = await ask('class.list', {});
  return taughtClass(classes, name)?.id ?? (await ask('class.create', { name })).class_id;
}

/** The server's refusal counts a pupil's place in one request, which is not their line in the teacher's list. */
async function namingPupil(refusal: Refusal, fields: Fields<'class.add'>, ask: Ask): Promise<Refusal> {
  if (refusal.code !== 'bad_name' && refusal.code !== 'name_taken') return refusal;
  const [fault] = (await ask('class.add', { ...fields, dry_run: true })).faults;
  const name = fault && fields.pupils[fault.index]?.real_name;
  if (!name) return refusal;
  return new Refusal(refusal.code, `${t('{name} cannot be added.', { name })} ${phrased(fault.message, fault.phrase)}`);
}

export const adding = storedJob<Adding>('new-pupils', async (job, ask, save) => {
  const [chunk, ...chunks] = job.chunks;
  const target = chunk && job.classes[chunk.place];
  if (!chunk || !target) return save({ ...job, chunks });
  const withTarget = (changed: typeof target) => job.classes.map((each) => (each === target ? changed : each));
  if (!target.id) return save({ ...job, classes: withTarget({ ...target, id: await classNamed(target.name, ask) }) });

  const { pupils, key } = chunk;
  const fields = { class_id: target.id, pupils, key, language };
  try {
    keepCards(target.id, (await ask('class.add', fields)).pupils);
  } catch (caught) {
    const refusal = refusalOf(caught);
    // They were added earlier, and the teacher has dealt with them since.
    if (refusal.code !== 'duplicate') throw await namingPupil(refusal, fields, ask);
  }
  const classes = withTarget({ ...target, made: target.made + pupils.length });
  save({ ...job, chunks, classes, made: job.made + pupils.length });
});

const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function startAdding(from: string, groups: ReturnType<typeof groupsOf>, withGivenNames: boolean): void {
  const pupilOf = ({ name, player_name, given_name }: ListedRow): NewPupil => ({
    real_name: name,
    name: player_name || undefined,
    given_name: (withGivenNames && !player_name && given_name) || undefined,
  });
  adding.start({
    from,
    made: 0,
    total: groups.reduce((sum, { rows }) => sum + rows.length, 0),
    classes: groups.map(({ name, id }) => ({ name, id, made: 0 })),
    chunks: groups.flatMap(({ rows }, place) =>
      chunksOf(rows.map(pupilOf), PUPILS_OF_A_REQUEST).map((pupils) => ({ place, key: newKey(), pupils })),
    ),
  });
}
