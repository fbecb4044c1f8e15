import { useState } from 'preact/hooks';
import { TaskButton } from '../forms/attempt';
import { Choices, type Option } from '../forms/choices';
import type { Figures as ServerFigures } from '../generated/protocol';
import { restartAt } from '../net/restart';
import { server } from '../net/server';
import { requestAsUser } from '../net/session';
import { Countdown } from '../ui/countdown';
import { Figures } from '../ui/figures';
import { counted, dayAndTime } from '../ui/format';
import { Link } from '../ui/link';
import { Section } from '../ui/page';
import { Cluster } from './cluster';

function ageText(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours === 0) return 'less than an hour';
  return hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day');
}

const MINUTES = ['1', '5', '15', '60'];

function Restart() {
  const [minutes, setMinutes] = useState('5');
  const at = restartAt.value;
  const announce = () => requestAsUser('admin.announce', at ? {} : { in_s: Number(minutes) * 60 });
  return (
    <Section title="Announce a restart">
      {at ? (
        <p class="aside warning">
          Everyone is told that the server restarts <Countdown to={at} />.
        </p>
      ) : (
        <Choices
          legend="How soon?"
          options={MINUTES.map((each): Option => [each, `${each} min`])}
          chosen={minutes}
          onChoose={setMinutes}
        />
      )}
      <TaskButton look="primary" task={announce}>
        {at ? 'Call it off' : 'Tell everyone'}
      </TaskButton>
      <small>This only shows players a countdown: you restart the server yourself. Games go on afterwards.</small>
    </Section>
  );
}

const SIGN_UPS = {
  open: 'Anyone can sign up.',
  code: 'Signing up takes the invitation code.',
  closed: 'Sign-ups are closed.',
};

export function Overview({ figures }: { figures: ServerFigures }) {
  const { online, running, waiting, moves, people, guests, bots, games, started_at, backup_age_s: age } = figures;
  const settings = server.value;
  return (
    <>
      {figures.processes.length > 0 && <Cluster processes={figures.processes} />}
      <div class="halves cards">
        <Section title="Right now">
          <Figures of={{ Online: online, 'Games on': running, Waiting: waiting }} />
          <h2>So far</h2>
          <Figures of={{ People: people, Guests: guests, Bots: bots, Games: games }} />
          <Figures of={{ [`Moves since ${dayAndTime(started_at)}`]: moves }} />
        </Section>
        <div class="stack">
          <Section title="Backups">
            <p>{age === null ? 'There is no scheduled backup yet.' : `The newest is ${ageText(age)} old.`}</p>
            <Link to="admin/data" class="button">
              Back up or export
            </Link>
          </Section>
          <Restart />
          <Section title="Who gets in">
            <ul class="bullets">
              <li>{SIGN_UPS[settings.registration]}</li>
              <li>{settings.guests ? 'Guests can play.' : 'Playing takes an account.'}</li>
              <li>{settings.private ? 'Only people who are signed in see' : 'Anyone can see'} players and games.</li>
            </ul>
            <Link to="admin/settings" class="button">
              Change the settings
            </Link>
            <small>This server runs Noughts {settings.version}.</small>
          </Section>
        </div>
      </div>
    </>
  );
}
