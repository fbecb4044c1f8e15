import { withQuery } from '../browser/address';
import { Choices, type Option } from '../forms/choices';
import { range, Slider, TickBox } from '../forms/inputs';
import { VariantPicture } from '../games/picture';
import { minutesName, secondsName } from '../games/terms';
import { canBeRated, findVariant } from '../games/variants';
import type { Fairness } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { catalogue } from '../net/catalogue';
import { user } from '../net/session';
import { ButtonLink } from '../ui/link';
import { chosenClock, chosenVariant, fitted, offeredGames, type Setup } from './setup';

interface Props {
  setup: Setup;
  change(change: Partial<Setup>): void;
}

const MINUTES = [0.5, ...range(1, 10), 15, 20, 30, 45, 60, 90, 120, 180];
const INCREMENTS = [...range(0, 5), 10, 15, 20, 30, 60, 120, 180];
const QUICK_SECONDS = [...range(1, 10), 15, 20, 30, 45, 60];
const DAYS = [1, 2, 3, 5, 7, 10, 14];
const FAIRNESS: Record<Fairness, string> = {
  first_player_wins: t('The first player wins by force.'),
  draw: t('Best play draws.'),
};

type Amount = 'rows' | 'cols' | 'line' | 'marks' | 'minutes' | 'increment' | 'quick' | 'days';

function slider(
  { setup, change }: Props,
  amount: Amount,
  label: string,
  steps: number[],
  unit?: (value: number) => string,
) {
  const shown = { ...fitted(setup), ...chosenClock(setup) };
  const choose = (value: number) => change({ [amount]: value });
  return <Slider key={amount} label={label} steps={steps} unit={unit} value={shown[amount]} onChoose={choose} />;
}

export function GameChoice(props: Props) {
  const setup = fitted(props.setup);
  const variant = findVariant(chosenVariant(setup));
  if (!variant || !catalogue.value) return null;
  const { min_side, max_side, min_line } = catalogue.value.custom_grids;
  const sides = range(min_side, max_side);
  return (
    <div class="stack game-choice">
      <Choices
        legend={t('Game')}
        look="tiles"
        chosen={setup.game === 'grid' ? 'grid' : variant.name}
        options={[...offeredGames(), { name: 'grid', title: t('Any grid') }].map(
          ({ name, title }): Option => [
            name,
            <>
              <VariantPicture variant={chosenVariant({ ...setup, game: name })} />
              {title}
            </>,
          ],
        )}
        onChoose={(game) => props.change({ game })}
      />
      {setup.game === 'grid' && (
        <div>
          {slider(props, 'rows', t('Rows'), sides)}
          {slider(props, 'cols', t('Columns'), sides)}
          {slider(props, 'line', t('In a row to win'), range(min_line, Math.max(setup.rows, setup.cols)))}
          {slider(props, 'marks', t('Marks a turn'), range(1, setup.line - 1))}
        </div>
      )}
      <p class="aside" aria-live="polite">
        {variant.rules} <b>{variant.fairness && FAIRNESS[variant.fairness]}</b>
      </p>
    </div>
  );
}

export function TimeChoice(props: Props & { needed: boolean; byDays?: boolean }) {
  const { setup, change } = props;
  const timed = { clock: t('Clock'), quick: t('Quick mode'), ...(props.byDays && { days: t('By days') }) };
  const paces = props.needed ? timed : { none: t('No clock'), ...timed };
  return (
    <>
      <Choices
        legend={tIn('time to play', 'Time')}
        chosen={setup.pace}
        options={paces}
        onChoose={(pace) => change({ pace })}
      />
      {setup.pace === 'clock' && (
        <div>
          {slider(props, 'minutes', t('Time each'), MINUTES, minutesName)}
          {slider(props, 'increment', t('Added each turn'), INCREMENTS, secondsName)}
        </div>
      )}
      {setup.pace === 'quick' && (
        <div>
          {slider(props, 'quick', t('Time a move'), QUICK_SECONDS, secondsName)}
          <small>{t('When the time is up, a random move is played for you.')}</small>
        </div>
      )}
      {setup.pace === 'days' && (
        <div>
          {slider(props, 'days', t('Days a move'), DAYS)}
          <small>{t('You need not be online together. Whoever is late loses.')}</small>
        </div>
      )}
    </>
  );
}

export function SideChoice({ setup, change }: Props) {
  return (
    <Choices
      legend={t('Your side')}
      chosen={setup.side}
      options={{ x: t('X, first'), random: t('Random'), o: t('O, second') }}
      onChoose={(side) => change({ side })}
    />
  );
}

/** Why this invitation cannot be rated, or null if it can. */
export function whyUnrated(setup: Setup): string | null {
  if (!canBeRated(chosenVariant(setup))) return t('This game has no ratings.');
  return user.value?.kind === 'person' ? null : t('Sign in to play rated games.');
}

export function InvitationChoice({ setup, change }: Props) {
  const obstacle = whyUnrated(setup);
  const rate = (rated: boolean) => change({ rated });
  return (
    <>
      <SideChoice setup={setup} change={change} />
      <TickBox label={t('Rated')} checked={setup.rated && !obstacle} disabled={obstacle !== null} onChange={rate}>
        {obstacle ??
          (setup.opponent === 'friend'
            ? t('Your friend needs an account too.')
            : t('Only players with an account can take it.'))}
      </TickBox>
    </>
  );
}

/** By the last word of each bot's account name. */
const STRENGTHS = { Easy: t('Easy'), Medium: t('Medium'), Tough: t('Tough'), Hard: t('Hard') };

// as is: an account's name
const challengePath = (bot: string) => withQuery('new', { to: `House Bot ${bot}` });

export function HouseBots() {
  if (SINGLE_FILE) return null;
  return (
    <fieldset>
      <legend>{t('Or challenge a house bot')}</legend>
      <div class="actions wrapping">
        {Object.entries(STRENGTHS).map(([bot, strength]) => (
          <ButtonLink key={bot} to={challengePath(bot)} aria-label={t('House Bot {strength}', { strength })}>
            {strength}
          </ButtonLink>
        ))}
      </div>
    </fieldset>
  );
}
