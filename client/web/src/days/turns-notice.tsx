import { address } from '../browser/address';
import { rich } from '../language/rich';
import { Link } from '../ui/link';
import { yourTurns } from './turns';

/** In the top bar. It leads to the most urgent game, or from there to the list of them all. */
export default function TurnsNotice() {
  const turns = yourTurns.value;
  if (!turns[0]) return null;
  const first = `game/${turns[0].game.id}`;
  return (
    <div class="notice turns">
      <Link to={address.value.path === first ? 'days' : first} class="notice-text">
        {rich('<b>Your turn</b> <small>in {count, plural, one {# game} other {# games}}</small>', {
          b: (inside) => <b>{inside}</b>,
          small: (inside) => <small>{inside}</small>,
          count: turns.length,
        })}
      </Link>
    </div>
  );
}
