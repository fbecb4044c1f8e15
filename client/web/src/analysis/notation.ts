// Moves as text, such as `1. e5 2. d4 (2. e4) 3. b2`. docs/players/study.md describes it.

import type { BoardShape, Cell } from '../generated/protocol';
import { t } from '../language/messages';
import { Refusal } from '../net/refusal';
import { columnOf, coordinatesOf } from './coordinates';
import {
  addMove,
  childOf,
  isOnMainLine,
  MOST_MOVES,
  movesTo,
  newTree,
  type Root,
  TOO_MANY_MOVES,
  type TreeNode,
  type Written,
} from './tree';

const LONGEST_QUOTE = 24;

/** Between moves: spaces, punctuation and move numbers with a dot. */
const SKIPPED = /[\s,;+!?-]+|\d+\.+/y;
const BARE_NUMBER = /\d+(?=\s*[a-z])/y;
const BRACKET = /[()]/y;
const CELL = /[a-z]\d{1,2}(?!\d)/y;
const COLUMN = /[a-z](?![a-z\d])/y;
const WORD = /[^\s,;+()]+/y;

export const badText = (message: string) => new Refusal('bad_request', message);

export const excerptOf = (word: string): string =>
  [...word].slice(0, LONGEST_QUOTE).join('') + ([...word].length > LONGEST_QUOTE ? '…' : '');

/** Names the move that follows `before`, and says what is wrong with it. */
export function badMove(
  before: TreeNode,
  written: string,
  reason: string,
  inVariation = !isOnMainLine(before),
): Refusal {
  const [number, text] = [before.ply + 1, excerptOf(written)];
  return badText(
    inVariation
      ? t('Move {number} of a variation, “{text}”: {reason}', { number, text, reason })
      : t('Move {number}, “{text}”: {reason}', { number, text, reason }),
  );
}

export function writeMoves(line: Written, numbered: boolean): string {
  return line
    .map((item) => {
      if (Array.isArray(item)) return `(${writeMoves(item, numbered)})`;
      return (numbered ? `${item.ply}. ` : '') + coordinatesOf(item.move);
    })
    .join(' ');
}

/** Reads the moves into a tree, and throws a `Refusal` for text that is no notation. The rules judge the moves later. */
export function readMoves(written: string, board: BoardShape): Root {
  const text = written.normalize('NFKC').toLowerCase();
  const root = newTree();
  /** For each open bracket, the move that its variation replaces. */
  const replaced: TreeNode[] = [];
  let node: TreeNode = root;
  let followsMove = false;
  let count = 0;
  let at = 0;

  function take(pattern: RegExp, isWanted = (_: string) => true): string | undefined {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    if (!found || !isWanted(found)) return undefined;
    at += found.length;
    return found;
  }

  const refuse = (word: string, reason: string) => badMove(node, word, reason, replaced.length > 0);

  function takeCell(): Cell {
    const cell = take(CELL);
    if (cell) return [Number(cell.slice(1)) - 1, columnOf(cell)];
    const column = board.gravity && take(COLUMN);
    if (!column) throw refuse(take(WORD) ?? '', t('That is not a cell. Write a letter and a number, such as b2.'));
    const row = board.rows - 1 - movesTo(node).filter(([, col]) => col === columnOf(column)).length;
    if (row < 0) throw refuse(column, t('That column is full.'));
    return [row, columnOf(column)];
  }

  function followBracket(bracket: string): void {
    if (bracket === '(') {
      if (!followsMove || !node.parent) throw refuse('(', t('A variation must follow the move that it replaces.'));
      replaced.push(node);
      node = node.parent;
    } else {
      const resumed = replaced.pop();
      if (!resumed) throw refuse(')', t('No variation has been opened.'));
      node = resumed;
    }
    followsMove = bracket === ')';
  }

  while (at < text.length) {
    if (take(SKIPPED) || take(BARE_NUMBER, (number) => Number(number) === node.ply + 1)) continue;
    const bracket = take(BRACKET);
    if (bracket) {
      followBracket(bracket);
      continue;
    }
    const move = takeCell();
    const known = childOf(node, move);
    if (!known && ++count > MOST_MOVES) throw refuse(coordinatesOf(move), TOO_MANY_MOVES);
    node = known ?? addMove(node, move);
    followsMove = true;
  }
  const unclosed = replaced.at(-1);
  if (unclosed) throw badText(t('The variation at move {number} has no closing bracket.', { number: unclosed.ply }));
  return root;
}
