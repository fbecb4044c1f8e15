import { Icon } from '../ui/icon';
import { Link } from '../ui/link';

const PLACES = [
  { to: 'tournaments', name: 'Tournaments', icon: 'trophy' },
  { to: 'puzzle', name: 'Daily puzzle and more', icon: 'rocket' },
  { to: 'guide', name: 'How to play', icon: 'book' },
  { to: 'watch', name: 'Watch', icon: 'eye' },
  { to: 'mark', name: 'Draw a mark', icon: 'pencil' },
  { to: 'saved', name: 'Saved games', icon: 'save' },
  { to: 'replays', name: 'Replays', icon: 'play' },
  { to: 'rewards', name: 'Rewards', icon: 'gift' },
] as const;

export function Explore() {
  return (
    <section class="card explore" aria-label="More to do">
      {PLACES.map(({ to, name, icon }) => (
        <Link key={to} to={to} class="button">
          <Icon name={icon} />
          {name}
        </Link>
      ))}
    </section>
  );
}
