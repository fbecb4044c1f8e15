import type { Achievement } from '../generated/protocol';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { Badge } from './badge';

interface CelebrationProps {
  achievement: Achievement;
  /** How many others wait. */
  more: number;
  advance(): void;
}

export function Celebration({ achievement, more, advance }: CelebrationProps) {
  const { name, reward } = achievement;
  // The style sheet times it, and holds it while it is pointed at or focused.
  const ended = (event: AnimationEvent) => event.animationName === 'linger' && advance();
  return (
    <div class="unlock" onAnimationEnd={ended}>
      <Badge achievement={achievement} />
      <Link to={`${reward ? 'rewards' : 'achievements'}?new=${achievement.id}`} onFollow={advance}>
        <small>{reward ? `Unlocked! You get ${reward.name}` : 'Achievement unlocked!'}</small> <b>{name}</b>
      </Link>
      <button type="button" aria-label={more > 0 ? `Show ${more} more` : 'Close'} onClick={advance}>
        {more > 0 ? `+${more}` : <Icon name="close" />}
      </button>
    </div>
  );
}
