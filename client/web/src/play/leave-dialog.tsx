import { Problem, useAttempt } from '../forms/attempt';
import { Field, Form } from '../forms/form';
import { isRanked, isTodays } from '../games/kinds';
import { isAtOneDevice, offersAbort } from '../games/players';
import type { Game } from '../generated/protocol';
import { upToDate } from '../net/connection';
import { requestAsUser } from '../net/session';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import type { Table } from './table';

export interface LeaveProps {
  table: Table;
  game: Game;
  cannotWait: boolean;
  /** The player has asked to save, so giving up is not offered. */
  saving: boolean;
  /** Left out while the player is not leaving. */
  answer?(leave: boolean): void;
}

/** It is rendered from the start of a game, so that its code has come before the network can go. */
export default function WhileLeaving({ answer, ...rest }: LeaveProps) {
  return answer ? <LeaveDialog {...rest} answer={answer} /> : null;
}

/** What becomes of a game that is being left: save, resign or stay. */
function LeaveDialog({ table, game, cannotWait, saving, answer }: Required<LeaveProps>) {
  const { attempt, busy, problem } = useAttempt();
  const { id: game_id, position, players } = game;
  const aborts = offersAbort(game);

  async function save(field: (name: string) => string): Promise<void> {
    const name = field('name').trim();
    if (!cannotWait && name !== table.name.value) await requestAsUser('game.name', { game_id, name: name || null });
    if (game.time && !game.online) await requestAsUser('game.pause', { game_id });
    answer(true);
  }

  async function giveUp(): Promise<void> {
    if (!table.confirmSeats()) return;
    await requestAsUser(aborts ? 'game.abort' : 'game.resign', { game_id });
    answer(true);
  }

  return (
    <Dialog title={saving ? 'Save this game' : 'Leave this game?'} onClose={() => answer(false)}>
      <Form submit={cannotWait ? 'Leave' : 'Save and leave'} onSubmit={save}>
        {cannotWait ? (
          <p>Your clock keeps running, so you could lose on time.</p>
        ) : (
          <>
            <p>
              It will wait under Saved games. {game.time && 'Its clock stops until you come back.'}
              {isRanked(game) &&
                `It is ranked if you finish it by midnight UTC ${isTodays(game) ? 'tomorrow' : 'today'}.`}
            </p>
            <Field
              name="name"
              label="Name it, if you like"
              autocapitalize="sentences"
              required={false}
              defaultValue={table.name.value}
            />
          </>
        )}
      </Form>
      <Problem text={problem} />
      {busy && !upToDate.value && <p role="status">Not sent yet. Waiting for the server…</p>}
      <div class="actions">
        {!saving && (
          <Button look="danger" busy={busy} onClick={() => attempt(giveUp)}>
            {game.puzzle ? 'Give up' : aborts ? 'Abort' : 'Resign'}
          </Button>
        )}
        <Button onClick={() => answer(false)}>Stay</Button>
      </div>
      {!saving && !aborts && isAtOneDevice(game) && position.turn && (
        <small>
          If you resign, <bdi>{players[position.turn]?.name}</bdi> loses.
        </small>
      )}
      {!saving && isRanked(game) && <small>If you give up, your next try is for practice.</small>}
    </Dialog>
  );
}
