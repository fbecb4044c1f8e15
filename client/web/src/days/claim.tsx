import { t } from '../language/messages';
import { serverNow } from '../net/server';
import { dayAndTime } from '../ui/format';

/** Tells a player of an online game without a clock when it can be claimed. */
export default function ClaimNews({ claimAt, isOwnTurn }: { claimAt: string; isOwnTurn: boolean }) {
  const date = dayAndTime(claimAt);
  if (isOwnTurn) return <>{t('Unless you move, they can claim this game from {date}.', { date })}</>;
  if (serverNow() < Date.parse(claimAt))
    return <>{t('Unless they move, you can claim this game from {date}.', { date })}</>;
  return <>{t('They have not moved for 14 days, so you can claim this game.')}</>;
}
