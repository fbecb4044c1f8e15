import { useLayoutEffect, useState } from 'preact/hooks';
import { go, guardLeaving } from '../browser/address';
import { dropQuestion } from '../forms/question';
import type { Game } from '../generated/protocol';
import { t } from '../language/messages';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { lazyPart } from '../ui/lazy';
import type { LeaveProps } from './leave-dialog';
import type { Table } from './table';

type Answer = (leave: boolean) => void;

const LeaveDialog = lazyPart<LeaveProps>(
  () => import('./leave-dialog'),
  ({ answer }) =>
    answer && (
      <Dialog title={t('Leave this game?')} onClose={() => answer(false)}>
        <Button onClick={() => answer(true)}>{t('Leave')}</Button>
      </Dialog>
    ),
);

/** The open game's table, while that game is online with a clock and so would go on without the player. */
export let timedOnlineTable: Table | null = null;

/** A game at one device waits while the page is closed, and so does any without a clock. */
const canWait = ({ time, online }: Game): boolean => time === null || !online;

/** True while the Save button is the reason for leaving. */
let saving = false;

/** Leads to Saved games, by way of the question that names the game and stops its clock. */
export function SaveButton({ game }: { game: Game }) {
  async function save(): Promise<void> {
    saving = true;
    await go('saved');
    saving = false;
  }
  if (!canWait(game)) return null;
  return (
    <Button look="save-button" aria-haspopup="dialog" onClick={save} icon="save">
      {t('Save')}
    </Button>
  );
}

/** For as long as it is rendered, asks before the game is left: save, resign or stay. */
export function AskBeforeLeaving({ table, game }: { table: Table; game: Game }) {
  const [asked, setAsked] = useState<{ answer: Answer } | null>(null);
  const cannotWait = !canWait(game);

  useLayoutEffect(() => {
    let answer: Answer = () => {};
    const stopGuarding = guardLeaving(
      () =>
        new Promise((resolve) => {
          answer(false);
          answer = (leave) => {
            setAsked(null);
            resolve(leave);
          };
          setAsked({ answer });
        }),
    );
    const holdTab = (event: Event) => event.preventDefault();
    if (cannotWait) addEventListener('beforeunload', holdTab);
    timedOnlineTable = cannotWait ? table : null;
    return () => {
      timedOnlineTable = null;
      stopGuarding();
      removeEventListener('beforeunload', holdTab);
      // Any open question was about a game that is now over.
      answer(false);
      dropQuestion();
    };
  }, [cannotWait]);

  return <LeaveDialog table={table} game={game} cannotWait={cannotWait} saving={saving} answer={asked?.answer} />;
}
