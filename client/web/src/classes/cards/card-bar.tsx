// For as long as a card is signed in: says whose it is, and signs them out once they have walked away.

import { useLayoutEffect } from 'preact/hooks';
import { address } from '../../browser/address';
import { TaskButton } from '../../forms/attempt';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { refusalOf } from '../../net/refusal';
import { useReply } from '../../net/reply';
import { loadDevice } from '../../net/routing';
import { user } from '../../net/session';
import { BoldName } from '../../profile/player';
import { PrimaryLink } from '../../ui/link';
import { classPath } from '../paths';
import { askAndSignOut, hasWalkedAway, isOnCard, noteTap, signOutOfCard } from './session';

const CHECK_EVERY_MS = 10_000;
const INPUTS = ['pointerdown', 'keydown'];

/** Elsewhere it would take room from a board. */
const PAGES_WITH_BAR = /^(|me|learn|compete|classes|class\/.*)$/;

function watchForLeaving(): () => void {
  let isLeaving = false;
  function check(): void {
    if (isLeaving || !isOnCard() || !hasWalkedAway()) return;
    isLeaving = true;
    signOutOfCard().catch((caught) => {
      isLeaving = false;
      refusalOf(caught);
    });
  }
  // The first tap on a device that has slept may be the next child's.
  const tapped = () => (hasWalkedAway() ? check() : noteTap());
  const timer = setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', check);
  for (const type of INPUTS) addEventListener(type, tapped, true);
  check();
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', check);
    for (const type of INPUTS) removeEventListener(type, tapped, true);
  };
}

function ToMyClass() {
  const [first, second] = useReply('class.list', {}).reply?.classes ?? [];
  return <PrimaryLink to={first && !second ? classPath(first.id) : 'classes'}>{t('My class')}</PrimaryLink>;
}

export default function CardBar() {
  const { path } = address.value;
  useLayoutEffect(watchForLeaving, []);
  // The device's code revokes the last user's token, which should not have to wait.
  useLayoutEffect(() => void loadDevice(), []);
  if (!user.value || !PAGES_WITH_BAR.test(path)) return null;
  return (
    <aside class="aside banner card-bar light-buttons" aria-label={t('Your card')}>
      <p>{rich('You are {name}.', { name: <BoldName name={user.value.name} /> })}</p>
      {!path.startsWith('class') && <ToMyClass />}
      <TaskButton task={askAndSignOut}>{t('Sign out')}</TaskButton>
    </aside>
  );
}
