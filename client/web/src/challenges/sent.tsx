import { redirect } from '../browser/address';
import { TaskButton } from '../forms/attempt';
import { ShortForm } from '../forms/inputs';
import { askFirst } from '../forms/question';
import type { Challenge, User } from '../generated/protocol';
import { locale, t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { tell } from '../net/connection';
import { useReply } from '../net/reply';
import { requestAsUser, roles } from '../net/session';
import { PlayerName } from '../profile/player';
import { NotificationOffer } from '../push/offer';
import { Button } from '../ui/button';
import { Copyable } from '../ui/copyable';
import { CardPage, HoppingMarks, Loading } from '../ui/page';
import { QrCode, useSharedSite } from '../ui/qr-code';
import { Terms } from './terms';

/** Turns an invitation for anyone into a challenge for one player, on the same terms. */
function ChallengeByName({ instead: { code, variant, time, rated, side } }: { instead: Challenge }) {
  async function send(to: string): Promise<void> {
    const made = await requestAsUser('challenge.create', { variant, time, rated, side, to });
    tell('challenge.cancel', { code });
    redirect(`join/${made.code}`);
  }
  return <ShortForm label={t('Or challenge a player by name')} submit={tIn('verb', 'Challenge')} onSubmit={send} />;
}

const lastDayOf = ({ expires_at }: Challenge) =>
  new Date(expires_at).toLocaleDateString(locale, { month: 'long', day: 'numeric' });

function Cancel({ code, question, children }: { code: string; question: string; children: string }) {
  async function cancel(): Promise<void> {
    const text = t('Nobody will be able to accept it.');
    if (!(await askFirst({ title: question, text, yes: t('Yes, cancel it'), no: t('Keep it') }))) return;
    await requestAsUser('challenge.cancel', { code });
    redirect('');
  }

  return <TaskButton task={cancel}>{children}</TaskButton>;
}

interface SentProps {
  challenge: Challenge;
  pushKey: string | null;
}

function SentByName({ challenge, pushKey, to }: SentProps & { to: User }) {
  const heading = rich('Waiting for {name}', { name: <PlayerName player={to} /> });
  return (
    <CardPage title={t('Challenge sent')} heading={heading} picture={<HoppingMarks />}>
      <Terms challenge={challenge} />
      <p class="centred">
        {t('The game starts when they accept. You can do something else meanwhile.')}
        <small>{t('The challenge lasts until {date}.', { date: lastDayOf(challenge) })}</small>
      </p>
      <NotificationOffer serverKey={pushKey}>{t('Do you want a notification when they accept?')}</NotificationOffer>
      <Cancel code={challenge.code} question={t('Cancel challenge?')}>
        {t('Cancel challenge')}
      </Cancel>
    </CardPage>
  );
}

function OpenOffer({ challenge, pushKey }: SentProps) {
  return (
    <CardPage title={t('Your offer is open')} picture={<HoppingMarks />}>
      <Terms challenge={challenge} />
      <p class="centred">
        {roles.value.sheltered
          ? t(
              'Your class sees it under Games by days, and the game starts when someone takes it. You can close this page.',
            )
          : t(
              'Everyone sees it under Games by days, and the game starts when someone takes it. You can close this page.',
            )}
        <small>{t('The offer lasts until {date}.', { date: lastDayOf(challenge) })}</small>
      </p>
      <NotificationOffer serverKey={pushKey}>
        {t('Do you want a notification when someone takes it?')}
      </NotificationOffer>
      <Cancel code={challenge.code} question={t('Withdraw offer?')}>
        {t('Withdraw offer')}
      </Cancel>
    </CardPage>
  );
}

/** An invitation as its sender sees it. */
export default function SentView({ challenge }: { challenge: Challenge }) {
  const { reply, refusal } = useReply('push.key', {});
  // An offer of notifications that came later would move the buttons under a finger.
  if (!reply && !refusal) return <Loading text={t('Loading the invitation…')} />;
  const sent = { challenge, pushKey: reply?.key ?? null };
  if (challenge.listed) return <OpenOffer {...sent} />;
  return challenge.to ? <SentByName {...sent} to={challenge.to} /> : <Sent {...sent} />;
}

function Sent({ challenge, pushKey }: SentProps) {
  const { code } = challenge;
  const site = useSharedSite();
  if (!site) return <Loading text={t('Loading the invitation…')} />;
  const url = `${site}join/${code}`;

  // Closing the share sheet rejects, and needs no remark.
  const share = () => navigator.share({ title: t('Play Noughts with me'), url }).catch(() => {});

  return (
    <CardPage title={t('Invite a friend')} picture={<HoppingMarks />}>
      <Terms challenge={challenge} />
      <p>
        {roles.value.sheltered
          ? t('Send this link to a classmate. The game starts when your friend taps Join.')
          : t('Send this link. The game starts when your friend taps Join.')}
      </p>
      <Copyable label={t('Invitation link')} text={url} />
      {'share' in navigator && (
        <Button onClick={share} icon="send">
          {t('Share')}
        </Button>
      )}
      <QrCode url={url}>{t('Your friend can scan this with a phone.')}</QrCode>
      <p class="centred">
        {rich('Or read out the code {code}', { code: <b class="code">{code}</b> })}
        <small>{t('It works until {date}.', { date: lastDayOf(challenge) })}</small>
      </p>
      <NotificationOffer serverKey={pushKey}>
        {t('Do you want a notification when your friend joins?')}
      </NotificationOffer>
      <ChallengeByName instead={challenge} />
      <Cancel code={code} question={t('Cancel invitation?')}>
        {t('Cancel invitation')}
      </Cancel>
    </CardPage>
  );
}
