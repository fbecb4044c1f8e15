// The guide's lessons. assets/README.md describes their fields.

import lessons from 'assets/lessons/lessons.json';
import puzzleSteps from 'assets/lessons/puzzle.json';
import steps from 'assets/lessons/steps.json';
import type { Cell, PieceMove } from '../generated/protocol';
import type { Layout } from '../puzzle/pieces';

export interface Step {
  title: string;
  ask: string;
  done: string;
  x?: string;
  o?: string;
  goal?: string;
  sentTo?: string;
  boards?: string;
  boardsAfter?: string;
  line?: string;
}

export interface PuzzleStep {
  title: string;
  ask: string;
  done: string;
  before: Layout;
  move: PieceMove;
  allowed: string;
  flight?: Cell[];
  after: Layout;
  wins?: boolean;
  loses?: boolean;
}

/** By the name of their game, in the guide's order. */
export const LESSONS = new Map(Object.entries(lessons));

export const stepCalled = (id: string): Step => steps[id as keyof typeof steps];

export const PUZZLE_STEPS = puzzleSteps as PuzzleStep[];
