// The moves on the analysis board: a main line with variations.

import { sameCell } from '../board/cells';
import type { Cell } from '../generated/protocol';
import { t } from '../language/messages';

/** More than any game has, and few enough for an address that every proxy takes. */
export const MOST_MOVES = 600;

export const TOO_MANY_MOVES = t(
  'The board holds at most {count, plural, one {# move} other {# moves}}, with all variations.',
  { count: MOST_MOVES },
);

/** The position after `ply` moves. The first of its `children` continues its line, and the others begin variations. */
export type TreeNode = Root | MoveNode;

export interface Root {
  ply: 0;
  parent: null;
  children: MoveNode[];
}

export interface MoveNode {
  ply: number;
  parent: TreeNode;
  children: MoveNode[];
  move: Cell;
}

/** Moves as they are written: each is followed by the variations that could take its place. */
export type Written = (MoveNode | Written)[];

export const newTree = (): Root => ({ ply: 0, parent: null, children: [] });

export const childOf = (node: TreeNode, move: Cell) => node.children.find((child) => sameCell(child.move, move));

export function addMove(parent: TreeNode, move: Cell): MoveNode {
  const child = { ply: parent.ply + 1, parent, children: [], move };
  parent.children.push(child);
  return child;
}

/** The nodes from the first move up to this one. */
export function pathTo(node: TreeNode): MoveNode[] {
  const path: MoveNode[] = [];
  for (let step = node; step.parent; step = step.parent) path.unshift(step);
  return path;
}

export const movesTo = (node: TreeNode): Cell[] => pathTo(node).map(({ move }) => move);

export const isOnMainLine = (node: TreeNode): boolean => pathTo(node).every((step) => step.parent.children[0] === step);

/** The node so many moves later on the same line, or earlier if `steps` is negative. It stops at either end. */
export function stepFrom(node: TreeNode, steps: number): TreeNode {
  let reached = node;
  for (let left = Math.abs(steps); left > 0; left -= 1) {
    const next = steps < 0 ? reached.parent : reached.children[0];
    if (!next) break;
    reached = next;
  }
  return reached;
}

export const endOfLine = (node: TreeNode): TreeNode => stepFrom(node, Infinity);

function lineFrom(first: MoveNode | undefined): Written {
  const line: Written = [];
  for (let node = first; node; node = node.children[0]) {
    const [main, ...others] = node.parent.children;
    line.push(node, ...(node === main ? others.map(lineFrom) : []));
  }
  return line;
}

/** All moves after this node. */
export const writtenAfter = (node: TreeNode): Written => lineFrom(node.children[0]);

const flattened = (line: Written): MoveNode[] => line.flatMap((item) => (Array.isArray(item) ? flattened(item) : item));

/** All moves after this node, in the order in which they are written. */
export const nodesAfter = (node: TreeNode): MoveNode[] => flattened(writtenAfter(node));

export function remove(node: MoveNode): void {
  node.parent.children = node.parent.children.filter((child) => child !== node);
}

export function makeMainLine(node: TreeNode): void {
  for (const step of pathTo(node)) {
    remove(step);
    step.parent.children.unshift(step);
  }
}
