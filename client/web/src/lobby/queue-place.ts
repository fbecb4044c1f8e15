import type { QueueEndedEvent, Time } from '../generated/protocol';
import { t } from '../language/messages';
import { listen, request, tell } from '../net/connection';
import { inEachSession } from '../net/follow';
import { ensureUser, user } from '../net/session';

const ENDINGS: Record<QueueEndedEvent['reason'], string> = {
  replaced: t('You are now looking for a game in another tab or on another device.'),
  left: t('You stopped looking in another tab or on another device.'),
  too_many: t('You have too many unfinished games. Finish one, then try again.'),
  playing: t('Another game of yours has begun, and its clock needs you. Finish it, then look again.'),
};

export interface SearchTerms {
  variant: string;
  time: Time;
  /** Whether a bot will do as the opponent. */
  bots: boolean;
}

export type Progress = { state: 'joining' | 'waiting' } | { state: 'delayed' | 'ended'; reason: string };

/** Holds a place in the queue, across lost connections, until the returned function is called or a game starts. */
export function holdPlace(
  terms: SearchTerms,
  report: (progress: Progress) => void,
  paired: (gameId: string) => void,
): () => void {
  let olderGames: Set<string> | null = null;
  let holding = false;

  function end(): void {
    stopJoining();
    stopListening();
    if (holding) tell('queue.leave', {});
    holding = false;
  }

  function play(gameId: string): void {
    end();
    paired(gameId);
  }

  function giveUp(reason: string): void {
    // Leaving now could give up a place that another connection holds.
    holding = false;
    end();
    report({ state: 'ended', reason });
  }

  async function join(isCurrent: () => boolean): Promise<void> {
    if (!user.peek() && olderGames) return giveUp(t('You are signed out.'));
    // Making a guest starts a new session, in which this runs again.
    if (!user.peek()) return ensureUser();
    const { games } = await request('game.list', {});
    if (!isCurrent()) return;
    // The news of a pairing may have been lost with the connection.
    olderGames ??= new Set(games.map(({ game }) => game.id));
    const missed = games.find(({ game }) => game.online && !olderGames?.has(game.id));
    if (missed) return play(missed.game.id);
    holding = true;
    await request('queue.join', terms);
    if (isCurrent()) report({ state: 'waiting' });
  }

  const stopJoining = inEachSession(join, (refusal) => {
    report({ state: refusal.temporary ? 'delayed' : 'ended', reason: refusal.message });
  });

  const stopListening = listen((event) => {
    if (event.type === 'game.started' && event.game.online) play(event.game.id);
    if (event.type === 'queue.ended' && holding) giveUp(ENDINGS[event.reason]);
  });

  return end;
}
