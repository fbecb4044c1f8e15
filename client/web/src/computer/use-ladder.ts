import { translated } from '../language/messages';
import { useReply } from '../net/reply';

/** As `useReply`, with the opponents' names in the player's language. */
export function useLadder(variant?: string | null) {
  const { reply, ...answer } = useReply('ladder.get', { variant });
  const steps = reply?.steps.map((step) => ({ ...step, name: translated(step.name) })) ?? [];
  return { ...answer, reply: reply && { ...reply, steps } };
}
