// What the organiser, or an admin, can do. Whatever cannot be undone asks first.

import { useLayoutEffect } from 'preact/hooks';
import { Problem, useAttempt } from '../forms/attempt';
import { ShortForm } from '../forms/inputs';
import { askFirst } from '../forms/question';
import type { Entrant, Tournament } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { shownName } from '../language/stand-ins';
import { atSignIn, requestAsUser } from '../net/session';
import { Button } from '../ui/button';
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
      label={player ? t('As an admin, change this nickname') : t('As an admin, rename this tournament')}
      submit={t('Rename')}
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
  return `${t('With so few players it has {count, plural, one {# round} other {# rounds}}, not {planned}.', { count: most, planned: rounds ?? 0 })} `;
}

async function start({ code, tournament }: Watched): Promise<void> {
  const title = t('Start with {count, plural, one {# player} other {# players}}?', { count: tournament.players });
  const leavesOut = tournament.format === 'knockout' && tournament.starts_at;
  const absent = leavesOut ? `${t('Players who are away now are left out.')} ` : '';
  const text = `${t('The first games begin at once.')} ${absent}${fewerRounds(tournament)}${FORMATS[tournament.format].late}`;
  if (await askFirst({ title, text, yes: t('Start'), no: t('Not yet') }))
    await requestAsUser('tournament.start', { code });
}

async function end({ code, tournament: { state } }: Watched): Promise<void> {
  const question =
    state === 'waiting'
      ? { title: t('Call it off?'), text: t('Nobody plays, and nobody else can join.'), yes: t('Call it off') }
      : {
          title: t('End it now?'),
          text: t('The standings become final. Games that are still on do not count.'),
          yes: t('End it'),
        };
  if (await askFirst({ ...question, no: t('Carry on') })) await requestAsUser('tournament.end', { code });
}

async function remove({ code, tournament: { state, rated } }: Watched, { name, number }: Entrant): Promise<void> {
  const text = (
    <>
      {rich('{name} is out, and cannot join again.', { name: shownName(name) })}{' '}
      {state !== 'waiting' && !rated && `${t('They lose any game that they are playing.')} `}
      {state !== 'waiting' && t('The others keep their points.')}
    </>
  );
  if (await askFirst({ title: t('Remove this player?'), text, yes: t('Remove'), no: tIn('do not remove', 'Keep') })) {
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
        title={t('Remove')}
        aria-label={t('Remove {name}', { name: shownName(line.name) })}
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
        {waiting ? t('Start') : running ? t('Pause') : t('Resume')}
      </Button>
      <Button look="danger" busy={busy} onClick={() => attempt(() => end(watched))} icon="flag">
        {waiting ? t('Call off') : tIn('verb', 'End')}
      </Button>
      <Problem text={problem} />
    </>
  );
}
