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
import { LanguageButton } from '../language/button';
import { t, tIn } from '../language/messages';
import { catalogue } from '../net/catalogue';
import { connection } from '../net/connection';
import { server } from '../net/server';
import { roles, waitFor } from '../net/session';
import { Button } from '../ui/button';
import type { IconName } from '../ui/icon';
import { Link } from '../ui/link';
import { Logo, useTitle } from '../ui/page';
import { CodeEntry } from './code-entry';
import { joinable, NEEDS_SERVER, Online, useLobby } from './online';
import { Shortcuts } from './shortcuts';
import { isYourTurn, Unfinished, useUnfinished } from './unfinished';

type Preset = ListedVariant & { time: Time };

const presets = () => variants().filter((variant): variant is Preset => Boolean(variant.preset && variant.time));

/** They keep the presets' place on a first visit, so that nothing moves when the list of games arrives. */
const BLANKS = ['1', '2', '3'].map((name) => ({ name, preset: '…' }));

interface Way {
  icon: IconName;
  name: string;
  /** What one tap starts. */
  about: string;
  start(preset: Preset): Promise<void>;
  /** The link under the button, to the same way of playing with other choices. */
  options: [label: string, to: string];
  needsServer?: boolean;
}

const ways = (clock: string): Way[] => [
  {
    icon: 'globe',
    name: t('Play online'),
    about: roles.value.sheltered ? t('With a classmate, {clock}', { clock: clock.replaceAll(' ', '\u00a0') }) : clock,
    start: ({ name, time }) => go(queuePath(name, time)),
    options: [t('Pick a clock'), 'new?online=yes'],
    needsServer: true,
  },
  {
    icon: 'rocket',
    name: t('Puzzle'),
    about: t('Dodge missiles'),
    start: () => playPuzzle({ difficulty: usualDifficulty() }),
    options: [SINGLE_FILE || connection.value === 'lost' ? t('More puzzles') : t('Daily puzzle'), 'puzzle'],
  },
  {
    icon: 'robot',
    name: t('Play the computer'),
    about: t('{level}, no clock', { level: usualLevel().name }),
    start: ({ name }) => playComputer({ variant: name, level: usualLevel().level, side: 'x' }),
    options: [t('Pick a level'), 'computer'],
  },
  {
    icon: 'send',
    name: t('Play a friend'),
    about: t('Send them a link'),
    start: ({ name, time }) => inviteFriend({ variant: name, time }),
    options: [tIn('choose the options of an invitation', 'Set it up'), 'new?friend=yes'],
    needsServer: true,
  },
  {
    icon: 'device',
    name: t('Two players here'),
    about: t('Take turns, no clock'),
    start: ({ name }) => playHere(name, null),
    options: [t('Add names'), 'new?here=yes'],
  },
];

/** The tile after the presets, with pictures of the last four of the other games. */
function MoreGames() {
  const others = variants().filter(({ preset, seats }) => !preset && seats === 2);
  return (
    <Link to="new" class="choice-face">
      <span>
        {others.slice(-4).map(({ name }) => (
          <VariantPicture key={name} variant={name} />
        ))}
      </span>
      <span aria-hidden="true">{t('More')}</span>
      <span class="sr-only">{t('More games')}</span>
    </Link>
  );
}

function greeting(): string {
  if (SINGLE_FILE) return t('This copy plays on this device only.');
  if (roles.value.managed) return t('Have fun!');
  return server.value.guests ? t('No account needed.') : t('Tic-tac-toe, small to huge.');
}

function Play({ shortcuts }: { shortcuts: ComponentChildren }) {
  const [chosen, setChosen] = useState(recall('preset'));
  const { attempt, busy, problem } = useAttempt();
  const chosenPreset = () => presets().find(({ name }) => name === chosen) ?? presets()[0];
  const shown = chosenPreset();
  const keepGame = () => shown && chooseGame(shown.name);

  async function startWhenListed(start: (preset: Preset) => Promise<void>): Promise<void> {
    await waitFor(catalogue);
    const preset = chosenPreset();
    if (preset) await start(preset);
  }

  function way({ icon, name, about, start, options: [label, to], needsServer }: Way) {
    if (SINGLE_FILE && needsServer) return null;
    const cutOff = needsServer && connection.value === 'lost';
    return (
      <li key={icon} class={`way way-${icon}`} data-cut-off={cutOff}>
        <Button
          busy={busy}
          aria-describedby={cutOff ? icon : undefined}
          onClick={() => attempt(() => startWhenListed(start))}
          icon={icon}
        >
          <span>
            {name} <small>{about}</small>
          </span>
        </Button>
        {cutOff ? (
          <b id={icon}>{NEEDS_SERVER}</b>
        ) : (
          <Link to={to} onFollow={keepGame}>
            {label}
          </Link>
        )}
      </li>
    );
  }

  return (
    <section class="card stack play">
      <div class="hero">
        <Logo />
        <div>
          <h1>{t('Let’s play!')}</h1>
          <p class="quiet">{greeting()}</p>
        </div>
        {shortcuts}
      </div>
      <div class="pick">
        <Choices
          legend={t('Pick a game')}
          look="tiles"
          chosen={shown?.name ?? ''}
          inert={!shown}
          options={(shown ? presets() : BLANKS).map(
            ({ name, preset }): Option => [
              name,
              <>
                <VariantPicture variant={name} />
                {preset}
              </>,
            ],
          )}
          onChoose={(choice) => {
            setChosen(choice);
            remember('preset', choice);
            chooseGame(choice);
          }}
        />
        <MoreGames />
      </div>
      <p class="quiet about">
        {shown && (
          <span>
            {shown.rules} <Link to={`guide/${shown.name}`}>{t('Show me how')}</Link>
          </span>
        )}
      </p>
      <ul class="ways">{ways(shown ? timeName(shown.time) : '\u00a0').map(way)}</ul>
      <Problem text={problem} />
    </section>
  );
}

export default function HomePage() {
  const lobby = useLobby();
  const unfinished = useUnfinished();
  useTitle(unfinished.games.some(isYourTurn) ? t('Your turn') : t('Play tic-tac-toe'));
  const play = <Play shortcuts={<Shortcuts {...unfinished} waiting={joinable(lobby)} />} />;
  if (SINGLE_FILE) {
    return (
      <div class="stack home">
        {play}
        <Unfinished {...unfinished} />
      </div>
    );
  }
  return (
    <div class="columns home">
      {play}
      <div class="stack">
        <CodeEntry hint={t('A tournament’s code works here too.')} />
        <Unfinished {...unfinished} />
        <Online
          lobby={lobby}
          whenEmpty={t('Nobody is waiting right now. Tap Play online, and you will be first in line.')}
        />
        <LanguageButton />
      </div>
    </div>
  );
}
