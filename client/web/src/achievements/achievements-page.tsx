import type { ComponentChildren } from 'preact';
import type { Achievement } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { useReply } from '../net/reply';
import { server } from '../net/server';
import { user } from '../net/session';
import { MissingPlayer, useOwnAddress } from '../profile/missing-player';
import { PlayerLink } from '../profile/player';
import { maySignUp } from '../sign-in/access';
import { ProgressBar } from '../ui/figures';
import { day } from '../ui/format';
import { Icon } from '../ui/icon';
import { PrimaryLink } from '../ui/link';
import { Loading, MessagePage, type PageProps, useTitle } from '../ui/page';
import { Badge } from './badge';
import { Completion, SLOTS, useNewest } from './parts';
import { translatedAchievement } from './translation';
import { unlockCount } from './unlocks';

function invitation(): string {
  if (!user.value) {
    const start = t('Play a game to start your collection.');
    return server.value.guests ? `${start} ${t('No account needed.')}` : start;
  }
  return maySignUp() ? t('Sign up to keep them on every device.') : t('Some come with a new board, marks or sounds.');
}

/** Another player's gallery, or without a name one's own. */
export default function AchievementsPage({ param: name }: PageProps) {
  return name ? <Theirs name={name} /> : <Mine />;
}

function Mine() {
  const { reply, refusal } = useReply('achievement.list', {}, unlockCount.value);
  if (refusal) return <MessagePage title={t('The achievements cannot be shown')}>{refusal.message}</MessagePage>;
  if (!reply) return <Loading text={t('Loading the achievements…')} />;
  return (
    <Gallery title={t('Achievements')} achievements={reply.achievements}>
      <p class="quiet">{invitation()}</p>
      <PrimaryLink to="rewards" icon="gift">
        {t('Rewards')}
      </PrimaryLink>
    </Gallery>
  );
}

function Theirs({ name }: { name: string }) {
  const { reply, refusal } = useReply('user.get', { name }, unlockCount.value);
  useOwnAddress(name, refusal);
  if (refusal) return <MissingPlayer name={name} refusal={refusal} />;
  if (!reply) return <Loading text={t('Loading the achievements…')} />;
  return (
    <Gallery title={t('Achievements of {name}', { name: reply.user.name })} achievements={reply.achievements}>
      <p>{rich('The collection of {name}', { name: <PlayerLink name={reply.user.name} /> })}</p>
    </Gallery>
  );
}

function Gallery(props: { title: string; achievements: Achievement[]; children: ComponentChildren }) {
  const achievements = props.achievements.map(translatedAchievement);
  const earned = achievements.filter(({ unlocked_at }) => unlocked_at);
  const locked = achievements.filter(({ unlocked_at }) => !unlocked_at);
  useTitle(props.title);
  return (
    <div class="broad stack">
      <section class="card stack">
        <h1>{t('Achievements')}</h1>
        <div class="lead">{props.children}</div>
        <Completion achievements={achievements} />
      </section>
      <ul class="gallery" aria-label={t('Achievements')}>
        {[...earned, ...locked].map((achievement) => (
          <AchievementCard key={achievement.id} achievement={achievement} />
        ))}
      </ul>
    </div>
  );
}

function AchievementCard({ achievement }: { achievement: Achievement }) {
  const { name, hint, unlocked_at, target, reward } = achievement;
  const newest = useNewest(achievement.id);
  return (
    <li class="card achievement" data-unlocked={Boolean(unlocked_at)} {...newest}>
      <Badge achievement={achievement} />
      <div>
        <h2>{name}</h2>
        <p class="quiet">{hint}</p>
        {!unlocked_at && target > 1 ? (
          <ProgressBar {...achievement} />
        ) : (
          <p class="fact">
            <Icon name={unlocked_at ? 'tick' : 'lock'} />
            {unlocked_at ? t('Unlocked {date}', { date: day(unlocked_at) }) : t('Locked')}
          </p>
        )}
        {reward && (
          <p class="fact">
            <Icon name="gift" />
            {rich('{kind}: {reward}', { kind: SLOTS[reward.slot], reward: <b>{reward.name}</b> })}
          </p>
        )}
      </div>
    </li>
  );
}
