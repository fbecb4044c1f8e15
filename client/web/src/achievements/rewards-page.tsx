import { SampleBoard } from '../board/sample';
import { Problem, useAttempt } from '../forms/attempt';
import type { Achievement, Slot } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { useReply } from '../net/reply';
import { requestAsUser, style } from '../net/session';
import { sampleSounds } from '../sound/tunes';
import { Button } from '../ui/button';
import { ProgressBar } from '../ui/figures';
import { Icon } from '../ui/icon';
import { ButtonLink } from '../ui/link';
import { Loading, MessagePage, useTitle } from '../ui/page';
import { SLOTS, useNewest } from './parts';
import { translatedAchievement } from './translation';
import { unlockCount } from './unlocks';

const FULL_NAMES: Record<Slot, (reward: string) => string> = {
  board: (reward) => t('{reward} board', { reward }),
  marks: (reward) => t('{reward} marks', { reward }),
  sounds: (reward) => t('{reward} sounds', { reward }),
};

export default function RewardsPage() {
  const { reply, refusal } = useReply('achievement.list', {}, unlockCount.value);
  if (refusal) return <MessagePage title={t('The rewards cannot be shown')}>{refusal.message}</MessagePage>;
  return reply ? (
    <RewardList achievements={reply.achievements.map(translatedAchievement)} />
  ) : (
    <Loading text={t('Loading the rewards…')} />
  );
}

function RewardList({ achievements }: { achievements: Achievement[] }) {
  useTitle(t('Rewards'));
  return (
    <div class="broad stack">
      <section class="card stack">
        <h1>{t('Rewards')}</h1>
        <div class="lead">
          <p class="quiet">
            {t('Achievements unlock these. What you choose shows in your own games, and only to you.')}
          </p>
          <ButtonLink to="achievements" icon="medal">
            {t('Achievements')}
          </ButtonLink>
        </div>
      </section>
      {(Object.keys(SLOTS) as Slot[]).map((slot) => (
        <section key={slot} class="card stack" aria-labelledby={slot}>
          <h2 id={slot}>{SLOTS[slot]}</h2>
          <ul class="rewards">
            <Option slot={slot} />
            {achievements
              .filter(({ reward }) => reward?.slot === slot)
              .map((source) => (
                <Option key={source.id} slot={slot} source={source} />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** The reward that `source` gives, or without one the standard look. */
function Option({ slot, source }: { slot: Slot; source?: Achievement }) {
  const { attempt, problem } = useAttempt();
  const { id = null, name = t('Standard') } = source?.reward ?? {};
  const newest = useNewest(source?.id);
  const inUse = style.value[slot] === id;
  const choose = () => inUse || attempt(() => requestAsUser('style.choose', { slot, reward: id }));
  const fullName = <span class="sr-only">: {FULL_NAMES[slot](name)}</span>;

  return (
    <li class="reward light-buttons" data-chosen={inUse} {...newest}>
      {slot === 'sounds' ? (
        <Button onClick={() => sampleSounds(id)} icon="sound">
          {t('Listen')}
          {fullName}
        </Button>
      ) : (
        <SampleBoard look={{ ...style.value, [slot]: id }} />
      )}
      <h3>{name}</h3>
      {source && !source.unlocked_at ? (
        <>
          <small>
            <b>
              <Icon name="lock" />
              {rich('<spoken>Locked until you earn</spoken> {achievement}', {
                spoken: (inside) => <span class="sr-only">{inside}</span>,
                achievement: source.name,
              })}
            </b>
            <br />
            {source.hint}
          </small>
          {source.target > 1 && <ProgressBar {...source} />}
        </>
      ) : (
        <Button look={inUse ? 'use' : 'use primary'} onClick={choose}>
          {inUse && <Icon name="tick" />}
          {inUse ? t('In use') : tIn('verb', 'Use')}
          {fullName}
        </Button>
      )}
      <Problem text={problem} />
    </li>
  );
}
