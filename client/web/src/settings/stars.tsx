import { requestAsUser, stars } from '../net/session';
import { Problem, useAttempt } from '../ui/attempt';
import { range } from '../ui/choices';
import { counted } from '../ui/format';
import { Icon } from '../ui/icon';

export function Stars() {
  const { attempt, problem } = useAttempt();
  const given = stars.value ?? 0;

  async function rate(count: number): Promise<void> {
    await requestAsUser('activity.report', { what: 'rate', stars: count });
    stars.value = count;
  }

  return (
    <fieldset>
      <legend>How do you like Noughts?</legend>
      <div class="stars">
        {range(1, 5).map((count) => (
          <button
            key={count}
            type="button"
            class="button"
            aria-label={counted(count, 'star')}
            aria-pressed={count === given}
            data-lit={count <= given}
            onClick={() => attempt(() => rate(count))}
          >
            <Icon name="star" />
          </button>
        ))}
      </div>
      <small aria-live="polite">{given ? `You gave it ${counted(given, 'star')}. Thank you!` : 'Tap a star.'}</small>
      <Problem text={problem} />
    </fieldset>
  );
}
