// The state of the analysis board. All of it is kept in the address, so that a reload, Back and a link restore it.

import { type Signal, signal } from '@preact/signals';
import { whyIllegal } from '../board/illegal';
import { readdress } from '../browser/address';
import type { Cell, ListedVariant } from '../generated/protocol';
import { t } from '../language/messages';
import { refusalOf } from '../net/refusal';
import { sound } from '../sound/tunes';
import { addressOfText } from './address';
import { writeMoves } from './notation';
import { type Reached, type Reading, reach } from './reading';
import {
  addMove,
  childOf,
  endOfLine,
  MOST_MOVES,
  makeMainLine,
  nodesAfter,
  type Root,
  remove,
  stepFrom,
  TOO_MANY_MOVES,
  type TreeNode,
  writtenAfter,
} from './tree';

export type Shown = Reached & { node: TreeNode };

export function addressOf({ variant, root, node }: Reading): string {
  const move = node === endOfLine(root) ? undefined : [root, ...nodesAfter(root)].indexOf(node);
  return addressOfText(variant.name, writeMoves(writtenAfter(root), false), move);
}

export class Study implements Reading {
  readonly variant: ListedVariant;
  readonly root: Root;
  /** The node that the player has chosen. The board follows as soon as the rules have given its position. */
  node: TreeNode;
  readonly shown: Signal<Shown>;
  /** Goes up with each change of the tree. */
  readonly edits = signal(0);
  /** Why a move was not played. */
  readonly note = signal<string | null>(null);
  #showing: Promise<void> = Promise.resolve();

  /** `query` is that of the address at which it stands. */
  constructor(
    { variant, root, node }: Reading,
    reached: Reached,
    public query: string,
  ) {
    this.variant = variant;
    this.root = root;
    this.node = node;
    this.shown = signal({ ...reached, node });
  }

  show(node: TreeNode): void {
    this.node = node;
    this.note.value = null;
    this.#showing = reach(this.variant, node).then(
      (reached) => {
        if (node === this.node) this.shown.value = { ...reached, node };
      },
      (caught) => this.#refuse(refusalOf(caught).message),
    );
  }

  step(steps: number): void {
    this.show(stepFrom(this.node, steps));
  }

  /** Goes to the next or the previous of the moves that could stand in the current one's place. */
  switchVariation(steps: number): void {
    const { node } = this;
    const sibling = node.parent?.children[node.parent.children.indexOf(node) + steps];
    if (sibling) this.show(sibling);
  }

  /** Plays a move for the side to move, as a variation if another move has been played here. */
  async play(move: Cell): Promise<void> {
    await this.#showing;
    const { node, position } = this.shown.value;
    if (node !== this.node) return;
    const known = childOf(node, move);
    const problem = position.turn
      ? whyIllegal(position, move, this.variant.board)
      : t('The game is over. Go back to try another move.');
    if (problem) return this.#refuse(problem);
    if (!known && nodesAfter(this.root).length >= MOST_MOVES)
      return this.#refuse(`${TOO_MANY_MOVES} ${t('Delete some moves.')}`);
    sound(position.turn === 'x' ? 'moveX' : 'moveO');
    this.show(known ?? addMove(node, move));
    if (!known) this.edits.value += 1;
  }

  promote(): void {
    makeMainLine(this.node);
    this.edits.value += 1;
  }

  /** Deletes the current move and all that follow it. */
  deleteFromHere(): void {
    const { node } = this;
    if (!node.parent) return;
    remove(node);
    this.show(node.parent);
    this.edits.value += 1;
  }

  writeAddress(): void {
    const path = addressOf(this);
    this.query = path.slice(path.indexOf('?') + 1);
    readdress(path);
  }

  #refuse(reason: string): void {
    this.note.value = reason;
    sound('refused');
  }
}
