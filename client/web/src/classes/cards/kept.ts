// Cards that have just been made. The server stores only their hashes, so this tab keeps them until they are printed.
// net/session.ts drops them when the tab's user changes.

import { signal } from '@preact/signals';
import { recall, remember } from '../../browser/storage';
import { accountKey } from '../../net/session';

export interface Card {
  real_name: string;
  name: string;
  card: string;
}

/** Goes up with each change, so that whatever shows the cards is drawn again. */
const changes = signal(0);

/** What is stored is the key of the teacher's account, a space, and JSON. */
function stored(): Record<string, Card[]> {
  const start = `${accountKey.value} `;
  const text = changes.value >= 0 && recall('cards');
  return text && text.startsWith(start) ? JSON.parse(text.slice(start.length)) : {};
}

export const keptCards = (classId: string | number): Card[] => stored()[classId] ?? [];

export function setCards(classId: string | number, cards: Card[]): void {
  if (!accountKey.peek()) return;
  remember('cards', `${accountKey.peek()} ${JSON.stringify({ ...stored(), [classId]: cards })}`);
  changes.value += 1;
}

/** Adds to the class's cards. A pupil's new card takes the place of their last. */
export function keepCards(classId: string | number, pupils: Card[]): void {
  const names = new Set(pupils.map(({ name }) => name));
  const others = keptCards(classId).filter(({ name }) => !names.has(name));
  setCards(classId, [...others, ...pupils.map(({ real_name, name, card }) => ({ real_name, name, card }))]);
}
