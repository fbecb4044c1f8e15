import type { ComponentChildren } from 'preact';
import type { Achievement } from '../generated/protocol';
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
import { unlockCount } from './unlocks';

function invitation(): string {
  if (!user.value) return `Play a game to start your collection.${server.value.guests ? ' No account needed.' : ''}`;
  return maySignUp() ? 'Sign up to keep them on every device.' : 'Some come with a new board, marks or sounds.';
}

/** Another player's gallery, or without a name one's own. */
export default function AchievementsPage({ param: name }: PageProps) {
  return name ? <Theirs name={name} /> : <Mine />;
}

function Mine() {
  const { reply, refusal } = useReply('achievement.list', {}, unlockCount.value);
  if (refusal) return <MessagePage title="The achievements cannot be shown">{refusal.message}</MessagePage>;
  if (!reply) return <Loading what="the achievements" />;
  return (
    <Gallery title="Achievements" achievements={reply.achievements}>
      <p class="quiet">{invitation()}</p>
      <PrimaryLink to="rewards" icon="gift">
        Rewards
      </PrimaryLink>
    </Gallery>
  );
}

function Theirs({ name }: { name: string }) {
  const { reply, refusal } = useReply('user.get', { name }, unlockCount.value);
  useOwnAddress(name, refusal);
  if (refusal) return <MissingPlayer name={name} refusal={refusal} />;
  if (!reply) return <Loading what="the achievements" />;
  return (
    <Gallery title={`Achievements of ${reply.user.name}`} achievements={reply.achievements}>
      <p>
        The collection of <PlayerLink name={reply.user.name} />
      </p>
    </Gallery>
  );
}

function Gallery(props: { title: string; achievements: Achievement[]; children: ComponentChildren }) {
  const { achievements } = props;
  const earned = achievements.filter(({ unlocked_at }) => unlocked_at);
  const locked = achievements.filter(({ unlocked_at }) => !unlocked_at);
  useTitle(props.title);
  return (
    <div class="broad stack">
      <section class="card stack">
        <h1>Achievements</h1>
        <div class="lead">{props.children}</div>
        <Completion achievements={achievements} />
      </section>
      <ul class="gallery" aria-label="Achievements">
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
            {unlocked_at ? `Unlocked ${day(unlocked_at)}` : 'Locked'}
          </p>
        )}
        {reward && (
          <p class="fact">
            <Icon name="gift" />
            {SLOTS[reward.slot]}: <b>{reward.name}</b>
          </p>
        )}
      </div>
    </li>
  );
}
