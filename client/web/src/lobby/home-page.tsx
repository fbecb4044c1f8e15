import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { go } from '../browser/address';
import { recall, remember } from '../browser/storage';
import { usualLevel } from '../computer/levels';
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
import { howToWin } from '../games/variants';
import { server } from '../net/server';
import { Problem, useAttempt } from '../ui/attempt';
import { Button } from '../ui/button';
import { Choices } from '../ui/choices';
import type { IconName } from '../ui/icon';
import { Link } from '../ui/link';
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
        <Link key={to} to={to} class="button" icon={icon}>
          {name}
        </Link>
      ))}
    </section>
  );
}

// Few, so that the few players of a small server meet in the same queue.
const PRESETS = [
  { name: 'Super', variant: 'super', time: { initial_s: 300, increment_s: 3 } },
  { name: 'Classic', variant: 'classic', time: { initial_s: 60, increment_s: 2 } },
  { name: '4 in a row', variant: 'grid-5x5-4', time: { initial_s: 180, increment_s: 2 } },
] as const;

function Play({ shortcuts }: { shortcuts: ComponentChildren }) {
  const [chosen, setChosen] = useState(recall('preset'));
  const { variant, time } = PRESETS.find((preset) => preset.variant === chosen) ?? PRESETS[0];
  const { attempt, busy, problem } = useAttempt();

  const { level, name: levelName } = usualLevel();
  const keepGame = () => chooseGame(variant);

  const mode = (icon: IconName, name: string, about: string, start: () => Promise<void>): ComponentChildren => (
    <Button look={`mode mode-${icon}`} busy={busy} onClick={() => attempt(start)} icon={icon}>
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
          <p class="quiet">Tic-tac-toe, small to super.{server.value.guests && ' No account needed.'}</p>
        </div>
        {shortcuts}
      </div>
      <Choices
        legend="Pick a game"
        look="tiles"
        chosen={variant}
        options={PRESETS.map((preset) => [
          preset.variant,
          <>
            <VariantPicture variant={preset.variant} />
            {preset.name} <small>{timeName(preset.time)}</small>
          </>,
        ])}
        onChoose={(choice) => {
          setChosen(choice);
          remember('preset', choice);
          chooseGame(choice);
        }}
      />
      <p class="quiet about">
        <span>
          {howToWin(variant)} <Link to={`guide/${variant}`}>Show me how</Link>
        </span>
      </p>
      <div class="modes">
        {mode('globe', 'Play online', 'Meet someone new', () => go(queuePath(variant, time)))}
        {mode('rocket', 'Puzzle', 'Dodge missiles', () => playPuzzle({ difficulty: usualDifficulty() }))}
        {mode('robot', 'Play the computer', `${levelName}, no clock`, () =>
          playComputer({ variant, level, side: 'x' }),
        )}
        {mode('send', 'Play a friend', 'Send them a link', () => inviteFriend({ variant, time }))}
        {mode('device', 'Two players here', 'Take turns, no clock', () => playHere(variant, null))}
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
    <div class="home">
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
