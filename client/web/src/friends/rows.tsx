// The rows of friends and of requests.

import type { ComponentChildren } from 'preact';
import { received, rereadChallenges } from '../challenges/received';
import { Problem, useAttempt } from '../forms/attempt';
import { askFirst } from '../forms/question';
import { inviteFriend } from '../games/start';
import type { Friend, User } from '../generated/protocol';
import { requestAsUser } from '../net/session';
import { whyUnrated } from '../new-game/choices';
import { chosenTime, chosenVariant, lastSetup } from '../new-game/setup';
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
  return [...friends].sort((one, another) => urgency(another) - urgency(one));
}

function statusOf(friend: Friend): string {
  if (friend.your_turn) return 'Waiting for your move';
  if (challengeFrom(friend)) return 'Has challenged you';
  if (friend.playing) return 'Playing';
  return friend.online ? 'Online' : 'Offline';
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

/** Tells a screen reader whom a row's button is about. */
const Whom = ({ name }: { name: string }) => <span class="sr-only"> {name}</span>;

export function FriendRow({ friend }: { friend: Friend }) {
  const { name, kind, online, watch, your_turn } = friend;
  const { attempt, busy, problem } = useAttempt();
  const challenge = challengeFrom(friend);
  const whom = <Whom name={name} />;

  function invite(): Promise<void> {
    const terms = usualTerms();
    return inviteFriend({ ...terms, to: name, rated: terms.rated && kind === 'person' });
  }

  async function remove(): Promise<void> {
    const text = (
      <>
        <bdi>{name}</bdi> gets no message. You can only be friends again if you ask.
      </>
    );
    if (await askFirst({ title: 'Remove this friend?', text, yes: 'Remove', no: 'Keep' })) await removeFriend(name);
  }

  const status = (
    <>
      {online && <i class="presence" role="img" aria-label="Connected" />}
      {statusOf(friend)}
    </>
  );
  return (
    <Row name={name} status={status} problem={problem}>
      {your_turn ? (
        <PrimaryLink to={`game/${your_turn}`}>Play{whom}</PrimaryLink>
      ) : challenge ? (
        <PrimaryLink to={`join/${challenge.code}`}>Answer{whom}</PrimaryLink>
      ) : (
        <Button look={online && !friend.playing ? 'primary' : ''} busy={busy} onClick={() => attempt(invite)}>
          Challenge{whom}
        </Button>
      )}
      {watch && <ButtonLink to={`game/${watch}`}>Watch{whom}</ButtonLink>}
      <Button look="tool" icon="close" title="Remove" aria-label={`Remove ${name}`} onClick={() => attempt(remove)} />
    </Row>
  );
}

export function ReceivedRow({ name }: Pick<User, 'name'>) {
  const { attempt, busy, problem } = useAttempt();

  async function block(): Promise<void> {
    const text = (
      <>
        <bdi>{name}</bdi> will not be able to ask you, challenge you, or meet you in the queue. You can undo this on
        your account page.
      </>
    );
    if (!(await askFirst({ title: 'Block this player?', text, yes: 'Yes, block', no: 'Not now' }))) return;
    await requestAsUser('block.add', { name });
    rereadChallenges();
  }

  return (
    <Row name={name} problem={problem}>
      <Button look="primary" busy={busy} onClick={() => attempt(() => addFriend(name))}>
        Accept
        <Whom name={name} />
      </Button>
      <Button busy={busy} onClick={() => attempt(() => removeFriend(name))}>
        Decline
        <Whom name={name} />
      </Button>
      <Button look="tool" icon="block" title="Block" aria-label={`Block ${name}`} onClick={() => attempt(block)} />
    </Row>
  );
}

export function SentRow({ name }: Pick<User, 'name'>) {
  const { attempt, busy, problem } = useAttempt();
  return (
    <Row name={name} problem={problem}>
      <Button busy={busy} onClick={() => attempt(() => removeFriend(name))}>
        Withdraw
        <Whom name={name} />
      </Button>
    </Row>
  );
}
