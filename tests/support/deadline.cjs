// Loaded before each test file. It ends one that hangs, with all the programs that it has started.
// Node 18 has no --test-timeout, and the watch is kept on a thread of its own so that a blocked test is ended too.

const { spawnSync } = require('node:child_process');
const { readdirSync, readFileSync, writeSync } = require('node:fs');
const { Worker, workerData } = require('node:worker_threads');

const SECONDS = Number(process.env.NOUGHTS_TEST_SECONDS ?? 600);

function parentOf(pid) {
  try {
    return Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]);
  } catch {
    return null; // It has ended.
  }
}

function endAll(file) {
  writeSync(2, `${file} has hung: it did not end within ${SECONDS} s (NOUGHTS_TEST_SECONDS).\n`);
  const processes = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({ pid: Number(name), parent: parentOf(name) }));
  const family = [process.pid];
  for (const member of family)
    family.push(...processes.filter(({ parent }) => parent === member).map(({ pid }) => pid));
  // From outside, and this process first: a test that outlived what it waits for might go on and pass.
  spawnSync('sh', ['-c', `kill -KILL ${family.join(' ')}`]);
}

if (workerData?.watchedTest) {
  setTimeout(endAll, SECONDS * 1000, workerData.watchedTest);
} else if (!process.execArgv.includes('--test')) {
  new Worker(__filename, { execArgv: [], workerData: { watchedTest: process.argv[1] } }).unref();
}
