import { useState } from 'preact/hooks';
import type { Figures as ServerFigures } from '../generated/protocol';
import { restartAt } from '../net/restart';
import { server } from '../net/server';
import { requestAsUser } from '../net/session';
import { Problem, useAttempt } from '../ui/attempt';
import { Button } from '../ui/button';
import { Choices } from '../ui/choices';
import { Countdown } from '../ui/countdown';
import { Figures } from '../ui/figures';
import { counted, dayAndTime } from '../ui/format';

function ageText(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours === 0) return 'less than an hour';
  return hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day');
}

function Backups({ ageS }: { ageS: number | null }) {
  return (
    <section class="card stack" aria-labelledby="backups">
      <h2 id="backups">Backups</h2>
      <p>{ageS === null ? 'There is no scheduled backup yet.' : `The newest is ${ageText(ageS)} old.`}</p>
    </section>
  );
}

const MINUTES = ['1', '5', '15', '60'];

function Restart() {
  const [minutes, setMinutes] = useState('5');
  const { attempt, busy, problem } = useAttempt();
  const at = restartAt.value;
  const announce = () => requestAsUser('admin.announce', at ? {} : { in_s: Number(minutes) * 60 });
  return (
    <section class="card stack" aria-labelledby="restart">
      <h2 id="restart">Announce a restart</h2>
      {at ? (
        <p class="aside warning">
          Everyone is told that the server restarts <Countdown to={at} />.
        </p>
      ) : (
        <Choices
          legend="How soon?"
          look="chips"
          options={MINUTES.map((each) => [each, `${each} min`])}
          chosen={minutes}
          onChoose={setMinutes}
        />
      )}
      <Problem text={problem} />
      <Button look="primary" busy={busy} onClick={() => attempt(announce)}>
        {at ? 'Call it off' : 'Tell everyone'}
      </Button>
      <small>This only shows players a countdown: you restart the server yourself. Games go on afterwards.</small>
    </section>
  );
}

const SIGN_UPS = {
  open: 'Anyone can sign up.',
  code: 'Signing up takes the invitation code.',
  closed: 'Sign-ups are closed.',
};

export function Overview({ figures }: { figures: ServerFigures }) {
  const { online, running, waiting, moves, people, guests, bots, games, started_at } = figures;
  const settings = server.value;
  return (
    <div class="halves">
      <section class="card stack" aria-labelledby="now">
        <h2 id="now">Right now</h2>
        <Figures of={{ Online: online, 'Games on': running, Waiting: waiting }} />
        <h2>So far</h2>
        <Figures of={{ People: people, Guests: guests, Bots: bots, Games: games }} />
        <Figures of={{ [`Moves since ${dayAndTime(started_at)}`]: moves }} />
      </section>
      <div class="stack">
        <Backups ageS={figures.backup_age_s} />
        <Restart />
        <section class="card stack" aria-labelledby="who-gets-in">
          <h2 id="who-gets-in">Who gets in</h2>
          <ul class="bullets">
            <li>{SIGN_UPS[settings.registration]}</li>
            <li>{settings.guests ? 'Guests can play.' : 'Playing takes an account.'}</li>
            <li>{settings.private ? 'Only people who are signed in see' : 'Anyone can see'} players and games.</li>
          </ul>
          <small>These are set where the server is started. It runs Noughts {settings.version}.</small>
        </section>
      </div>
    </div>
  );
}
