import { useLayoutEffect } from 'preact/hooks';
import { renamedFrom } from '../account/renamed';
import { address, redirect } from '../browser/address';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { listen } from '../net/connection';
import type { Refusal } from '../net/refusal';
import { user } from '../net/session';
import { MessagePage } from '../ui/page';
import { profilePath } from './player';

function moveTo(name: string): void {
  const { path, query } = address.peek();
  redirect(path.replace(/^players\/[^/]+/, () => profilePath(name)) + (String(query) && `?${query}`));
}

/** Takes a page about the user to their new name: when they are renamed, or if they were while away. */
export function useOwnAddress(name: string, refusal: Refusal | undefined): void {
  const own = user.value?.name;
  const isGone = refusal?.code === 'not_found' && name === renamedFrom.value;
  useLayoutEffect(() => {
    if (isGone && own) moveTo(own);
    return listen((event) => {
      if (event.type === 'account.changed' && name === own && event.user.name !== own) moveTo(event.user.name);
    });
  }, [name, own, isGone]);
}

/** In place of a page about a player whom the server would not show. */
export function MissingPlayer({ name, refusal }: { name: string; refusal: Refusal }) {
  const unknown = rich('Nobody here is called “{name}”. Check the spelling, or look them up.', { name });
  return (
    <MessagePage title={t('That player cannot be shown')} next={[t('Search the leaderboard'), 'leaderboard']}>
      {refusal.code === 'not_found' ? unknown : refusal.message}
    </MessagePage>
  );
}
