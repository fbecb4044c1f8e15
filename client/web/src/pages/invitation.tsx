import { useLayoutEffect, useState } from 'preact/hooks';
import { absolute, redirect } from '../address';
import { VariantPicture } from '../games/picture';
import { letter, other } from '../games/sides';
import { termsOf } from '../games/terms';
import { howToWin } from '../games/variants';
import type { Challenge } from '../generated/protocol';
import { listen } from '../net/connection';
import { follow } from '../net/follow';
import { requestAsUser, user } from '../net/session';
import { Problem, useAttempt } from '../ui/attempt';
import { Copyable } from '../ui/copyable';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { DeadEnd, HoppingMarks, Loading, Sheet } from '../ui/sheet';

const ONLY_THIS_COMPUTER = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const bare = (code: string) => code.replace(/[^a-z\d]/gi, '').toUpperCase();

/** Opening this page takes nothing and makes no account: messengers open links to preview them. */
export function InvitationPage({ code }: { code: string }) {
  const [challenge, setChallenge] = useState<Challenge | null>(null);
  const [failure, setFailure] = useState<string | null>(null);

  useLayoutEffect(() => {
    const stopFollowing = follow(
      'challenge.get',
      { code: bare(code) },
      (found) => (found.game_id ? redirect(`game/${found.game_id}`) : setChallenge(found.challenge)),
      (refusal) => setFailure(refusal.message),
    );
    const stopListening = listen((event) => {
      if (event.type === 'game.started' && bare(event.code ?? '') === bare(code)) redirect(`game/${event.game.id}`);
    });
    return () => {
      stopFollowing();
      stopListening();
    };
  }, [code]);

  if (failure) return <DeadEnd title="That invitation is not open">{failure}</DeadEnd>;
  if (!challenge) return <Loading what="the invitation" />;
  return challenge.yours ? <Sent challenge={challenge} /> : <Received challenge={challenge} />;
}

function Terms({ challenge }: { challenge: Challenge }) {
  const { side, yours, variant } = challenge;
  const seat = side === 'random' ? 'Sides are drawn at random.' : `You play ${letter(yours ? side : other(side))}.`;
  return (
    <div class="row">
      <VariantPicture variant={variant} />
      <span class="row-text">
        <b>{termsOf(challenge)}</b>
        <small>
          {!yours && howToWin(variant)} {seat}
        </small>
      </span>
    </div>
  );
}

function Sent({ challenge }: { challenge: Challenge }) {
  const { code } = challenge;
  const { attempt, busy, problem } = useAttempt();
  const url = absolute(`join/${code}`);
  const lastDay = new Date(challenge.expires_at).toLocaleDateString('en', { month: 'long', day: 'numeric' });

  async function cancel(): Promise<void> {
    await requestAsUser('challenge.cancel', { code });
    redirect('');
  }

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
      {ONLY_THIS_COMPUTER.test(location.hostname) && (
        <p class="aside warning" role="note">
          <b>Only this computer can open this link.</b> To play with another device, start the server with{' '}
          <code>scripts/serve --listen 0.0.0.0:8080</code> and open the network address that it prints.
        </p>
      )}
      <p class="centred">
        Or read out the code <b class="code">{code}</b>
        <small>It works until {lastDay}.</small>
      </p>
      <Problem text={problem} />
      <button type="button" class="button" aria-disabled={busy} onClick={() => attempt(cancel)}>
        Cancel invitation
      </button>
    </Sheet>
  );
}

function Received({ challenge }: { challenge: Challenge }) {
  const { code, creator, rated } = challenge;
  const { attempt, busy, problem } = useAttempt();
  const heading = (
    <>
      <bdi>{creator.name}</bdi>
      {creator.kind === 'bot' && ' (a bot)'} invites you to play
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
          A rated game needs an account. <Link to={`signin?next=join/${code}`}>Sign in</Link> or{' '}
          <Link to={`signup?next=join/${code}`}>sign up</Link> to join.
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
