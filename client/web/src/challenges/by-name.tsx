import { redirect } from '../browser/address';
import type { Challenge } from '../generated/protocol';
import { tell } from '../net/connection';
import { requestAsUser } from '../net/session';
import { ShortForm } from '../ui/short-form';

/** Turns an invitation for anyone into a challenge for one player, on the same terms. */
export function ChallengeByName({ instead: { code, variant, time, rated, side } }: { instead: Challenge }) {
  async function send(to: string): Promise<void> {
    const made = await requestAsUser('challenge.create', { variant, time, rated, side, to });
    tell('challenge.cancel', { code });
    redirect(`join/${made.code}`);
  }
  return <ShortForm label="Or challenge a player by name" submit="Challenge" onSubmit={send} />;
}
