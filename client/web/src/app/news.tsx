// News that may come on any page. It lives in the top bar, where it covers nothing.

import { effect, signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { address } from '../browser/address';
import { declined } from '../challenges/received';
import { dismissAsked, isAsked } from '../friends/asked';
import { opponentIn } from '../games/players';
import type { OwnGame } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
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

const b = (words: ComponentChildren) => <b>{words}</b>;
const small = (words: ComponentChildren) => <small>{words}</small>;

/** A headline, and a line that says more. */
const notice = (headline: string, more: ComponentChildren, options?: NoticeOptions) =>
  worded(
    headline,
    <>
      {b(headline)} {small(more)}
    </>,
    options,
  );

function worded(key: string, words: ComponentChildren, options: NoticeOptions = {}) {
  const { gameId, to = gameId && `game/${gameId}`, urgent, whole, dismiss } = options;
  return (
    <div key={key} class={urgent ? 'notice news urgent' : 'notice news'} data-whole={whole}>
      {to ? (
        <Link to={to} class="notice-text">
          {words}
        </Link>
      ) : (
        <span class="notice-text">{words}</span>
      )}
      {dismiss && (
        <button type="button" aria-label={t('Dismiss')} onClick={dismiss}>
          <Icon name="close" />
        </button>
      )}
    </div>
  );
}

type Naming = (name: VNode) => ComponentChildren;

function aboutGame(headline: string, naming: Naming, own: OwnGame, urgent: boolean, dismiss: (id: string) => void) {
  const opponent = opponentIn(own);
  const more = opponent && naming(<PlayerName player={opponent} />);
  return notice(headline, more, { gameId: own.game.id, urgent, dismiss: () => dismiss(own.game.id) });
}

/** A game's own page says more. */
const isElsewhere = (gameId: string) => address.value.path !== `game/${gameId}`;

/** The most urgent notice, if any. */
export function News() {
  const restart = restartAt.value;
  const isLost = connection.value === 'lost';
  if (isLost && restart && restart <= Date.now()) return notice(t('Server restarting'), t('Reconnecting…'));
  if (away.value && !showsLiveGame.value) return <span class="offline">{t('Offline')}</span>;
  if (isLost) return notice(t('Connection lost'), t('Reconnecting…'));
  if (unresponsive.value || away.value) return notice(t('No answer'), t('Reconnecting…'));
  if (stalled.value) return notice(t('Server is busy'), t('All clocks stand'));

  const elsewhere = gameAlerts.value.filter(({ game }) => isElsewhere(game.id));
  const gameId = elsewhere.find(risksForfeit)?.game.id;
  if (gameId) {
    const dismiss = () => dismissAlert(gameId);
    return notice(t('Tournament game!'), t('Move in 30 s or forfeit'), { gameId, urgent: true, whole: true, dismiss });
  }
  if (elsewhere[0])
    return aboutGame(t('Your game is on!'), (name) => rich('Play {name}', { name }), elsewhere[0], true, dismissAlert);
  const standing = offers.value.filter(({ game }) => isElsewhere(game.id));
  const received = standing.find((own) => !isOwnOffer(own));
  if (received) return aboutGame(t('Rematch?'), (name) => rich('From {name}', { name }), received, true, dismissOffer);
  const failed = failedOffer.value;
  if (failed && isElsewhere(failed.gameId)) {
    const words =
      failed.fate === 'lost'
        ? rich('<b>Rematch offer</b> <small>has ended</small>', { b, small })
        : rich('<b>Rematch offer</b> <small>was declined</small>', { b, small });
    return worded('rematch', words, { gameId: failed.gameId, dismiss: dismissFailure });
  }
  if (declined.value) {
    const words = rich('<b>Your challenge</b> <small>was declined</small>', { b, small });
    return worded('challenge', words, { dismiss: dismissDeclined });
  }
  if (restart && restart !== dismissedRestart.value) {
    const words = rich('<b>Server restarts</b> <small>{when}</small>', { b, small, when: <Countdown to={restart} /> });
    return worded('restart', words, { dismiss: dismissRestart });
  }
  if (standing[0])
    return aboutGame(t('Rematch offered'), (name) => rich('To {name}', { name }), standing[0], false, dismissOffer);
  if (isAsked.value && !showsLiveGame.value && address.value.path !== 'friends') {
    return notice(t('Friend request'), t('See who asks'), { to: 'friends', dismiss: dismissAsked });
  }
  return poor.value && shownGameId.value ? notice(t('Poor connection'), t('Moves take longer')) : null;
}
