import { useState } from 'preact/hooks';
import { TaskButton } from '../forms/attempt';
import { Choices, type Option } from '../forms/choices';
import { minutesName } from '../games/terms';
import type { Figures as ServerFigures } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { restartAt } from '../net/restart';
import { server } from '../net/server';
import { requestAsUser } from '../net/session';
import { Countdown } from '../ui/countdown';
import { Figures } from '../ui/figures';
import { dayAndTime } from '../ui/format';
import { Link } from '../ui/link';
import { Section } from '../ui/page';
import { Cluster } from './cluster';

function ageText(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours === 0) return t('The newest is less than an hour old.');
  if (hours < 48) return t('The newest is {hours, plural, one {# hour} other {# hours}} old.', { hours });
  return t('The newest is {days, plural, one {# day} other {# days}} old.', { days: Math.floor(hours / 24) });
}

const MINUTES = ['1', '5', '15', '60'];

function Restart() {
  const [minutes, setMinutes] = useState('5');
  const at = restartAt.value;
  const announce = () => requestAsUser('admin.announce', at ? {} : { in_s: Number(minutes) * 60 });
  return (
    <Section title={t('Announce a restart')}>
      {at ? (
        <p class="aside warning">
          {rich('Everyone is told that the server restarts {inTime}.', { inTime: <Countdown to={at} /> })}
        </p>
      ) : (
        <Choices
          legend={t('How soon?')}
          options={MINUTES.map((each): Option => [each, minutesName(Number(each))])}
          chosen={minutes}
          onChoose={setMinutes}
        />
      )}
      <TaskButton look="primary" task={announce}>
        {at ? tIn('a planned restart', 'Call it off') : t('Tell everyone')}
      </TaskButton>
      <small>
        {t('This only shows players a countdown: you restart the server yourself. Games go on afterwards.')}
      </small>
    </Section>
  );
}

const SIGN_UPS = {
  open: t('Anyone can sign up.'),
  code: t('Signing up takes the invitation code.'),
  closed: t('Sign-ups are closed.'),
};

export function Overview({ figures }: { figures: ServerFigures }) {
  const { online, running, waiting, moves, people, guests, bots, games, started_at, backup_age_s: age } = figures;
  const settings = server.value;
  return (
    <>
      {figures.processes.length > 0 && <Cluster processes={figures.processes} />}
      <div class="halves cards">
        <Section title={t('Right now')}>
          <Figures
            of={{
              [tIn('how many players', 'Online')]: online,
              [tIn('games being played now', 'Games on')]: running,
              [t('Waiting')]: waiting,
            }}
          />
          <h2>{t('So far')}</h2>
          <Figures of={{ [t('People')]: people, [t('Guests')]: guests, [t('Bots')]: bots, [t('Games')]: games }} />
          <Figures of={{ [t('Moves since {date}', { date: dayAndTime(started_at) })]: moves }} />
        </Section>
        <div class="stack">
          <Section title={t('Backups')}>
            <p>{age === null ? t('There is no scheduled backup yet.') : ageText(age)}</p>
            <Link to="admin/data" class="button">
              {t('Back up or export')}
            </Link>
          </Section>
          <Restart />
          <Section title={t('Who gets in')}>
            <ul class="bullets">
              <li>{SIGN_UPS[settings.registration]}</li>
              <li>{settings.guests ? t('Guests can play.') : t('Playing takes an account.')}</li>
              <li>
                {settings.private
                  ? t('Only people who are signed in see players and games.')
                  : t('Anyone can see players and games.')}
              </li>
            </ul>
            <Link to="admin/settings" class="button">
              {t('Change the settings')}
            </Link>
            <small>{t('This server runs Noughts {version}.', { version: settings.version })}</small>
          </Section>
        </div>
      </div>
    </>
  );
}
