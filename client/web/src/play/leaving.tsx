import { useLayoutEffect, useState } from 'preact/hooks';
import { guardLeaving } from '../address';
import { isRanked } from '../games/kinds';
import { isAtOneDevice } from '../games/players';
import type { Game } from '../generated/protocol';
import { requestAsUser } from '../net/session';
import { Problem, useAttempt } from '../ui/attempt';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/form';
import { dropQuestion } from '../ui/question';
import type { Table } from './table';

type Answer = (leave: boolean) => void;

/** The table on show, while its game is one that would go on without the player. */
export let pressingTable: Table | null = null;

/** For as long as it is rendered, asks before the game is left: save, resign or stay. */
export function AskBeforeLeaving({ table, game }: { table: Table; game: Game }) {
  const [asked, setAsked] = useState<{ answer: Answer } | null>(null);
  // A game at one device waits while the page is closed.
  const cannotWait = game.time !== null && game.online;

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
    pressingTable = cannotWait ? table : null;
    return () => {
      pressingTable = null;
      stopGuarding();
      removeEventListener('beforeunload', holdTab);
      // Any open question was about a game that is now over.
      answer(false);
      dropQuestion();
    };
  }, [cannotWait]);

  return asked && <Choice table={table} game={game} cannotWait={cannotWait} answer={asked.answer} />;
}

function Choice({
  table,
  game,
  cannotWait,
  answer,
}: {
  table: Table;
  game: Game;
  cannotWait: boolean;
  answer: Answer;
}) {
  const [name, setName] = useState(table.name.value);
  const { attempt, busy, problem } = useAttempt();
  const { id: game_id, can_abort, position, players } = game;

  async function save(): Promise<void> {
    if (name.trim() !== table.name.value) await requestAsUser('game.name', { game_id, name: name.trim() || null });
    if (game.time && !game.online) await requestAsUser('game.pause', { game_id });
    answer(true);
  }

  async function giveUp(): Promise<void> {
    await requestAsUser(can_abort && !game.puzzle ? 'game.abort' : 'game.resign', { game_id });
    answer(true);
  }

  function submit(event: Event): void {
    event.preventDefault();
    attempt(save);
  }

  return (
    <Dialog title="Leave this game?" onClose={() => answer(false)}>
      <form class="stack" onSubmit={submit}>
        {cannotWait ? (
          <p>Your clock keeps running, so you could lose on time.</p>
        ) : (
          <>
            <p>
              It will wait under Saved games. {game.time && 'Its clock stops until you come back.'}
              {isRanked(game) && 'Finish it before midnight UTC to be ranked.'}
            </p>
            <Field
              name="name"
              label="Name it, if you like"
              autocomplete="off"
              autocapitalize="sentences"
              required={false}
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </>
        )}
        <Problem text={problem} />
        <button type="submit" class="button primary" aria-disabled={busy}>
          {cannotWait ? 'Leave' : 'Save and leave'}
        </button>
        <div class="actions">
          <button type="button" class="button danger" aria-disabled={busy} onClick={() => attempt(giveUp)}>
            {game.puzzle ? 'Give up' : can_abort ? 'Abort' : 'Resign'}
          </button>
          <button type="button" class="button" onClick={() => answer(false)}>
            Stay
          </button>
        </div>
        {!can_abort && isAtOneDevice(game) && position.turn && (
          <small>
            If you resign, <bdi>{players[position.turn]?.name}</bdi> loses.
          </small>
        )}
      </form>
    </Dialog>
  );
}
