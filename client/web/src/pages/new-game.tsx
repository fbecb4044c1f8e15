import { useState } from 'preact/hooks';
import { go } from '../address';
import { chosenTime, chosenVariant, lastSetup, revise, type Setup } from '../games/setup';
import { GameChoice, InvitationChoice, TimeChoice, whyUnrated } from '../games/setup-parts';
import { letter, SIDES } from '../games/sides';
import { DEFAULT_NAMES, inviteFriend, namesHere, playHere, queuePath } from '../games/start';
import { Choices } from '../ui/choices';
import { Field, Form } from '../ui/form';
import { useTitle } from '../ui/sheet';

const START = { online: 'Find a player', friend: 'Get an invitation link', here: 'Start the game' };

export function NewGamePage() {
  const [setup, setSetup] = useState(lastSetup);
  const change = (part: Partial<Setup>) => setSetup((before) => revise(before, part));
  useTitle('Make your own game');

  function start(field: (name: string) => string): Promise<void> {
    const variant = chosenVariant(setup);
    const time = chosenTime(setup);
    if (setup.opponent === 'here') return playHere(variant, time, { x: field('x'), o: field('o') });
    if (setup.opponent === 'online' && time) return go(queuePath(variant, time));
    return inviteFriend({ variant, time, side: setup.side, rated: setup.rated && !whyUnrated(setup) });
  }

  return (
    <div class="card sheet wide stack">
      <h1>Make your own game</h1>
      <Form submit={START[setup.opponent]} onSubmit={start}>
        <div class="halves">
          <div class="stack">
            <GameChoice setup={setup} change={change} />
          </div>
          <div class="stack">
            <Choices
              legend="Play with"
              look="chips"
              chosen={setup.opponent}
              options={[
                ['online', 'Anyone online'],
                ['friend', 'A friend by link'],
                ['here', 'Someone here'],
              ]}
              onChoose={(opponent) => change({ opponent })}
            />
            <TimeChoice setup={setup} change={change} />
            {setup.opponent === 'friend' && <InvitationChoice setup={setup} change={change} />}
            {setup.opponent === 'here' &&
              SIDES.map((side) => (
                <Field
                  key={side}
                  name={side}
                  label={`Who plays ${letter(side)}?`}
                  placeholder={DEFAULT_NAMES[side]}
                  defaultValue={namesHere()[side]}
                  autocomplete="off"
                  autocapitalize="words"
                  required={false}
                />
              ))}
          </div>
        </div>
      </Form>
    </div>
  );
}
