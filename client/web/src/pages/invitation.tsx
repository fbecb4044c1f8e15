import { useLayoutEffect, useState } from 'preact/hooks';
import { absolute, redirect, withQuery } from '../address';
import { ChallengeByName } from '../challenges/by-name';
import { Terms } from '../challenges/terms';
import type { Challenge, ChallengeEndedEvent, User } from '../generated/protocol';
import { listen } from '../net/connection';
import { follow } from '../net/follow';
import { apiAddress, fetchJson } from '../net/http';
import { takesSignUps } from '../net/server';
import { requestAsUser, user } from '../net/session';
import { PlayerName } from '../profile/player-name';
import { Problem, useAttempt } from '../ui/attempt';
import { Copyable } from '../ui/copyable';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { DeadEnd, HoppingMarks, Loading, Sheet } from '../ui/sheet';

const ONLY_THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const MAX_QR_BYTES = 200;

const bare = (code: string) => code.replace(/[^a-z\d]/gi, '').toUpperCase();

const lastDayOf = ({ expires_at }: Challenge) =>
  new Date(expires_at).toLocaleDateString('en', { month: 'long', day: 'numeric' });

/** Opening this page takes nothing and makes no account: messengers open links to preview them. */
export function InvitationPage({ code }: { code: string }) {
  const [challenge, setChallenge] = useState<Challenge | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [ending, setEnding] = useState<ChallengeEndedEvent['reason'] | null>(null);

  useLayoutEffect(() => {
    const stopFollowing = follow(
      'challenge.get',
      { code: bare(code) },
      (found) => (found.game_id ? redirect(`game/${found.game_id}`) : setChallenge(found.challenge)),
      (refusal) => setFailure(refusal.message),
    );
    const stopListening = listen((event) => {
      if (event.type === 'game.started' && bare(event.code ?? '') === bare(code)) redirect(`game/${event.game.id}`);
      if (event.type === 'challenge.ended' && bare(event.code) === bare(code)) setEnding(event.reason);
    });
    return () => {
      stopFollowing();
      stopListening();
    };
  }, [code]);

  if (ending === 'declined' && challenge?.yours && challenge.to) {
    return (
      <DeadEnd title="Challenge declined">
        <span role="alert">
          <PlayerName player={challenge.to} /> does not want to play right now.
        </span>
      </DeadEnd>
    );
  }
  if (ending) return <DeadEnd title="That challenge is over">It was {ending}.</DeadEnd>;
  if (failure) return <DeadEnd title="That invitation is not open">{failure}</DeadEnd>;
  if (!challenge) return <Loading what="the invitation" />;
  if (!challenge.yours) return <Received challenge={challenge} />;
  return challenge.to ? <SentByName challenge={challenge} to={challenge.to} /> : <Sent challenge={challenge} />;
}

function Cancel({ code, children }: { code: string; children: string }) {
  const { attempt, busy, problem } = useAttempt();

  async function cancel(): Promise<void> {
    await requestAsUser('challenge.cancel', { code });
    redirect('');
  }

  return (
    <>
      <Problem text={problem} />
      <button type="button" class="button" aria-disabled={busy} onClick={() => attempt(cancel)}>
        {children}
      </button>
    </>
  );
}

function SentByName({ challenge, to }: { challenge: Challenge; to: User }) {
  const heading = (
    <>
      Waiting for <PlayerName player={to} />
    </>
  );
  return (
    <Sheet title="Challenge sent" heading={heading} picture={<HoppingMarks />}>
      <Terms challenge={challenge} />
      <p class="centred">
        The game starts when they accept. You can do something else meanwhile.
        <small>The challenge lasts until {lastDayOf(challenge)}.</small>
      </p>
      <Cancel code={challenge.code}>Cancel challenge</Cancel>
    </Sheet>
  );
}

function Sent({ challenge }: { challenge: Challenge }) {
  const { code } = challenge;
  const [site, setSite] = useState('');

  // The server may know an address that suits other devices better than this page's own.
  useLayoutEffect(() => {
    fetchJson<{ address: string | null }>('address')
      .catch(() => ({ address: null }))
      .then(({ address }) => setSite(address ?? absolute('')));
  }, []);
  if (!site) return <Loading what="the invitation" />;
  const url = `${site}join/${code}`;

  // Closing the share sheet rejects, and needs no remark.
  const share = () => navigator.share({ title: 'Play Noughts with me', url }).catch(() => {});

  return (
    <Sheet title="Invite a friend" picture={<HoppingMarks />}>
      <Terms challenge={challenge} />
      <p>Send this link. The game starts when your friend taps Join.</p>
      <Copyable label="Invitation link" text={url} />
      {'share' in navigator && (
        <button type="button" class="button" onClick={share}>
          <Icon name="send" />
          Share
        </button>
      )}
      {ONLY_THIS_COMPUTER.test(new URL(url).hostname) ? (
        <p class="aside warning" role="note">
          <b>Only this computer can open this link.</b> To play with another device, join a network and start the server
          with <code>scripts/serve --lan</code>.
        </p>
      ) : (
        url.length <= MAX_QR_BYTES && (
          <p class="centred">
            <img
              src={apiAddress(withQuery('qr.svg', { link: url }))}
              alt="The link as a QR code"
              width="185"
              height="185"
            />
            <small>Your friend can scan this with a phone.</small>
          </p>
        )
      )}
      <p class="centred">
        Or read out the code <b class="code">{code}</b>
        <small>It works until {lastDayOf(challenge)}.</small>
      </p>
      <ChallengeByName instead={challenge} />
      <Cancel code={code}>Cancel invitation</Cancel>
    </Sheet>
  );
}

function Received({ challenge }: { challenge: Challenge }) {
  const { code, creator, rated } = challenge;
  const { attempt, busy, problem } = useAttempt();
  const heading = (
    <>
      <PlayerName player={creator} /> invites you to play
    </>
  );

  async function join(): Promise<void> {
    const { game_id } = await requestAsUser('challenge.accept', { code });
    redirect(`game/${game_id}`);
  }

  return (
    <Sheet title="You are invited" heading={heading} picture={<HoppingMarks />}>
      <Terms challenge={challenge} />
      <Problem text={problem} />
      {rated && user.value?.kind !== 'person' ? (
        <p class="aside">
          A rated game needs an account. <Link to={`signin?next=join/${code}`}>Sign in</Link>
          {takesSignUps() && (
            <>
              {' '}
              or <Link to={`signup?next=join/${code}`}>sign up</Link>
            </>
          )}{' '}
          to join.
        </p>
      ) : (
        <button type="button" class="button primary large" aria-disabled={busy} onClick={() => attempt(join)}>
          Join
        </button>
      )}
      <Link to="" class="more">
        Not now
      </Link>
    </Sheet>
  );
}
