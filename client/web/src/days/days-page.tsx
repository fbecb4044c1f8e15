import { daysFace } from '../games/terms';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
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
    <Section title={t('Your games by days')}>
      <ul class="rows">
        {games.map((own) => (
          <Row
            key={own.game.id}
            to={`game/${own.game.id}`}
            terms={own.game}
            verb={isYourTurn(own) ? tIn('verb: make a move', 'Move') : tIn('verb', 'Open')}
            urgent={isYourTurn(own)}
          >
            <GamePlayers {...own} />{' '}
            <span class="time-left">{t('{time} left', { time: daysFace(Math.max(own.endsAt - Date.now(), 0)) })}</span>
          </Row>
        ))}
        {waiting.map((sent) => (
          <Row key={sent.code} to={`join/${sent.code}`} terms={sent} verb={tIn('verb', 'Open')} urgent={false}>
            {sent.to && rich('Challenge to {name}', { name: <PlayerName player={sent.to} /> })}
            {!sent.to && (sent.listed ? t('Your open offer') : t('Invitation {code}', { code: sent.code }))}
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Offers() {
  const { reply, refusal } = usePolled('challenge.offers', {});
  const empty = reply
    ? t('There is no open offer just now. Post one, and it waits for a week.')
    : whileWaiting(t('Looking…'));
  return (
    <Section title={t('Open offers')}>
      {reply?.offers.length ? (
        <ul class="rows">
          {reply.offers.map((offer) => (
            <Row key={offer.code} to={`join/${offer.code}`} terms={offer} verb={t('Join')} urgent>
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
  useTitle(t('Games by days'));
  return (
    <div class="stack days-page">
      <div class="card stack">
        <h1>{t('Games by days')}</h1>
        <p>{t('You have days for each move, so you need not be online together. Whoever is late loses.')}</p>
        <div class="actions">
          <PrimaryLink to="new?online=yes&days=yes">{t('Post an offer')}</PrimaryLink>
          <ButtonLink to="new?friend=yes&days=yes">{t('Invite a friend')}</ButtonLink>
        </div>
      </div>
      <OwnGames />
      <Offers />
    </div>
  );
}
