// What players are told about each game. All of it comes from the server's list.

import type { BoardShape, ListedVariant, Phrase } from '../generated/protocol';
import { phrased } from '../language/messages';
import { catalogue } from '../net/catalogue';

/** In the order in which to offer them. The first is the default. */
export const variants = (): ListedVariant[] => catalogue.value?.variants ?? [];

export const ratedVariants = (): string[] => variants().flatMap(({ name, rated }) => (rated ? [name] : []));

export const puzzleVariant = (): string => variants().find(({ board }) => board.kind === 'missile')?.name ?? '';

/** A grid that has the board of a listed game is that game. */
function customGrid(name: string): ListedVariant | undefined {
  const grids = catalogue.value?.custom_grids;
  const parts = /^grid-(\d\d?)x(\d\d?)-(\d\d?)(?:-(\d\d?))?$/.exec(name);
  if (!grids || !parts) return undefined;
  const [rows, cols, line, marks] = parts.slice(1).map((part) => Number(part ?? 1)) as [number, number, number, number];
  const plain = { gravity: false, drawn_counts_for_both: false, count_decides: false };
  const board: BoardShape = { kind: 'grid', rows, cols, line, marks, first_marks: marks, ...plain };
  const fields = Object.keys(board) as (keyof BoardShape)[];
  const listed = variants().find((each) => fields.every((field) => each.board[field] === board[field]));
  const fill = (english: string, phrase?: Phrase) =>
    phrased(
      english.replace(/\{(\w+)\}/g, (_, field: keyof BoardShape) => String(board[field])),
      { ...phrase, arguments: { rows, cols, line, marks } },
    );
  const wording = marks > 1 ? grids.several_marks : grids.one_mark;
  const [title, rules] = [fill(wording.title, wording.title_phrase), fill(wording.rules, wording.rules_phrase)];
  const words = { name, title, rules, fairness: grids.fairness[name] ?? null };
  return listed ?? { ...words, board, seats: 2, custom: true, rated: false, ladder: false, time: null, preset: null };
}

/** Undefined if this server has no such game. */
export const findVariant = (name: string): ListedVariant | undefined =>
  variants().find((listed) => listed.name === name) ?? customGrid(name);

export const isForTwo = (name: string): boolean => findVariant(name)?.seats === 2;

export const canBeRated = (name: string): boolean => Boolean(findVariant(name)?.rated);

export const variantName = (name: string): string => findVariant(name)?.title ?? '';

export const howToWin = (name: string): string => findVariant(name)?.rules ?? '';
