import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { address, go } from '../../browser/address';
import { sameCode, tournamentPath } from '../../games/codes';
import type { ListedTournament } from '../../generated/protocol';
import { t } from '../../language/messages';
import { listen } from '../../net/connection';
import { useReply } from '../../net/reply';
import { accountKey, requestAsUser } from '../../net/session';
import { hasTimedGame } from '../../play/alerts';
import { Icon } from '../../ui/icon';
import { useTicks } from '../../ui/timers';
import { awaitsEntry, useChanges } from './changes';

/** One with a set time is announced so long before it. */
const ANNOUNCED_MS = 15 * 60_000;

/** Each is an account's key and a code. */
const dismissed = signal<string[]>([]);

const keyOf = (code: string | null) => `${accountKey.value} ${code}`;

function dismiss(code: string | null): void {
  dismissed.value = [...dismissed.value, keyOf(code)];
}

/** If the entry is refused, the tournament's page shows how things stand. */
async function enter(tournament: ListedTournament): Promise<void> {
  await requestAsUser('tournament.join', { code: tournament.code ?? '' }).catch(() => {});
  await go(tournamentPath(tournament));
}

/** In the top bar: a tournament of the pupil's class that they have not entered. */
export default function ClassTournamentNotice() {
  const { reply } = useReply('tournament.mine', {}, useChanges());
  const heardAt = useMemo(Date.now, [reply]);
  const open = reply?.tournaments.filter((each) => each.class_id && awaitsEntry(each)) ?? [];
  useTicks(30_000, open.length > 0);
  // Whoever has entered, on any page or device, knows of it.
  useLayoutEffect(
    () =>
      listen((event) => {
        if (event.type === 'tournament.entry' && !dismissed.peek().includes(keyOf(event.code))) dismiss(event.code);
      }),
    [],
  );

  const shownCode = /^tournament\/([\w-]+)$/.exec(address.value.path)?.[1] ?? '';
  const due = open.find(
    ({ code, starts_in_ms = 0 }) =>
      heardAt + starts_in_ms - Date.now() <= ANNOUNCED_MS &&
      !dismissed.value.includes(keyOf(code)) &&
      !sameCode(code, shownCode),
  );
  // A tap would lead away from a running clock.
  if (!due || hasTimedGame.value) return null;
  return (
    <div class="notice news urgent class-notice">
      <button type="button" class="notice-text" onClick={() => enter(due)}>
        <b>{t('Class tournament!')}</b> <small>{t('Tap to enter')}</small>
      </button>
      <button type="button" aria-label={t('Dismiss')} onClick={() => dismiss(due.code)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
