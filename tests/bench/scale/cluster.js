// What each process of a cluster costs under a large crowd. They and the load share all cores.

import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { healthOf, startCluster } from '../../support/cluster.js';
import { CORES, LOAD_CORE, metricOf, pinTo, Rig } from './rig.js';
import { judge, judgeErrors, note, percentiles } from './verdicts.js';

const TICKS_A_SECOND = Number(execFileSync('getconf', ['CLK_TCK']));

/** A game of classic and the pause after it take up to ten waits. After this many, games end as often as they start. */
const WAITS_OF_WARM_UP = 11;

/** Two players make a move in each wait, apart from the wait between two games. */
const LEAST_SHARE_OF_MOVES = 0.75;

/** The CPU seconds of a folder in /proc. `fields` is 4 to count the children that have ended, and 2 not to. */
function cpuOf(folder, fields) {
  const stat = readFileSync(`${folder}/stat`, 'utf8');
  const ticks = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .slice(11, 11 + fields);
  return ticks.reduce((sum, each) => sum + Number(each), 0) / TICKS_A_SECOND;
}

/** The CPU seconds and private memory of a process and its children, which are PostgreSQL's sessions. */
function usageOf(pid) {
  const kib = Number(/^RssAnon:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
  const usage = { cpu: cpuOf(`/proc/${pid}`, 4), kib };
  for (const child of readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? []) {
    try {
      const { cpu, kib } = usageOf(child);
      usage.cpu += cpu;
      usage.kib += kib;
    } catch (error) {
      if (!['ENOENT', 'ESRCH'].includes(error.code)) throw error;
    }
  }
  return usage;
}

/** The CPU seconds of a process's threads by their name, with "main" for the first. */
function threadsOf(pid) {
  const seconds = {};
  for (const id of readdirSync(`/proc/${pid}/task`)) {
    const folder = `/proc/${pid}/task/${id}`;
    const name = Number(id) === pid ? 'main' : readFileSync(`${folder}/comm`, 'utf8').trim();
    seconds[name] = (seconds[name] ?? 0) + cpuOf(folder, 2);
  }
  return seconds;
}

const row = (name, ...cells) => note(name.padEnd(22) + cells.map((each) => String(each).padStart(14)).join(''));

async function measure(rig, cluster, crowds, { players, think, seconds }) {
  const [leader, standby] = cluster.nodes;
  const processes = [
    { name: 'leader', pid: leader.pid, players },
    { name: 'standby', pid: standby.pid, players },
    ...crowds.map(([, players], index) => ({
      name: `gateway ${index + 1}`,
      pid: cluster.gateways[index].pid,
      players,
    })),
    { name: 'NATS', pid: cluster.nats.pid, players },
    { name: 'PostgreSQL', pid: cluster.postgres.pid, players },
  ];
  const sample = async () => ({
    moves: await metricOf(leader, 'noughts_moves_total'),
    online: await metricOf(leader, 'noughts_players_online'),
    at: performance.now(),
    usage: processes.map(({ pid }) => usageOf(pid)),
    threads: threadsOf(leader.pid),
  });

  const idle = await sample();
  // Each load runs until it is stopped, so that all of them play for the whole of the measured time.
  const flags = { think, 'warm-up': Math.ceil((WAITS_OF_WARM_UP * think) / 1000), seconds: 86_400 };
  const loads = crowds.map(([accounts, players], index) =>
    rig.bench(accounts, { ...flags, players, server: cluster.gateways[index].url }),
  );
  await Promise.all(loads.map((load) => load.ready()));
  note(`all are connected and have warmed up, after ${((performance.now() - idle.at) / 1000).toFixed(0)} s`);
  const first = await sample();
  await sleep(seconds * 1000);
  const last = await sample();
  const { lag } = await healthOf(standby);
  const reports = await Promise.all(loads.map((load) => load.stop()));

  const [moves, time] = [last.moves - first.moves, (last.at - first.at) / 1000];
  const costs = (cpu) => [((cpu / moves) * 1e6).toFixed(1), (cpu / time).toFixed(2)];
  row('', 'µs a move', 'cores', 'private MiB', 'KiB a player');
  for (const [index, { name, players }] of processes.entries()) {
    const [empty, before, after] = [idle, first, last].map(({ usage }) => usage[index]);
    const memory = [after.kib / 1024, (after.kib - empty.kib) / players].map((each) => each.toFixed(1));
    row(name, ...costs(after.cpu - before.cpu), ...memory);
    for (const [thread, cpu] of name === 'leader' ? Object.entries(last.threads) : []) {
      const spent = cpu - (first.threads[thread] ?? 0);
      if (spent >= (after.cpu - before.cpu) / 100) row(`  thread ${thread}`, ...costs(spent));
    }
  }
  note("A gateway's CPU is divided by all moves, and its memory by its own players.");
  for (const [index, { latency_ms, own_cores }] of reports.entries()) {
    note(`a move at gateway ${index + 1}: ${percentiles(latency_ms.move)}; its load uses ${own_cores} cores`);
  }
  note(`the standby was ${lag} entries behind at the end`);

  const least = Math.floor((LEAST_SHARE_OF_MOVES * players * 1000) / (2 * think));
  judge(`${(moves / time).toFixed(0)} moves a second (at least ${least})`, moves > 0 && moves / time >= least);
  judge(`${first.online} players online at the start, ${last.online} at the end`, last.online >= players);
  judgeErrors(reports);
  const log = [...cluster.nodes, ...cluster.gateways].map((each) => each.log).join('');
  const faults = log.match(/^\S+ error .*|this node leads no more.*/gm) ?? [];
  judge(`errors and changes of leader in the logs: ${faults.slice(0, 5).join('; ') || 'none'}`, faults.length === 0);
}

/** Each gateway has a load of its own, so that no process needs more descriptors or ports than its share. */
export async function overGateways({ gateways, ...plan }) {
  const { players, think, seconds } = plan;
  note(`${players} players who take ${think / 1000} s a move, over ${gateways} gateways for ${seconds} s`);
  const crowds = Array.from({ length: gateways }, (_, index) => [
    `crowd-${index}`,
    Math.floor((players + index) / gateways),
  ]);
  const rig = await Rig.prepared(`prepared-${players}-over-${gateways}`, Object.fromEntries(crowds));

  const endings = [];
  const end = () => Promise.all(endings.splice(0).map((ending) => ending()));
  process.prependOnceListener('exit', end);
  // PostgreSQL and the standby keep their files in the temporary directory, and /tmp may be in memory.
  process.env.TMPDIR ??= '/var/tmp';
  pinTo(CORES);
  try {
    const flags = ['--no-rate-limits', '--backup-every', '0'];
    const options = { nodes: 2, gateways, flags, first: { data: rig.server.data } };
    await measure(rig, await startCluster({ after: (ending) => endings.push(ending) }, options), crowds, plan);
  } finally {
    await end();
    pinTo([LOAD_CORE]);
  }
}
