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

export interface Lesson {
  variant: string;
  about: string;
  steps: Step[];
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

export const LESSONS: Lesson[] = Object.entries(lessons).map(([variant, lesson]) => ({
  variant,
  about: lesson.about,
  steps: lesson.steps.map((id) => steps[id as keyof typeof steps]),
}));

export const PUZZLE_STEPS = puzzleSteps as PuzzleStep[];
