// The tactics that come with the game, whose format assets/README.md describes. Each game's are fetched when needed.

import type { Cell } from '../generated/protocol';
import { t } from '../language/messages';
import { Refusal } from '../net/refusal';
import { asLocalWork } from '../net/routing';
import type { Task } from './solving';
import type { TacticId } from './tries';

export interface Tactic extends TacticId, Task {
  rating: number;
}

const FILES = new Map<string, () => Promise<{ default: string[] }>>([
  ['super', () => import('assets/tactics/super.json')],
  ['ultimate', () => import('assets/tactics/ultimate.json')],
  ['gomoku', () => import('assets/tactics/gomoku.json')],
  ['drop', () => import('assets/tactics/drop.json')],
]);

export const TACTIC_GAMES = [...FILES.keys()];

export const hasTactics = (variant: string): boolean => FILES.has(variant);

const lineAt = (pair: string, at: number) => pair.toLowerCase().charCodeAt(at) - 'a'.charCodeAt(0);

/** Browsers remember a failed import, so only a reload helps. */
function didNotArrive(): never {
  throw new Refusal('unavailable', t('The tactics did not arrive. Check your connection, then reload this page.'));
}

/** Empty for a game that has none. */
export async function tacticsOf(variant: string): Promise<Tactic[]> {
  const file = FILES.get(variant);
  const lines = file ? (await asLocalWork(file()).catch(didNotArrive)).default : [];
  return lines.map((line, index) => {
    const [rating, length, , letters = ''] = line.split(' ');
    const moves = (letters.match(/../g) ?? []).map((pair): Cell => [lineAt(pair, 0), lineAt(pair, 1)]);
    return { variant, number: index + 1, rating: Number(rating), length: Number(length), moves };
  });
}

export const tacticPath = ({ variant, number }: TacticId): string => `tactics/${variant}/${number}`;
