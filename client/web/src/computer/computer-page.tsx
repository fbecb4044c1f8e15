import { useState } from 'preact/hooks';
import { remember } from '../browser/storage';
import { Choices, type Option } from '../forms/choices';
import { Form } from '../forms/form';
import { playComputer } from '../games/start';
import { t } from '../language/messages';
import { GameChoice, HouseBots, SideChoice, TimeChoice } from '../new-game/choices';
import { chosenTime, chosenVariant, lastSetup, revise, type Setup } from '../new-game/setup';
import { MoreLink } from '../ui/link';
import { CardPage } from '../ui/page';
import { LEVELS, usualLevel } from './levels';
import Portrait from './portrait';

export default function ComputerPage() {
  const [setup, setSetup] = useState(lastSetup);
  const [{ level, about }, setLevel] = useState(usualLevel);
  const change = (part: Partial<Setup>) => setSetup((before) => revise(before, part));
  const timed = { ...setup, pace: setup.computerPace };
  const changeTime = ({ pace = timed.pace, ...rest }: Partial<Setup>) => change({ ...rest, computerPace: pace });

  function start(): Promise<void> {
    const drawn = Math.random() < 0.5 ? 'x' : 'o';
    return playComputer({
      variant: chosenVariant(setup),
      level,
      time: chosenTime(timed),
      side: setup.side === 'random' ? drawn : setup.side,
    });
  }

  return (
    <CardPage title={t('Play the computer')} look="wide">
      <Form submit={t('Start the game')} onSubmit={start}>
        <div class="halves">
          <div class="stack">
            <Choices
              legend={t('Level')}
              look="tiles"
              chosen={level}
              options={LEVELS.map(
                (each): Option<typeof each.level> => [
                  each.level,
                  <>
                    <Portrait level={each.level} />
                    {each.name}
                  </>,
                ],
              )}
              onChoose={(chosen) => {
                remember('level', chosen);
                setLevel(usualLevel());
              }}
            />
            <p class="aside" aria-live="polite">
              {about}
            </p>
            <SideChoice setup={setup} change={change} />
            <TimeChoice setup={timed} change={changeTime} needed={false} />
          </div>
          <GameChoice setup={setup} change={change} />
        </div>
      </Form>
      <HouseBots />
      <MoreLink to="ladder">{t('Or climb the ladder')}</MoreLink>
    </CardPage>
  );
}
