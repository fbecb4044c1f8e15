import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { go } from '../browser/address';
import { recall, remember } from '../browser/storage';
import { usualLevel } from '../computer/levels';
import { Problem, useAttempt } from '../forms/attempt';
import { Choices, type Option } from '../forms/choices';
import { VariantPicture } from '../games/picture';
import {
  chooseGame,
  inviteFriend,
  playComputer,
  playHere,
  playPuzzle,
  queuePath,
  usualDifficulty,
} from '../games/start';
import { timeName } from '../games/terms';
import { variants } from '../games/variants';
import type { ListedVariant, Time } from '../generated/protocol';
import { catalogue } from '../net/catalogue';
import { server } from '../net/server';
import { waitFor } from '../net/session';
import { Button } from '../ui/button';
import type { IconName } from '../ui/icon';
import { ButtonLink, Link } from '../ui/link';
import { Logo, useTitle } from '../ui/page';
import { CodeEntry } from './code-entry';
import { joinable, Online, useLobby } from './online';
import { Shortcuts } from './shortcuts';
import { isYourTurn, Unfinished, useUnfinished } from './unfinished';

const PLACES = [
  { to: 'tournaments', name: 'Tournaments', icon: 'trophy' },
  { to: 'puzzle', name: 'Daily puzzle and more', icon: 'rocket' },
  { to: 'guide', name: 'How to play', icon: 'book' },
  { to: 'watch', name: 'Watch', icon: 'eye' },
  { to: 'mark', name: 'Draw a mark', icon: 'pencil' },
  { to: 'saved', name: 'Saved games', icon: 'save' },
  { to: 'replays', name: 'Replays', icon: 'play' },
  { to: 'rewards', name: 'Rewards', icon: 'gift' },
] as const;

function Explore() {
  return (
    <section class="card explore" aria-label="More to do">
      {PLACES.map(({ to, name, icon }) => (
        <ButtonLink key={to} to={to} icon={icon}>
          {name}
        </ButtonLink>
      ))}
    </section>
  );
}

type Preset = ListedVariant & { time: Time };

const presets = () => variants().filter((variant): variant is Preset => Boolean(variant.preset && variant.time));

/** They keep the presets' place on a first visit, so that nothing moves when the list of games arrives. */
const BLANKS = ['1', '2', '3'].map((name) => ({ name, preset: '…', time: null }));

function Play({ shortcuts }: { shortcuts: ComponentChildren }) {
  const [chosen, setChosen] = useState(recall('preset'));
  const { attempt, busy, problem } = useAttempt();
  const chosenPreset = () => presets().find(({ name }) => name === chosen) ?? presets()[0];
  const shown = chosenPreset();
  const { level, name: levelName } = usualLevel();
  const keepGame = () => shown && chooseGame(shown.name);

  async function startWhenListed(start: (preset: Preset) => Promise<void>): Promise<void> {
    await waitFor(catalogue);
    const preset = chosenPreset();
    if (preset) await start(preset);
  }

  const mode = (icon: IconName, name: string, about: string, start: (preset: Preset) => Promise<void>) => (
    <Button look={`mode mode-${icon}`} busy={busy} onClick={() => attempt(() => startWhenListed(start))} icon={icon}>
      <span>
        {name} <small>{about}</small>
      </span>
    </Button>
  );

  return (
    <section class="card stack play">
      <div class="hero">
        <Logo />
        <div>
          <h1>Let’s play!</h1>
          <p class="quiet">Tic-tac-toe, small to huge.{server.value.guests && ' No account needed.'}</p>
        </div>
        {shortcuts}
      </div>
      <Choices
        legend="Pick a game"
        look="tiles"
        chosen={shown?.name ?? ''}
        inert={!shown}
        options={(shown ? presets() : BLANKS).map(
          ({ name, preset, time }): Option => [
            name,
            <>
              <VariantPicture variant={name} />
              {preset} <small>{time ? timeName(time) : '\u00a0'}</small>
            </>,
          ],
        )}
        onChoose={(choice) => {
          setChosen(choice);
          remember('preset', choice);
          chooseGame(choice);
        }}
      />
      <p class="quiet about">
        {shown && (
          <span>
            {shown.rules} <Link to={`guide/${shown.name}`}>Show me how</Link>
          </span>
        )}
      </p>
      <div class="modes">
        {mode('globe', 'Play online', 'Meet someone new', ({ name, time }) => go(queuePath(name, time)))}
        {mode('rocket', 'Puzzle', 'Dodge missiles', () => playPuzzle({ difficulty: usualDifficulty() }))}
        {mode('robot', 'Play the computer', `${levelName}, no clock`, ({ name }) =>
          playComputer({ variant: name, level, side: 'x' }),
        )}
        {mode('send', 'Play a friend', 'Send them a link', ({ name, time }) => inviteFriend({ variant: name, time }))}
        {mode('device', 'Two players here', 'Take turns, no clock', ({ name }) => playHere(name, null))}
      </div>
      <Problem text={problem} />
      <div class="more-links">
        <Link to="computer" onFollow={keepGame}>
          Pick a level
        </Link>
        <Link to="ladder">Climb the ladder</Link>
        <Link to="new?here=yes" onFollow={keepGame}>
          Name the players
        </Link>
        <Link to="new">More games</Link>
        <Link to="tournaments" class="on-a-phone">
          Tournaments
        </Link>
        <Link to="join" class="on-a-phone">
          Type a code
        </Link>
      </div>
    </section>
  );
}

export default function HomePage() {
  const lobby = useLobby();
  const unfinished = useUnfinished();
  useTitle(unfinished.games.some(isYourTurn) ? 'Your turn' : 'Play tic-tac-toe');
  return (
    <div class="columns home">
      <Play shortcuts={<Shortcuts {...unfinished} waiting={joinable(lobby)} />} />
      <div class="stack">
        <Unfinished {...unfinished} />
        <Explore />
        <Online
          lobby={lobby}
          whenEmpty="Nobody is waiting right now. Tap Play online, and you will be first in line."
        />
        <CodeEntry hint="A tournament’s code works here too." />
      </div>
    </div>
  );
}
