import type { Process } from '../generated/protocol';
import { counted, figure } from '../ui/format';
import { Section } from '../ui/page';

/** A standby with this much lag takes no lead until it has caught up. */
const FAR_BEHIND_MS = 5000;

const ROLES: Record<Process['role'], string> = { leader: 'Leader', standby: 'Standby', gateway: 'Gateway' };

const isFarBehind = ({ role, lag_ms }: Process): boolean => role === 'standby' && lag_ms >= FAR_BEHIND_MS;

function lagText({ lag_entries, lag_ms }: Process): string {
  if (lag_entries === 0 && lag_ms === 0) return 'Up to date';
  const time = `Lag: ${lag_ms < 1000 ? 'under 1' : figure(Math.round(lag_ms / 1000))} s`;
  // A standby that cannot read the log does not know how many entries it lacks.
  return lag_entries === 0 ? time : `${time}, ${counted(lag_entries, 'entry', 'entries')}`;
}

function ProcessRow({ process }: { process: Process }) {
  const { name, role, version, connections } = process;
  return (
    <li class={`row process ${isFarBehind(process) ? 'behind' : ''}`}>
      <b class="row-text">{name}</b>
      <span class={`tag ${role}`}>{ROLES[role]}</span>
      <p>
        {counted(connections, 'connection')}, version {version}
      </p>
      {role === 'standby' && (
        <p>
          {process.cannot_lead && <span class="tag alarming">Cannot lead</span>}{' '}
          {isFarBehind(process) && <span class="tag alarming">Far behind</span>} {lagText(process)}
        </p>
      )}
    </li>
  );
}

export function Cluster({ processes }: { processes: Process[] }) {
  const standbys = processes.filter(({ role }) => role === 'standby');
  return (
    <Section title="Cluster">
      {standbys.every((each) => isFarBehind(each) || each.cannot_lead) && (
        <p class="problem" role="alert">
          {standbys.length === 0 ? 'There is no standby.' : 'No standby is ready.'} If the leader fails, play stops
          until a node is ready.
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
