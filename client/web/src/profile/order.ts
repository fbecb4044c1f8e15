import { alphabetically } from '../ui/format';

/** The server's order takes no account of the player's language. */
export const inOrderOfNames = <T extends { name: string }>(all: T[]): T[] =>
  [...all].sort((one, another) => alphabetically(one.name, another.name));
