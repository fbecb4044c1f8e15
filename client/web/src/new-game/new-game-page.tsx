import { useState } from 'preact/hooks';
import { go } from '../browser/address';
import { Choices } from '../forms/choices';
import { Field, Form } from '../forms/form';
import { isHouseBotName } from '../games/players';
import { inviteFriend, queuePath } from '../games/start';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { roles } from '../net/session';
import { Remembered } from '../one-device/remembered-list';
import { useSeats } from '../one-device/seats';
import { CardPage, type PageProps } from '../ui/page';
import { GameChoice, HouseBots, InvitationChoice, TimeChoice, whyUnrated } from './choices';
import { chosenTime, chosenVariant, lastSetup, revise, type Setup } from './setup';

const START = { online: t('Find a player'), friend: t('Get an invitation link'), here: t('Start the game') };

/**
 * The query's `to` names a player to challenge, and `online`, `friend` or `here` says whom to play with.
 * With `days`, it starts from a game by days.
 */
export default function NewGamePage({ query }: PageProps) {
  const [typed, setTyped] = useState(query.get('to') ?? '');
  const [chosen, setSetup] = useState((): Setup => {
    const last: Setup = { ...lastSetup(), ...(query.has('days') && { pace: 'days' }) };
    const here: Setup = { ...last, opponent: 'here', pace: last.opponent === 'here' ? last.pace : 'none' };
    if (SINGLE_FILE) return here;
    if (typed || query.has('friend')) return { ...last, opponent: 'friend' };
    if (query.has('online')) return { ...last, opponent: 'online' };
    return query.has('here') ? here : last;
  });
  const seats = useSeats();
  const to = (chosen.opponent === 'friend' && typed.trim()) || null;
  const needsTime = chosen.opponent === 'online' || isHouseBotName(to ?? '');
  const takesDays = chosen.opponent !== 'here' && !isHouseBotName(to ?? '');
  const pace = chosen.pace === 'days' && !takesDays ? 'none' : chosen.pace;
  const setup: Setup = { ...chosen, pace: needsTime && pace === 'none' ? 'clock' : pace };
  const listed = setup.opponent === 'online' && setup.pace === 'days';
  const change = (part: Partial<Setup>) => setSetup((before) => revise(before, part));
  const heading = to && to === query.get('to') ? rich('Challenge {name}', { name: to }) : null;

  function start(): Promise<void> {
    const variant = chosenVariant(setup);
    const time = chosenTime(setup);
    if (setup.opponent === 'here') return seats.start(variant, time);
    if (setup.opponent === 'online' && time && !listed) return go(queuePath(variant, time));
    return inviteFriend({ variant, time, to, listed, side: setup.side, rated: setup.rated && !whyUnrated(setup) });
  }

  // Whoever comes from one of the home page's ways to play has chosen the game there.
  const playersFirst = Object.keys(START).some((opponent) => query.has(opponent));
  const gameChoice = <GameChoice setup={setup} change={change} />;

  return (
    <CardPage title={t('Make your own game')} heading={heading} look="wide">
      <Form
        submit={to ? t('Send the challenge') : listed ? t('Post an open offer') : START[setup.opponent]}
        faults={{ not_found: 'to', forbidden: 'to' }}
        onSubmit={start}
      >
        <div class="halves">
          {!playersFirst && gameChoice}
          <div class="stack">
            {!SINGLE_FILE && (
              <Choices
                legend={t('Play with')}
                chosen={setup.opponent}
                options={{
                  online: roles.value.sheltered ? t('Any classmate') : t('Anyone online'),
                  friend: t('A friend'),
                  here: t('Someone here'),
                }}
                onChoose={(opponent) => change({ opponent })}
              />
            )}
            {setup.opponent === 'friend' && (
              <Field
                name="to"
                label={t('Their name')}
                hint={t('A player or a bot. Leave it empty to get a link.')}
                required={false}
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            )}
            {setup.opponent === 'here' && seats.fields}
            <TimeChoice setup={setup} change={change} needed={needsTime} byDays={takesDays} />
            {(setup.opponent === 'friend' || listed) && <InvitationChoice setup={setup} change={change} />}
          </div>
          {playersFirst && gameChoice}
        </div>
      </Form>
      {setup.opponent === 'friend' && <HouseBots />}
      {setup.opponent === 'here' && <Remembered />}
      {seats.dialog}
    </CardPage>
  );
}
