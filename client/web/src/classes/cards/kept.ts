// Cards that have just been made. The server stores only their hashes, so this tab keeps them until they are printed.

import type { PupilCard } from '../../generated/protocol';
import { tabValue } from '../tab-value';

/** No real name is stored. The cards page takes it from the class. */
export type Card = Pick<PupilCard, 'name' | 'card' | 'made_at'>;

const { kept, keep } = tabValue<Record<string, Card[]>>('cards');

export const keptCards = (classId: string): Card[] => kept.value?.[classId] ?? [];

export const setCards = (classId: string, cards: Card[]): void => keep({ ...kept.peek(), [classId]: cards });

/** Adds to the class's cards. A pupil's new card takes the place of their last. */
export function keepCards(classId: string, pupils: Card[]): void {
  const names = new Set(pupils.map(({ name }) => name));
  const others = keptCards(classId).filter(({ name }) => !names.has(name));
  setCards(classId, [...others, ...pupils.map(({ name, card, made_at }) => ({ name, card, made_at }))]);
}
