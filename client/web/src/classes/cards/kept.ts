// Cards that have just been made. The server stores only their hashes, so this tab keeps them until they are printed.
// net/session.ts drops them when the tab's user changes.

import { signal } from '@preact/signals';
import { recall, remember } from '../../browser/storage';
import type { PupilCard } from '../../generated/protocol';
import { accountKey } from '../../net/session';

/** No real name is stored. The cards page takes it from the class. */
export type Card = Pick<PupilCard, 'name' | 'card'>;

/** Goes up with each change, so that whatever shows the cards is drawn again. */
const changes = signal(0);

/** What is stored is the key of the teacher's account, a space, and JSON. */
function stored(): Record<string, Card[]> {
  const start = `${accountKey.value} `;
  const text = changes.value >= 0 ? recall('cards') : null;
  return text?.startsWith(start) ? JSON.parse(text.slice(start.length)) : {};
}

export const keptCards = (classId: string): Card[] => stored()[classId] ?? [];

export function setCards(classId: string, cards: Card[]): void {
  if (!accountKey.peek()) return;
  remember('cards', `${accountKey.peek()} ${JSON.stringify({ ...stored(), [classId]: cards })}`);
  changes.value += 1;
}

/** Adds to the class's cards. A pupil's new card takes the place of their last. */
export function keepCards(classId: string, pupils: Card[]): void {
  const names = new Set(pupils.map(({ name }) => name));
  const others = keptCards(classId).filter(({ name }) => !names.has(name));
  setCards(classId, [...others, ...pupils.map(({ name, card }) => ({ name, card }))]);
}
