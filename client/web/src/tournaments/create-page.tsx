import { useState } from 'preact/hooks';
import { redirect } from '../browser/address';
import { Choices, type Option } from '../forms/choices';
import { Field, Form } from '../forms/form';
import { range, Slider, TickBox } from '../forms/inputs';
import { tournamentPath } from '../games/codes';
import { canBeRated } from '../games/variants';
import type { TournamentFormat } from '../generated/protocol';
import { requestAsUser } from '../net/session';
import { GameChoice, TimeChoice } from '../new-game/choices';
import { chosenVariant, revise } from '../new-game/setup';
import { Icon } from '../ui/icon';
import { CardPage } from '../ui/page';
import { FORMATS } from './formats';
import { forecast, lastPlan, type Plan, timeOfPlan } from './plan';

const MINUTES = [1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 45, 60, 90, 120, 180, 360, 720, 1440];
const ROUNDS = [...range(1, 12), 15, 20, 30, 50];
const BREAKS = [0, 5, 10, 15, 20, 30, 60, 120, 300, 600];

interface Props {
  plan: Plan;
  change(change: Partial<Plan>): void;
}

type Amount = 'arenaMinutes' | 'rounds' | 'breakSeconds';

function slider({ plan, change }: Props, amount: Amount, label: string, steps: number[], unit?: string) {
  const choose = (value: number) => change({ [amount]: value });
  return <Slider label={label} steps={steps} unit={unit} value={plan[amount]} onChoose={choose} />;
}

function FormatChoice({ plan, change }: Props) {
  return (
    <>
      <div class="formats">
        <Choices
          legend="How it is played"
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
      {plan.format === 'arena' && slider({ plan, change }, 'arenaMinutes', 'Length', MINUTES, 'min')}
      {plan.format === 'swiss' && slider({ plan, change }, 'rounds', 'Rounds', ROUNDS)}
    </>
  );
}

function MoreChoices({ plan, change }: Props) {
  // What was chosen last time must not apply unseen.
  const [unusual] = useState(plan.listed || plan.rated || plan.admits !== 'all');
  return (
    <details open={unusual}>
      <summary>More choices</summary>
      <div class="stack">
        <Choices
          legend="Who plays"
          chosen={plan.admits}
          options={{ all: 'Anyone', people: 'People', bots: 'Bots' }}
          onChoose={(admits) => change({ admits })}
        />
        {slider({ plan, change }, 'breakSeconds', 'Rest after games', BREAKS, 's')}
        <TickBox label="Public" checked={plan.listed} onChange={(listed) => change({ listed })}>
          It is listed, and needs no code to join.
        </TickBox>
        {canBeRated(chosenVariant(plan)) && (
          <TickBox label="Rated" checked={plan.rated} onChange={(rated) => change({ rated })}>
            Games between accounts change their ratings.
          </TickBox>
        )}
      </div>
    </details>
  );
}

export default function NewTournamentPage() {
  const [plan, setPlan] = useState(lastPlan);
  const [name, setName] = useState(`${new Date().toLocaleDateString('en', { weekday: 'long' })} Cup`);
  const change = (part: Partial<Plan>) => setPlan((before) => revise(before, part, 'tournament'));

  async function create(): Promise<void> {
    const { format, admits } = plan;
    const variant = chosenVariant(plan);
    const made = await requestAsUser('tournament.create', {
      name,
      format,
      variant,
      time: timeOfPlan(plan),
      minutes: format === 'arena' ? plan.arenaMinutes : null,
      rounds: format === 'swiss' ? plan.rounds : null,
      break_s: plan.breakSeconds,
      admits,
      public: plan.listed,
      rated: plan.rated && canBeRated(variant),
    });
    redirect(tournamentPath(made));
  }

  return (
    <CardPage title="Create a tournament" look="wide new-tournament">
      <Form submit="Create, and get the code" onSubmit={create}>
        <div class="halves">
          <div class="stack">
            <Field
              name="name"
              label="Its name"
              autocapitalize="sentences"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
            <FormatChoice plan={plan} change={change} />
            <p class="aside forecast" aria-live="polite">
              {forecast(plan)}
            </p>
            <MoreChoices plan={plan} change={change} />
          </div>
          <div class="stack">
            <GameChoice setup={plan} change={change} />
            <TimeChoice setup={plan} change={change} needed />
          </div>
        </div>
      </Form>
    </CardPage>
  );
}
