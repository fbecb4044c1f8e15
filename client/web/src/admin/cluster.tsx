import type { Process } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { Section } from '../ui/page';

/** A standby with this much lag takes no lead until it has caught up. */
const FAR_BEHIND_MS = 5000;

const ROLES: Record<Process['role'], string> = {
  leader: tIn('a process in a cluster', 'Leader'),
  standby: tIn('a process in a cluster', 'Standby'),
  gateway: tIn('a process in a cluster', 'Gateway'),
};

const isFarBehind = ({ role, lag_ms }: Process): boolean => role === 'standby' && lag_ms >= FAR_BEHIND_MS;

function lagText({ lag_entries, lag_ms }: Process): string {
  if (lag_entries === 0 && lag_ms === 0) return t('Up to date');
  const seconds = Math.round(lag_ms / 1000);
  const time = lag_ms < 1000 ? t('Lag: under 1 s') : t('Lag: {seconds} s', { seconds });
  // A standby that cannot read the log does not know how many entries it lacks.
  return lag_entries === 0
    ? time
    : t('{lag}, {count, plural, one {# entry} other {# entries}}', { lag: time, count: lag_entries });
}

function ProcessRow({ process }: { process: Process }) {
  const { name, role, version, connections } = process;
  return (
    <li class={`row process ${isFarBehind(process) ? 'behind' : ''}`}>
      <b class="row-text">
        <bdi>{name}</bdi>
      </b>
      <span class={`tag ${role}`}>{ROLES[role]}</span>
      <p>
        {t('{count, plural, one {# connection} other {# connections}}, version {version}', {
          count: connections,
          version,
        })}
      </p>
      {role === 'standby' && (
        <p>
          {process.cannot_lead && <span class="tag alarming">{t('Cannot lead')}</span>}{' '}
          {isFarBehind(process) && <span class="tag alarming">{t('Far behind')}</span>} {lagText(process)}
        </p>
      )}
    </li>
  );
}

export function Cluster({ processes }: { processes: Process[] }) {
  const standbys = processes.filter(({ role }) => role === 'standby');
  return (
    <Section title={t('Cluster')}>
      {standbys.every((each) => isFarBehind(each) || each.cannot_lead) && (
        <p class="problem" role="alert">
          {standbys.length === 0 ? t('There is no standby.') : t('No standby is ready.')}{' '}
          {t('If the leader fails, play stops until a node is ready.')}
        </p>
      )}
      <ul class="rows admin-rows">
        {processes.map((process, place) => (
          <ProcessRow key={place} process={process} />
        ))}
      </ul>
    </Section>
  );
}
