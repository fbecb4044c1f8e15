// A drawing that is not saved yet. It stays in this browser, for whoever drew it.

import { recallJson, remember } from '../browser/storage';
import type { Shape } from '../generated/protocol';
import { user } from '../net/session';

const STATES_KEPT = 64;

interface Kept {
  /** Null for a visitor or a guest, who takes it along on signing up. */
  by: string | null;
  drafts: Shape[][];
}

const author = (): string | null => (user.peek()?.kind === 'person' ? (user.peek()?.name ?? null) : null);

function keptForUser(): Kept | null {
  const kept = recallJson<Kept | null>('drawing', null);
  return kept && (kept.by === null || kept.by === author()) ? kept : null;
}

/** Each state that Undo can return to, and the present one last. */
export const unsavedDrafts = (): Shape[][] | undefined => keptForUser()?.drafts;

export function keepDrafts(drafts: Shape[][]): void {
  remember('drawing', JSON.stringify({ by: author(), drafts: drafts.slice(-STATES_KEPT) } satisfies Kept));
}

export function dropDrafts(): void {
  if (keptForUser()) remember('drawing', null);
}
