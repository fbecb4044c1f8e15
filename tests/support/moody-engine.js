// A CodinGame engine that plays its first legal move, unless the opponent's opening move sets off a fault.

import { createInterface } from 'node:readline';

const FAULTS = {
  '0 0': () => process.exit(3),
  '0 1': () => process.kill(process.pid, 'SIGKILL'),
  '0 2': () => {},
  '1 0': () => console.log('1 0'),
  '1 1': () => console.log('\x1b[2Jhello'),
};

let turn = [];
let isFirst = true;
createInterface(process.stdin).on('line', (line) => {
  turn.push(line);
  if (turn.length < 2 || turn.length < 2 + Number(turn[1])) return;
  const fault = isFirst && FAULTS[turn[0]];
  if (fault) fault();
  else console.log(...turn[2].split(' ').map(Number), 'good luck');
  turn = [];
  isFirst = false;
});
