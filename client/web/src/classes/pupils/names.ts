import type { ClassMember } from '../../generated/protocol';

type Named = Pick<ClassMember, 'name' | 'real_name'>;

/** What the teacher calls a pupil. */
export const knownAs = ({ name, real_name }: Named): string => real_name || name;

const collator = new Intl.Collator(undefined, { numeric: true });

export const byName = (one: Named, another: Named): number =>
  collator.compare(knownAs(one), knownAs(another)) || collator.compare(one.name, another.name);

export const namesOf = (pupils: Named[]): string[] => pupils.map(({ name }) => name);
