import type { Achievement } from '../generated/protocol';
import { t } from '../language/messages';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { Badge } from './badge';

interface CelebrationProps {
  achievement: Achievement;
  /** How many others wait. */
  more: number;
  advance(): void;
}

export default function Celebration({ achievement, more, advance }: CelebrationProps) {
  const { id, name, reward } = achievement;
  const path = `${reward ? 'rewards' : 'achievements'}?new=${id}`;
  // A CSS animation times how long it shows, and pauses on hover or focus.
  const ended = (event: AnimationEvent) => event.animationName === 'display-time' && advance();
  return (
    <div class="unlock" onAnimationEnd={ended}>
      <Badge achievement={achievement} />
      <Link to={path} class="notice-text" onFollow={advance}>
        <small>
          {reward && <span>{t('Unlocked!')} </span>}
          {reward ? t('You get {reward}', { reward: reward.name }) : t('Unlocked!')}
        </small>{' '}
        <b>{name}</b>
      </Link>
      <button type="button" onClick={advance}>
        {more > 0 ? (
          <bdi dir="ltr" aria-hidden="true">
            +{more}
          </bdi>
        ) : (
          <Icon name="close" />
        )}
        <span class="sr-only">{more > 0 ? t('Show {count} more', { count: more }) : t('Close')}</span>
      </button>
    </div>
  );
}
