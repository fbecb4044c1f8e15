import type { Figures as ServerFigures } from '../generated/protocol';
import { server } from '../net/server';
import { Figures } from '../ui/figures';
import { dayAndTime } from '../ui/format';
import { Backups } from './backups';
import { Restart } from './restart';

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
