// Has the computer search the shown position, in rounds that grow longer.

import { useLayoutEffect, useState } from 'preact/hooks';
import { visible } from '../browser/visible';
import { searches } from '../device/module';
import { runningGames, withheldPlies } from '../device/running-games';
import type { Cell } from '../generated/protocol';
import { refusalOf } from '../net/refusal';
import { movesTo, type TreeNode } from './tree';

/** A position gets 20 s in all. */
const ROUNDS_MS = [60, 140, 300, 700, 1500, 2800, 5500, 9000];

/** Ending a search costs its worker and all that it has learnt, so a round as short as this is left to finish. */
const SHORT_MS = 150;

/** Stepping quickly through a game starts no search. */
const STARTS_AFTER_MS = 80;

/** See client/device/searching.hpp. */
export interface Line {
  moves: Cell[];
  /** What X can expect: 1 is a win, 0.5 a draw, 0 a loss. */
  score: number;
  certain: boolean;
}

export interface Evaluation {
  /** The best first. */
  lines: Line[];
  /** How many rounds have ended. */
  rounds: number;
  problem?: string;
}

export const ROUNDS = ROUNDS_MS.length;

/** What has been found stays for as long as its move is on the board. */
const found = new WeakMap<TreeNode, Evaluation>();

async function searchRound(variant: string, node: TreeNode, round: number, ending: AbortSignal): Promise<Evaluation> {
  const ms = ROUNDS_MS[round] ?? 0;
  const words = { do: 'lines', variant, moves: movesTo(node).join(';'), ms };
  const signal = ms > SHORT_MS ? ending : undefined;
  const { lines } = await searches.ask<{ lines: Line[] }>(words, `analysis ${variant}`, { signal });
  return { lines, rounds: lines.every(({ certain }) => certain) ? ROUNDS : round + 1 };
}

/** Ends a line at the first position that gets no help, as its next move would be advice on that position. */
async function shortened(variant: string, node: TreeNode, line: Line): Promise<Line> {
  const withheld = await withheldPlies(variant, [...movesTo(node), ...line.moves]);
  const end = line.moves.findIndex((_, index) => withheld.has(node.ply + index));
  return end < 0 ? line : { ...line, moves: line.moves.slice(0, end) };
}

/** The best lines so far. The search runs only while it `isWanted` and the page is in view. */
export function useEvaluation(variant: string, node: TreeNode, isWanted: boolean): Evaluation | undefined {
  const running = runningGames.value;
  const isVisible = visible.value;
  const [shown, setShown] = useState<{ node: TreeNode; running: unknown; evaluation: Evaluation }>();

  useLayoutEffect(() => {
    if (!isWanted || !isVisible) return undefined;
    const ending = new AbortController();
    const { signal } = ending;
    const show = (evaluation: Evaluation) => signal.aborted || setShown({ node, running, evaluation });

    async function deepen(): Promise<void> {
      let evaluation = found.get(node);
      while (!signal.aborted) {
        if (evaluation) {
          const lines = await Promise.all(evaluation.lines.map((line) => shortened(variant, node, line)));
          show({ ...evaluation, lines });
          if (evaluation.rounds === ROUNDS || signal.aborted) return;
        }
        evaluation = await searchRound(variant, node, evaluation?.rounds ?? 0, signal);
        found.set(node, evaluation);
      }
    }

    function fail(caught: unknown): void {
      const { code, message, retryAfterMs } = refusalOf(caught);
      show({ lines: [], rounds: ROUNDS, problem: message });
      if (code === 'offline') timer = setTimeout(start, retryAfterMs);
    }

    const start = () => deepen().catch(fail);
    let timer = setTimeout(start, found.has(node) ? 0 : STARTS_AFTER_MS);
    return () => {
      clearTimeout(timer);
      ending.abort();
    };
  }, [node, running, isWanted, isVisible]);

  return isWanted && shown?.node === node && shown.running === running ? shown.evaluation : undefined;
}
