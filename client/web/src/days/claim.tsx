import { serverNow } from '../net/server';
import { dayAndTime } from '../ui/format';

/** Tells a player of an online game without a clock when it can be claimed. */
export default function ClaimNews({ claimAt, isOwnTurn }: { claimAt: string; isOwnTurn: boolean }) {
  const when = dayAndTime(claimAt);
  if (isOwnTurn) return <>Unless you move, they can claim this game from {when}.</>;
  if (serverNow() < Date.parse(claimAt)) return <>Unless they move, you can claim this game from {when}.</>;
  return <>They have not moved for 14 days, so you can claim this game.</>;
}
