import { effect } from '@preact/signals';
import { render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { RenameNotice } from '../account/renamed';
import { address, redirect } from '../browser/address';
import { startInstalling } from '../browser/install';
import { onChangeInOtherTab, recall, recallJson } from '../browser/storage';
import { InboxDialog } from '../challenges/inbox';
import { QuestionDialog } from '../forms/question';
import { followLanguage } from '../language/following';
import { isolated, t } from '../language/messages';
import { resumeSearch } from '../lobby/search';
import { device } from '../net/routing';
import { server } from '../net/server';
import { accountKey, atSignIn, startSession } from '../net/session';
import { hasUnseenAlert, turnsWaiting } from '../play/alerts';
import { hasReceivedOffer } from '../play/rematch-offers';
import { SignedOutNotice } from '../sign-in/access';
import { startMusic } from '../sound/audio';
import { startAutoOpening } from '../tournaments/entrant/auto-open';
import { lazyPart } from '../ui/lazy';
import { pageTitle } from '../ui/page';
import { guardTaps } from '../ui/taps';
import { pageAt } from './routes';
import { TopBar } from './top-bar';

const Reminder = lazyPart(() => import('../account/reminder'));
const CardBar = /* @__PURE__ */ lazyPart(() => import('../classes/cards/card-bar'));

/** Pages whose query only changes what they list, so that the focus must stay on the control that changed it. */
const BROWSED_IN_PLACE = /^(leaderboard$|replays$|players\/|admin\/|tournament)/;

function App() {
  const { path, query, screen } = address.value;
  const place = BROWSED_IN_PLACE.test(path) ? path : screen;
  const main = useRef<HTMLElement>(null);
  const arrived = useRef(false);
  const DeviceNotices = device.value?.Notices;
  const account = atSignIn.value;
  const isReminded = /^(account)?$/.test(path) && (account?.temporary_password || account?.lacks_recovery_code);

  // A new screen starts at its top, for the eye and for the keyboard, as a loaded page would.
  useLayoutEffect(() => {
    if (arrived.current) {
      main.current?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    arrived.current = true;
  }, [place]);

  return (
    <>
      <TopBar />
      <SignedOutNotice />
      <RenameNotice />
      {DeviceNotices && <DeviceNotices />}
      {isReminded && <Reminder account={account} />}
      {!SINGLE_FILE && recall('card') === accountKey.value && <CardBar />}
      <main key={place} ref={main} tabIndex={-1}>
        {pageAt(path, query)}
      </main>
      <InboxDialog />
      <QuestionDialog />
    </>
  );
}

/** News goes in the tab's title too, which is all that a player sees of a hidden page. */
function updateTitle(): void {
  const title = hasUnseenAlert.value ? t('Your game is on!') : hasReceivedOffer.value ? t('Rematch?') : pageTitle.value;
  const count = turnsWaiting.value ? `(${turnsWaiting.value}) ` : '';
  if (title) document.title = `${count}${title} · ${isolated(server.value.name)}`;
}

/**
 * The address of a game that this device has carried on leads to what was played here. The app's own links, which give
 * their history entries a state, still open the server's game.
 */
function leaveOldAddress(): void {
  const now = recallJson<Record<string, unknown>>('old-addresses', {})[address.peek().path];
  if (typeof now === 'string' && !history.state) redirect(now);
}

/** This is not in main.ts, so that all it starts is bundled into the app's one file. */
export function startApp(): void {
  leaveOldAddress();
  effect(updateTitle);
  guardTaps();
  startSession();
  // When a pupil's card takes the device over, other tabs leave the last user's screens.
  onChangeInOtherTab('card', () => recall('card') && redirect(''));
  followLanguage();
  startAutoOpening();
  resumeSearch();
  startMusic();
  startInstalling();
  render(<App />, document.body);
}
