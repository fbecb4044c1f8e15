import { Thumbnail } from '../board/thumbnail';
import { Problem, useAttempt } from '../forms/attempt';
import { askFirst } from '../forms/question';
import { type Duel, isDuel } from '../games/kinds';
import { termsOf } from '../games/terms';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { usePolled } from '../net/reply';
import { requestAsUser } from '../net/session';
import { PlayerName } from '../profile/player';
import { Button } from '../ui/button';
import { ButtonLink } from '../ui/link';
import { Section, whileWaiting } from '../ui/page';

const MOST_LISTED = 100;

function Pairing({ game: { players } }: { game: Duel }) {
  return <>{rich('{x} against {o}', { x: <PlayerName player={players.x} />, o: <PlayerName player={players.o} /> })}</>;
}

export function RunningGames() {
  const { reply, refusal, reread } = usePolled('admin.running', {});
  const { attempt, busy, problem } = useAttempt();
  const games = reply?.games.filter(isDuel) ?? [];

  async function end(game: Duel): Promise<void> {
    const text = rich('{x} against {o} stops at once. Nobody wins, and it counts for nothing.', {
      x: <PlayerName player={game.players.x} />,
      o: <PlayerName player={game.players.o} />,
    });
    if (!(await askFirst({ title: t('End this game?'), text, yes: t('End the game'), no: t('Let them play') }))) return;
    await requestAsUser('admin.end_game', { game_id: game.id }).finally(reread);
  }

  return (
    <Section title={t('Games that are on')}>
      <Problem text={problem ?? refusal?.message} />
      {games.length > 0 ? (
        <ul class="rows admin-rows">
          {games.map((game) => (
            <li key={game.id} class="row running">
              <Thumbnail game={game} />
              <span class="row-text">
                <b id={`pairing-${game.id}`}>
                  <Pairing game={game} />
                </b>
                <small>
                  {termsOf(game)} · {t('{count, plural, one {# move} other {# moves}}', { count: game.moves.length })}
                </small>
              </span>
              <span class="actions">
                <ButtonLink to={`game/${game.id}`} aria-describedby={`pairing-${game.id}`}>
                  {tIn('verb', 'Watch')}
                </ButtonLink>
                <Button
                  look="danger"
                  aria-describedby={`pairing-${game.id}`}
                  busy={busy}
                  onClick={() => attempt(() => end(game))}
                >
                  {tIn('verb', 'End')}
                </Button>
              </span>
            </li>
          ))}
        </ul>
      ) : (
        !refusal && (
          <p class="quiet">
            {reply ? t('No game is on. They show up here as they start.') : whileWaiting(t('Fetching…'))}
          </p>
        )
      )}
      {games.length === MOST_LISTED && <small>{t('These are the newest {count}.', { count: MOST_LISTED })}</small>}
    </Section>
  );
}
