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
import { timeName } from '../games/time';
import { howToWin } from '../games/variants';
import { server } from '../net/server';
import { Problem, useAttempt } from '../ui/attempt';
import { Choices } from '../ui/choices';
import { Icon, type IconName } from '../ui/icon';
import { Link } from '../ui/link';
import { Logo } from '../ui/logo';
import { useTitle } from '../ui/page';
import { CodeEntry } from './code-entry';
import { Explore } from './explore';
import { joinable, Online, useLobby } from './online';
import { Nudges } from './shortcuts';
import { isYourTurn, Unfinished, useUnfinished } from './unfinished';

// Few, so that the few players of a small server meet in the same queue.
const PRESETS = [
  { name: 'Super', variant: 'super', time: { initial_s: 300, increment_s: 3 } },
  { name: 'Classic', variant: 'classic', time: { initial_s: 60, increment_s: 2 } },
  { name: '4 in a row', variant: 'grid-5x5-4', time: { initial_s: 180, increment_s: 2 } },
] as const;

function Play({ nudges }: { nudges: ComponentChildren }) {
  const [chosen, setChosen] = useState(recall('preset'));
  const { variant, time } = PRESETS.find((preset) => preset.variant === chosen) ?? PRESETS[0];
  const { attempt, busy, problem } = useAttempt();

  const { level, name: levelName } = usualLevel();
  const keepGame = () => chooseGame(variant);

  const way = (icon: IconName, name: string, about: string, start: () => Promise<void>): ComponentChildren => (
    <button type="button" class={`button way way-${icon}`} aria-disabled={busy} onClick={() => attempt(start)}>
      <Icon name={icon} />
      <span>
        {name} <small>{about}</small>
      </span>
    </button>
  );

  return (
    <section class="card stack play">
      <div class="hero">
        <Logo />
        <div>
          <h1>Let’s play!</h1>
          <p class="quiet">Tic-tac-toe, small to super.{server.value.guests && ' No account needed.'}</p>
        </div>
        {nudges}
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
      <div class="ways">
        {way('globe', 'Play online', 'Meet someone new', () => go(queuePath(variant, time)))}
        {way('rocket', 'Puzzle', 'Dodge missiles', () => playPuzzle({ difficulty: usualDifficulty() }))}
        {way('robot', 'Play the computer', `${levelName}, no clock`, () => playComputer({ variant, level, side: 'x' }))}
        {way('send', 'Play a friend', 'Send them a link', () => inviteFriend({ variant, time }))}
        {way('device', 'Two players here', 'Take turns, no clock', () => playHere(variant, null))}
      </div>
      <Problem text={problem} />
      <div class="other-ways">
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

export function HomePage() {
  const lobby = useLobby();
  const unfinished = useUnfinished();
  useTitle(unfinished.games.some(isYourTurn) ? 'Your turn' : 'Play tic-tac-toe');
  return (
    <div class="home">
      <Play nudges={<Nudges {...unfinished} waiting={joinable(lobby)} />} />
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
