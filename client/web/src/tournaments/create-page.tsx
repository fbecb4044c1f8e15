import { useState } from 'preact/hooks';
import { redirect } from '../browser/address';
import { classPath } from '../classes/paths';
import { inOwnZone, today, WeekTimeChoice } from '../classes/tournaments/week-time';
import { Choices, type Option } from '../forms/choices';
import { Field, Form } from '../forms/form';
import { Menu, range, Slider, TickBox } from '../forms/inputs';
import { tournamentPath } from '../games/codes';
import { limitName, minutesName, secondsName } from '../games/terms';
import { canBeRated } from '../games/variants';
import type { TournamentFormat } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { requestAsUser } from '../net/session';
import { GameChoice, TimeChoice } from '../new-game/choices';
import { chosenVariant, revise } from '../new-game/setup';
import { Icon } from '../ui/icon';
import { CardPage, type PageProps } from '../ui/page';
import { durationInWords, MINUTES_A_DAY } from './duration';
import { FORMATS } from './formats';
import {
  choicesOf,
  forecast,
  hasChoiceOfRanking,
  isStrict,
  lastPlan,
  nameOfToday,
  openingOf,
  openingsFor,
  type Plan,
  rankingOf,
} from './plan';
import { inUtc, StartChoice } from './start-time';

const MINUTES = [1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180, 360, 720];
const DAYS = [1, 2, 3, 5, 7, 10, 14, 21, 31];
const LENGTHS = [...MINUTES, ...DAYS.map((days) => days * MINUTES_A_DAY)];
const MOVE_MS = [20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000];
const ROUNDS = [...range(1, 12), 15, 20, 30, 50];
const BREAKS = [0, 5, 10, 15, 20, 30, 60, 120, 300, 600];

interface Props {
  plan: Plan;
  change(change: Partial<Plan>): void;
}

type Amount = 'arenaMinutes' | 'rounds' | 'breakSeconds' | 'moveMs';
type Unit = Parameters<typeof Slider>[0]['unit'];

const lengthName = (minutes: number) => (minutes < 120 ? minutesName(minutes) : durationInWords(minutes));

function slider({ plan, change }: Props, amount: Amount, label: string, steps: number[], unit?: Unit) {
  const choose = (value: number) => change({ [amount]: value });
  return <Slider label={label} steps={steps} unit={unit} value={plan[amount]} onChoose={choose} />;
}

function FormatChoice({ plan, change }: Props) {
  return (
    <>
      <div class="formats">
        <Choices
          legend={t('How it is played')}
          chosen={plan.format}
          options={Object.entries(FORMATS).map(
            ([format, { name, icon, about }]): Option<TournamentFormat> => [
              format as TournamentFormat,
              <>
                <Icon name={icon} />
                <span>
                  {name} <small>{about}</small>
                </span>
              </>,
            ],
          )}
          onChoose={(format) => change({ format })}
        />
      </div>
      {plan.format === 'arena' &&
        slider({ plan, change }, 'arenaMinutes', tIn('how long it lasts', 'Length'), LENGTHS, lengthName)}
      {plan.format === 'swiss' && slider({ plan, change }, 'rounds', t('Rounds'), ROUNDS)}
    </>
  );
}

function OpeningChoice({ plan, change }: Props) {
  const otherwise = plan.format === 'knockout' ? t('Random moves in tie-breaks') : t('The empty board');
  const usual = plan.format === 'arena' && plan.admits !== 'people' ? t('Random moves between two bots') : otherwise;
  const lengths = openingsFor(plan).map(
    (plies): Option => [
      String(plies),
      plies
        ? t('{count, plural, one {# random move} other {# random moves}}', { count: plies })
        : t('The empty board, always'),
    ],
  );
  return (
    <Menu
      legend={t('Games start from')}
      chosen={String(openingOf(plan) ?? 'usual')}
      options={[['usual', usual], ...lengths]}
      onChoose={(chosen) => change({ openingPlies: chosen === 'usual' ? null : Number(chosen) })}
    />
  );
}

function TournamentTime({ plan, change }: Props) {
  return (
    <>
      {plan.admits === 'bots' && (
        <TickBox label={t('Strict limit')} checked={plan.strict} onChange={(strict) => change({ strict })}>
          {t('A bot that is late with a move loses the game.')}
        </TickBox>
      )}
      {isStrict(plan) ? (
        slider({ plan, change }, 'moveMs', t('Time a move'), MOVE_MS, limitName)
      ) : (
        <TimeChoice setup={plan} change={change} needed />
      )}
    </>
  );
}

