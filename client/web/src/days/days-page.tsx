import { daysFace } from '../games/terms';
import { Row } from '../lobby/row';
import { GamePlayers, isYourTurn, useUnfinished } from '../lobby/unfinished';
import { usePolled } from '../net/reply';
import { PlayerName } from '../profile/player';
import { ButtonLink, PrimaryLink } from '../ui/link';
import { Section, useTitle, whileWaiting } from '../ui/page';
import { useTicks } from '../ui/timers';
import { gamesByDays, yourTurns } from './turns';

const MINUTE_MS = 60_000;

function OwnGames() {
  useTicks(MINUTE_MS);
  const games = [...yourTurns.value, ...gamesByDays.value.filter((own) => !isYourTurn(own))];
  const waiting = useUnfinished().invitations.filter(({ time }) => time && 'days' in time);
  if (games.length + waiting.length === 0) return null;
  return (
    <Section title="Your games by days">
      <ul class="rows">
        {games.map((own) => (
          <Row
            key={own.game.id}
            to={`game/${own.game.id}`}
            terms={own.game}
            verb={isYourTurn(own) ? 'Move' : 'Open'}
            urgent={isYourTurn(own)}
          >
            <GamePlayers {...own} />{' '}
            <span class="time-left">{daysFace(Math.max(own.endsAt - Date.now(), 0))} left</span>
          </Row>
        ))}
        {waiting.map((sent) => (
          <Row key={sent.code} to={`join/${sent.code}`} terms={sent} verb="Open" urgent={false}>
            {sent.to && (
              <>
                Challenge to <PlayerName player={sent.to} />
              </>
            )}
            {!sent.to && (sent.listed ? 'Your open offer' : `Invitation ${sent.code}`)}
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Offers() {
  const { reply, refusal } = usePolled('challenge.offers', {});
  const empty = reply
    ? 'There is no open offer just now. Post one, and it waits for a week.'
    : whileWaiting('Looking…');
  return (
    <Section title="Open offers">
      {reply?.offers.length ? (
        <ul class="rows">
          {reply.offers.map((offer) => (
            <Row key={offer.code} to={`join/${offer.code}`} terms={offer} verb="Join" urgent>
              <PlayerName player={offer.creator} />
            </Row>
          ))}
        </ul>
      ) : (
        <p class="quiet">{refusal?.message ?? empty}</p>
      )}
    </Section>
  );
}

export default function DaysPage() {
  useTitle('Games by days');
  return (
    <div class="stack days-page">
      <div class="card stack">
        <h1>Games by days</h1>
        <p>You have days for each move, so you need not be online together. Whoever is late loses.</p>
        <div class="actions">
          <PrimaryLink to="new?online=yes&days=yes">Post an offer</PrimaryLink>
          <ButtonLink to="new?friend=yes&days=yes">Invite a friend</ButtonLink>
        </div>
      </div>
      <OwnGames />
      <Offers />
    </div>
  );
}
