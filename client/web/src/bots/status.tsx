import { Problem, useAttempt } from '../forms/attempt';
import { inviteFriend } from '../games/start';
import { variantName } from '../games/variants';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { usePolled } from '../net/reply';
import { PlayerLink, Rating } from '../profile/player';
import { Button } from '../ui/button';

/** The examples take only challenges that have a clock. */
const TERMS = { variant: 'super', time: { initial_s: 600, increment_s: 5 } };

export const NoBots = () => (
  <p class="quiet">{t('Your bot will show here with its rating, and you can play it yourself.')}</p>
);

/** It is read once more when `mayChange` changes, and polled while that holds. */
function LatestRating({ name, mayChange }: { name: string; mayChange: boolean }) {
  const { reply } = usePolled('user.get', { name }, String(mayChange), mayChange);
  const [most] = Object.entries(reply?.ratings ?? {}).sort(([, one], [, another]) => another.games - one.games);
  if (!most) return reply ? <small>{t('No rated game yet')}</small> : null;
  const [variant, rating] = most;
  return (
    <small>
      {rich('Rated {rating} at {game} after {count, plural, one {# game} other {# games}}', {
        rating: <Rating {...rating} />,
        game: variantName(variant),
        count: rating.games,
      })}
    </small>
  );
}

/** The user's bots: which of them are online, and a way to play each. `newest` has just been made. */
export function BotStatus({ newest }: { newest?: string }) {
  const { reply, refusal } = usePolled('bot.list', {}, newest);
  const { attempt, busy, problem } = useAttempt();

  function row({ name }: { name: string }) {
    const isOnline = reply?.online.includes(name);
    return (
      <li key={name} class="row bot">
        <span class="row-text">
          <PlayerLink name={name} />
          <small role="status">
            {isOnline && <i class="presence" />} {isOnline ? t('Online') : t('Not running')}
          </small>
          <LatestRating name={name} mayChange={isOnline || name === newest} />
        </span>
        <Button
          icon="swords"
          aria-label={tIn('play against', 'Play {name}', { name })}
          busy={busy}
          onClick={() => attempt(() => inviteFriend({ ...TERMS, to: name }))}
        >
          {tIn('verb', 'Play')}
        </Button>
      </li>
    );
  }

  return (
    <>
      {reply?.bots.length ? <ul class="rows">{reply.bots.map(row)}</ul> : <NoBots />}
      <Problem text={problem ?? refusal?.message} />
    </>
  );
}
