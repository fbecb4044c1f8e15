// News that may come on any page. It lives in the top bar, where it covers nothing.

import { effect, signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { address } from '../browser/address';
import { declined } from '../challenges/received';
import { dismissAsked, isAsked } from '../friends/asked';
import { opponentIn } from '../games/players';
import type { OwnGame } from '../generated/protocol';
import { away } from '../net/away';
import { connection, poor, stalled, unresponsive } from '../net/connection';
import { shownGameId } from '../net/looking';
import { restartAt } from '../net/restart';
import { dismissAlert, gameAlerts, risksForfeit, showsLiveGame } from '../play/alerts';
import { dismissFailure, dismissOffer, failedOffer, isOwnOffer, offers } from '../play/rematch-offers';
import { PlayerName } from '../profile/player';
import { Countdown } from '../ui/countdown';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';

function dismissDeclined(): void {
  declined.value = null;
}

// The challenge's own page says more.
effect(() => {
  if (address.value.path === `join/${declined.value}`) dismissDeclined();
});

/** The restart whose countdown the player has put away. */
const dismissedRestart = signal<number | null>(null);

function dismissRestart(): void {
  dismissedRestart.value = restartAt.value;
}

interface NoticeOptions {
  /** The game that a tap leads to. */
  gameId?: string;
  /** The page that a tap leads to, if not a game's. */
  to?: string;
  /** Whether the player has to act. */
  urgent?: boolean;
  /** Whether every word must show, even on the narrowest phone. */
  whole?: boolean;
  dismiss?(): void;
}

function notice(headline: string, more: ComponentChildren, options: NoticeOptions = {}) {
  const { gameId, to = gameId && `game/${gameId}`, urgent, whole, dismiss } = options;
  const words = (
    <>
      <b>{headline}</b> <small>{more}</small>
    </>
  );
  return (
    <div key={headline} class={urgent ? 'notice news urgent' : 'notice news'} data-whole={whole}>
      {to ? (
        <Link to={to} class="notice-text">
          {words}
        </Link>
      ) : (
        <span class="notice-text">{words}</span>
      )}
      {dismiss && (
        <button type="button" aria-label="Dismiss" onClick={dismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

function aboutGame(headline: string, word: string, own: OwnGame, urgent: boolean, dismiss: (id: string) => void) {
  const opponent = opponentIn(own);
  const more = (
    <>
      {word} {opponent && <PlayerName player={opponent} />}
    </>
  );
  return notice(headline, more, { gameId: own.game.id, urgent, dismiss: () => dismiss(own.game.id) });
}

/** A game's own page says more. */
const isElsewhere = (gameId: string) => address.value.path !== `game/${gameId}`;

/** The most urgent notice, if any. */
export function News() {
  const restart = restartAt.value;
  const isLost = connection.value === 'lost';
  if (isLost && restart && restart <= Date.now()) return notice('Server restarting', 'Reconnecting…');
  if (away.value && !showsLiveGame.value) return <span class="offline">Offline</span>;
  if (isLost) return notice('Connection lost', 'Reconnecting…');
  if (unresponsive.value || away.value) return notice('No answer', 'Reconnecting…');
  if (stalled.value) return notice('Server is busy', 'All clocks stand');

  const elsewhere = gameAlerts.value.filter(({ game }) => isElsewhere(game.id));
  const gameId = elsewhere.find(risksForfeit)?.game.id;
  if (gameId) {
    const dismiss = () => dismissAlert(gameId);
    return notice('Tournament game!', 'Move in 30 s or forfeit', { gameId, urgent: true, whole: true, dismiss });
  }
  if (elsewhere[0]) return aboutGame('Your game is on!', 'Play', elsewhere[0], true, dismissAlert);
  const standing = offers.value.filter(({ game }) => isElsewhere(game.id));
  const received = standing.find((own) => !isOwnOffer(own));
  if (received) return aboutGame('Rematch?', 'From', received, true, dismissOffer);
  const failed = failedOffer.value;
  if (failed && isElsewhere(failed.gameId)) {
    const fate = failed.fate === 'lost' ? 'has ended' : 'was declined';
    return notice('Rematch offer', fate, { gameId: failed.gameId, dismiss: dismissFailure });
  }
  if (declined.value) return notice('Your challenge', 'was declined', { dismiss: dismissDeclined });
  if (restart && restart !== dismissedRestart.value) {
    return notice('Server restarts', <Countdown to={restart} />, { dismiss: dismissRestart });
  }
  if (standing[0]) return aboutGame('Rematch offered', 'To', standing[0], false, dismissOffer);
  if (isAsked.value && !showsLiveGame.value && address.value.path !== 'friends') {
    return notice('Friend request', 'See who asks', { to: 'friends', dismiss: dismissAsked });
  }
  return poor.value && shownGameId.value ? notice('Poor connection', 'Moves take longer') : null;
}
