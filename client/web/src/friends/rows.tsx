// The rows of friends and of requests.

import type { ComponentChildren } from 'preact';
import { received, rereadChallenges } from '../challenges/received';
import { Problem, useAttempt } from '../forms/attempt';
import { askFirst } from '../forms/question';
import { inviteFriend } from '../games/start';
import type { Friend, User } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { requestAsUser } from '../net/session';
import { whyUnrated } from '../new-game/choices';
import { chosenTime, chosenVariant, lastSetup } from '../new-game/setup';
import { inOrderOfNames } from '../profile/order';
import { PlayerLink } from '../profile/player';
import { Button } from '../ui/button';
import { ButtonLink, PrimaryLink } from '../ui/link';
import { addFriend } from './add-button';

const removeFriend = (name: string) => requestAsUser('friend.remove', { name });

/** What one tap offers: the game that the player last set up. */
export function usualTerms() {
  const setup = lastSetup();
  const rated = setup.rated && !whyUnrated(setup);
  return { variant: chosenVariant(setup), time: chosenTime(setup), side: setup.side, rated };
}

const challengeFrom = ({ name }: Friend) => received.value.find(({ creator }) => creator.name === name);
const isWaiting = (friend: Friend) => Boolean(friend.your_turn || challengeFrom(friend));

/** Those who wait for the user come first, and then those who are online. */
export function byUrgency(friends: Friend[]): Friend[] {
  const urgency = (friend: Friend) => (isWaiting(friend) ? 2 : Number(friend.online));
  return inOrderOfNames(friends).sort((one, another) => urgency(another) - urgency(one));
}

function statusOf(friend: Friend): string {
  if (friend.your_turn) return t('Waiting for your move');
  if (challengeFrom(friend)) return t('Has challenged you');
  if (friend.playing) return tIn('is in a game now', 'Playing');
  return friend.online ? t('Online') : t('Offline');
}

interface RowProps {
  name: string;
  status?: ComponentChildren;
  problem: string | null;
  children: ComponentChildren;
}

function Row({ name, status, problem, children }: RowProps) {
  return (
    <li class="row friend">
      <div class="row-text">
        <b>
          <PlayerLink name={name} />
        </b>
        {status && <small class="named">{status}</small>}
      </div>
      <div class="actions">{children}</div>
      <Problem text={problem} />
    </li>
  );
}

export function FriendRow({ friend }: { friend: Friend }) {
  const { name, kind, online, watch, your_turn } = friend;
  const { attempt, busy, problem } = useAttempt();
  const challenge = challengeFrom(friend);

  function invite(): Promise<void> {
    const terms = usualTerms();
    return inviteFriend({ ...terms, to: name, rated: terms.rated && kind === 'person' });
  }

  async function remove(): Promise<void> {
    const text = rich('{name} gets no message. You can only be friends again if you ask.', { name });
    if (await askFirst({ title: t('Remove this friend?'), text, yes: t('Remove'), no: tIn('keep a friend', 'Keep') }))
      await removeFriend(name);
  }

  const status = (
    <>
      {online && <i class="presence" role="img" aria-label={t('Connected')} />}
      {statusOf(friend)}
    </>
  );
  return (
    <Row name={name} status={status} problem={problem}>
      {your_turn ? (
        <PrimaryLink to={`game/${your_turn}`} aria-label={t('Play {name}', { name })}>
          {tIn('verb', 'Play')}
        </PrimaryLink>
      ) : challenge ? (
        <PrimaryLink to={`join/${challenge.code}`} aria-label={t('Answer {name}', { name })}>
          {tIn('verb: answer a challenge', 'Answer')}
        </PrimaryLink>
      ) : (
        <Button
          look={online && !friend.playing ? 'primary' : ''}
          busy={busy}
          onClick={() => attempt(invite)}
          aria-label={t('Challenge {name}', { name })}
        >
          {tIn('verb', 'Challenge')}
        </Button>
      )}
      {watch && (
        <ButtonLink to={`game/${watch}`} aria-label={t('Watch {name}', { name })}>
          {tIn('verb', 'Watch')}
        </ButtonLink>
      )}
      <Button
        look="tool"
        icon="close"
        title={t('Remove')}
        aria-label={t('Remove {name}', { name })}
        onClick={() => attempt(remove)}
      />
    </Row>
  );
}

export function ReceivedRow({ name }: Pick<User, 'name'>) {
  const { attempt, busy, problem } = useAttempt();

  async function block(): Promise<void> {
    const text = rich(
      '{name} will not be able to ask you, challenge you, or meet you in the queue. You can undo this on your account page.',
      { name },
    );
    if (!(await askFirst({ title: t('Block this player?'), text, yes: t('Yes, block'), no: t('Not now') }))) return;
    await requestAsUser('block.add', { name });
    rereadChallenges();
  }

  return (
    <Row name={name} problem={problem}>
      <Button
        look="primary"
        busy={busy}
        onClick={() => attempt(() => addFriend(name))}
        aria-label={t('Accept {name}', { name })}
      >
        {t('Accept')}
      </Button>
      <Button busy={busy} onClick={() => attempt(() => removeFriend(name))} aria-label={t('Decline {name}', { name })}>
        {t('Decline')}
      </Button>
      <Button
        look="tool"
        icon="block"
        title={tIn('verb: block a person', 'Block')}
        aria-label={t('Block {name}', { name })}
        onClick={() => attempt(block)}
      />
    </Row>
  );
}

export function SentRow({ name }: Pick<User, 'name'>) {
  const { attempt, busy, problem } = useAttempt();
  return (
    <Row name={name} problem={problem}>
      <Button
        busy={busy}
        onClick={() => attempt(() => removeFriend(name))}
        aria-label={tIn('take back a friend request to this player', 'Withdraw {name}', { name })}
      >
        {tIn('take back a friend request', 'Withdraw')}
      </Button>
    </Row>
  );
}
