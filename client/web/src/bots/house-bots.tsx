import { withQuery } from '../browser/address';
import { Link } from '../ui/link';

const STRENGTHS = ['Easy', 'Medium', 'Tough', 'Hard'];

export function HouseBots() {
  return (
    <fieldset>
      <legend>Or challenge a house bot</legend>
      <div class="actions">
        {STRENGTHS.map((strength) => (
          <Link key={strength} to={withQuery('new', { to: `House Bot ${strength}` })} class="button">
            <span class="unseen">House Bot </span>
            {strength}
          </Link>
        ))}
      </div>
    </fieldset>
  );
}
