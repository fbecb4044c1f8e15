import type { ComponentChildren } from 'preact';
import type { Achievement } from '../generated/protocol';
import { useReply } from '../net/reply';
import { server } from '../net/server';
import { user } from '../net/session';
import { MissingPlayer } from '../profile/missing-player';
import { useOwnAddress } from '../profile/own-address';
import { PlayerLink } from '../profile/player-link';
import { SLOTS } from '../rewards/slots';
import { mayUpgrade } from '../sign-in/access';
import { day } from '../ui/format';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { DeadEnd, Loading, useTitle } from '../ui/page';
import { Badge } from './badge';
import { useNewest } from './newest';
import { Completion, Progress } from './parts';
import { unlockCount } from './unlocks';

function invitation(): string {
  if (!user.value) return `Play a game to start your collection.${server.value.guests ? ' No account needed.' : ''}`;
  return mayUpgrade() ? 'Sign up to keep them on every device.' : 'Some come with a new board, marks or sounds.';
}

/** Another player's gallery, or without a name one's own. */
export function AchievementsPage({ name }: { name?: string }) {
  return name ? <Theirs name={name} /> : <Mine />;
}

function Mine() {
  const { reply, refusal } = useReply('achievement.list', {}, unlockCount.value);
  if (refusal) return <DeadEnd title="The achievements cannot be shown">{refusal.message}</DeadEnd>;
  if (!reply) return <Loading what="the achievements" />;
  return (
    <Gallery title="Achievements" achievements={reply.achievements}>
      <p class="quiet">{invitation()}</p>
      <Link to="rewards" class="button primary">
        <Icon name="gift" />
        Rewards
      </Link>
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
          <Exhibit key={achievement.id} achievement={achievement} />
        ))}
      </ul>
    </div>
  );
}

function Exhibit({ achievement }: { achievement: Achievement }) {
  const { name, hint, unlocked_at, target, reward } = achievement;
  const newest = useNewest(achievement.id);
  return (
    <li class="card exhibit" data-unlocked={Boolean(unlocked_at)} {...newest}>
      <Badge achievement={achievement} />
      <div>
        <h2>{name}</h2>
        <p class="quiet">{hint}</p>
        {!unlocked_at && target > 1 ? (
          <Progress {...achievement} />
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
