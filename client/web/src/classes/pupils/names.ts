import type { ClassMember } from '../../generated/protocol';
import { alphabetically } from '../../ui/format';

type Named = Pick<ClassMember, 'name' | 'real_name'>;

/** What the teacher calls a pupil. */
export const knownAs = ({ name, real_name }: Named): string => real_name || name;

export const byName = (one: Named, another: Named): number =>
  alphabetically(knownAs(one), knownAs(another)) || alphabetically(one.name, another.name);

export const namesOf = (pupils: Named[]): string[] => pupils.map(({ name }) => name);
