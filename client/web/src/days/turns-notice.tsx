import { address } from '../browser/address';
import { counted } from '../ui/format';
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
        <b>Your turn</b> <small>in {counted(turns.length, 'game')}</small>
      </Link>
    </div>
  );
}
