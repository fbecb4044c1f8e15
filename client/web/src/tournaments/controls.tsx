// What the organiser, or an admin, can do. Whatever cannot be undone asks first.

import { useLayoutEffect } from 'preact/hooks';
import { Problem, useAttempt } from '../forms/attempt';
import { ShortForm } from '../forms/inputs';
import { askFirst } from '../forms/question';
import type { Entrant, Tournament } from '../generated/protocol';
import { atSignIn, requestAsUser } from '../net/session';
import { Button } from '../ui/button';
import { counted } from '../ui/format';
import { FORMATS } from './formats';
import type { Watched } from './watch';

interface RenameProps {
  code: string;
  /** Whose nickname to change, in place of the tournament's name. */
  player?: string;
  onRenamed(): void;
}

/** For admins, who answer for the names on their server. */
export function Rename({ code, player, onRenamed }: RenameProps) {
  return (
    <ShortForm
      label={player ? 'As an admin, change this nickname' : 'As an admin, rename this tournament'}
      submit="Rename"
      onSubmit={(new_name) => requestAsUser('admin.rename_tournament', { code, player, new_name }).then(onRenamed)}
    />
  );
}

export const isAdmin = (): boolean => Boolean(atSignIn.value?.admin);

export const mayRun = ({ yours, tournament }: Watched): boolean => (yours || isAdmin()) && tournament.state !== 'over';

/** Nobody meets the same player twice in a Swiss, and an odd number of players each sit out once. */
function fewerRounds({ format, players, rounds }: Tournament): string {
  const most = players - 1 + (players % 2);
  if (format !== 'swiss' || players < 2 || most >= (rounds ?? 0)) return '';
  return `With so few players it has ${counted(most, 'round')}, not ${rounds}. `;
}

async function start({ code, tournament }: Watched): Promise<void> {
  const title = `Start with ${counted(tournament.players, 'player')}?`;
  const leavesOut = tournament.format === 'knockout' && tournament.starts_at;
  const absent = leavesOut ? 'Players who are away now are left out. ' : '';
  const text = `The first games begin at once. ${absent}${fewerRounds(tournament)}${FORMATS[tournament.format].late}`;
  if (await askFirst({ title, text, yes: 'Start', no: 'Not yet' })) await requestAsUser('tournament.start', { code });
}

async function end({ code, tournament: { state } }: Watched): Promise<void> {
  const question =
    state === 'waiting'
      ? { title: 'Call it off?', text: 'Nobody plays, and nobody else can join.', yes: 'Call it off' }
      : {
          title: 'End it now?',
          text: 'The standings become final. Games that are still on do not count.',
          yes: 'End it',
        };
  if (await askFirst({ ...question, no: 'Carry on' })) await requestAsUser('tournament.end', { code });
}

async function remove({ code, tournament: { state, rated } }: Watched, { name, number }: Entrant): Promise<void> {
  const text = (
    <>
      <bdi>{name}</bdi> is out, and cannot join again.{' '}
      {state !== 'waiting' &&
        `${rated ? '' : 'They lose any game that they are playing. '}The others keep their points.`}
    </>
  );
  if (await askFirst({ title: 'Remove this player?', text, yes: 'Remove', no: 'Keep' })) {
    await requestAsUser('tournament.remove', { code, name, number });
  }
}

/** A refusal is about the tournament as it was, so it goes when the players or the state change. */
function useAttemptAt({ tournament: { players, state } }: Watched) {
  const { dismiss, ...rest } = useAttempt();
  useLayoutEffect(dismiss, [players, state]);
  return rest;
}

/** A button for each player's line, if the user may remove them, and why that was refused. */
export function useRemoval(watched: Watched) {
  const { attempt, problem } = useAttemptAt(watched);
  const removal = (line: Entrant) =>
    mayRun(watched) && (
      <Button
        look="removal"
        title="Remove"
        aria-label={`Remove ${line.name}`}
        onClick={() => attempt(() => remove(watched, line))}
        icon="close"
      />
    );
  return { removal, problem };
}

export function Controls(watched: Watched) {
  const { code, tournament } = watched;
  const { attempt, busy, problem } = useAttemptAt(watched);
  const waiting = tournament.state === 'waiting';
  const running = tournament.state === 'running';
  const step = () =>
    waiting ? start(watched) : requestAsUser(running ? 'tournament.pause' : 'tournament.resume', { code });
  return (
    <>
      <Button
        look={running ? '' : 'primary'}
        busy={busy}
        onClick={() => attempt(step)}
        icon={running ? 'pause' : 'play'}
      >
        {waiting ? 'Start' : running ? 'Pause' : 'Resume'}
      </Button>
      <Button look="danger" busy={busy} onClick={() => attempt(() => end(watched))} icon="flag">
        {waiting ? 'Call off' : 'End'}
      </Button>
      <Problem text={problem} />
    </>
  );
}