function MoreChoices({ plan, change, forClass }: Props & { forClass: boolean }) {
  // What was chosen last time must not apply unseen.
  const [unusual] = useState(
    plan.listed ||
      plan.rated ||
      (plan.admits !== 'all' && !forClass) ||
      plan.rankedBy !== null ||
      plan.openingPlies !== null ||
      plan.oneBotPerOwner,
  );
  return (
    <details open={unusual}>
      <summary>{t('More choices')}</summary>
      <div class="stack">
        {!forClass && (
          <Choices
            legend={t('Who plays')}
            chosen={plan.admits}
            options={{ all: t('Anyone'), people: t('People'), bots: t('Bots') }}
            onChoose={(admits) => change({ admits })}
          />
        )}
        {plan.admits !== 'people' && (
          <TickBox
            label={t('One bot for each owner')}
            checked={plan.oneBotPerOwner}
            onChange={(oneBotPerOwner) => change({ oneBotPerOwner })}
          >
            {t('Nobody can enter a second bot.')}
          </TickBox>
        )}
        {hasChoiceOfRanking(plan) && (
          <Choices
            legend={t('Ranked by')}
            chosen={rankingOf(plan)}
            options={{ points: t('Points'), strength: t('Strength') }}
            onChoose={(rankedBy) => change({ rankedBy })}
          />
        )}
        <OpeningChoice plan={plan} change={change} />
        {slider({ plan, change }, 'breakSeconds', t('Rest after games'), BREAKS, secondsName)}
        {!forClass && (
          <TickBox label={t('Public')} checked={plan.listed} onChange={(listed) => change({ listed })}>
            {t('It is listed, and needs no code to join.')}
          </TickBox>
        )}
        {canBeRated(chosenVariant(plan)) && (
          <TickBox label={t('Rated')} checked={plan.rated} onChange={(rated) => change({ rated })}>
            {t('Games between accounts change their ratings.')}
          </TickBox>
        )}
      </div>
    </details>
  );
}

/** With `?class=ID` it makes a tournament of that class, and with `&weekly=1` too the class's weekly one. */
export default function NewTournamentPage({ query }: PageProps) {
  const classId = query.get('class');
  const [chosen, setPlan] = useState(lastPlan);
  const plan: Plan = classId ? { ...chosen, admits: 'people', listed: false, oneBotPerOwner: false } : chosen;
  const [weekly, setWeekly] = useState(classId && query.has('weekly') ? { weekday: today(), time: '12:30' } : null);
  const [typedName, setName] = useState<string | null>(null);
  const name = typedName ?? (weekly ? t('Weekly Cup') : nameOfToday());
  const [start, setStart] = useState<string | null>(null);
  const change = (part: Partial<Plan>) => setPlan((before) => revise(before, part, 'tournament'));

  async function create(): Promise<void> {
    const choices = { ...choicesOf(plan), name };
    if (classId && weekly) {
      await requestAsUser('class.set_weekly', { ...choices, class_id: classId, every: inOwnZone(weekly) });
      return redirect(classPath(classId, 'tournaments'));
    }
    const made = await requestAsUser('tournament.create', {
      ...choices,
      admits: plan.admits,
      public: plan.listed,
      one_bot_per_owner: plan.oneBotPerOwner && plan.admits !== 'people',
      starts_at: start === null ? null : inUtc(start),
      class_id: classId,
    });
    redirect(tournamentPath(made));
  }

  const [title, submit] = weekly
    ? [t('A tournament every week'), t('Run it every week')]
    : classId
      ? [t('Create a class tournament'), t('Create')]
      : [t('Create a tournament'), t('Create, and get the code')];
  return (
    <CardPage title={title} look="wide new-tournament">
      <Form submit={submit} onSubmit={create}>
        <div class="halves">
          <div class="stack">
            <Field
              name="name"
              label={t('Its name')}
              autocapitalize="sentences"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
            {weekly && <WeekTimeChoice value={weekly} onChange={setWeekly} />}
            <FormatChoice plan={plan} change={change} />
            <p class="aside forecast" aria-live="polite">
              {forecast(plan)}
            </p>
            {!weekly && <StartChoice value={start} onChange={setStart} />}
            <MoreChoices plan={plan} change={change} forClass={classId !== null} />
          </div>
          <div class="stack">
            <GameChoice setup={plan} change={change} />
            <TournamentTime plan={plan} change={change} />
          </div>
        </div>
      </Form>
    </CardPage>
  );
}
