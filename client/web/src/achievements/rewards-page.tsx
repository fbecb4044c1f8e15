import { SampleBoard } from '../board/sample';
import type { Achievement, Slot } from '../generated/protocol';
import { useReply } from '../net/reply';
import { requestAsUser, style } from '../net/session';
import { SLOTS } from '../rewards/slots';
import { sampleSounds } from '../sound/tunes';
import { Problem, useAttempt } from '../ui/attempt';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { DeadEnd, Loading, useTitle } from '../ui/page';
import { useNewest } from './newest';
import { Progress } from './parts';
import { unlockCount } from './unlocks';

export function RewardsPage() {
  const { reply, refusal } = useReply('achievement.list', {}, unlockCount.value);
  if (refusal) return <DeadEnd title="The rewards cannot be shown">{refusal.message}</DeadEnd>;
  return reply ? <Wardrobe achievements={reply.achievements} /> : <Loading what="the rewards" />;
}

function Wardrobe({ achievements }: { achievements: Achievement[] }) {
  useTitle('Rewards');
  return (
    <div class="broad stack">
      <section class="card stack">
        <h1>Rewards</h1>
        <div class="lead">
          <p class="quiet">Achievements unlock these. What you choose shows in your own games, and only to you.</p>
          <Link to="achievements" class="button">
            <Icon name="medal" />
            Achievements
          </Link>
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
  const { id = null, name = 'Standard' } = source?.reward ?? {};
  const newest = useNewest(source?.id);
  const inUse = style.value[slot] === id;
  const choose = () => inUse || attempt(() => requestAsUser('style.choose', { slot, reward: id }));
  const fullName = <span class="unseen">: {`${name} ${SLOTS[slot].toLowerCase()}`}</span>;

  return (
    <li class="reward" data-chosen={inUse} {...newest}>
      {slot === 'sounds' ? (
        <button type="button" class="button listen" onClick={() => sampleSounds(id)}>
          <Icon name="sound" />
          Listen{fullName}
        </button>
      ) : (
        <SampleBoard look={{ ...style.value, [slot]: id }} />
      )}
      <h3>{name}</h3>
      {source && !source.unlocked_at ? (
        <>
          <small>
            <b>
              <Icon name="lock" />
              <span class="unseen">Locked until you earn</span> {source.name}
            </b>
            <br />
            {source.hint}
          </small>
          {source.target > 1 && <Progress {...source} />}
        </>
      ) : (
        <button type="button" class={inUse ? 'button use' : 'button use primary'} onClick={choose}>
          {inUse && <Icon name="tick" />}
          {inUse ? 'In use' : 'Use'}
          {fullName}
        </button>
      )}
      <Problem text={problem} />
    </li>
  );
}
