import { Problem, useAttempt } from '../forms/attempt';
import { Field, Form } from '../forms/form';
import { isRanked, isTodays } from '../games/kinds';
import { isAtOneDevice, offersAbort } from '../games/players';
import type { Game } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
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
    <Dialog title={saving ? t('Save this game') : t('Leave this game?')} onClose={() => answer(false)}>
      <Form submit={cannotWait ? t('Leave') : t('Save and leave')} onSubmit={save}>
        {cannotWait ? (
          <p>{t('Your clock keeps running, so you could lose on time.')}</p>
        ) : (
          <>
            <p>
              {t('It will wait under Saved games.')} {game.time && t('Its clock stops until you come back.')}
              {isRanked(game) &&
                (isTodays(game)
                  ? t('It is ranked if you finish it by midnight UTC tomorrow.')
                  : t('It is ranked if you finish it by midnight UTC today.'))}
            </p>
            <Field
              name="name"
              label={t('Name it, if you like')}
              autocapitalize="sentences"
              required={false}
              defaultValue={table.name.value}
            />
          </>
        )}
      </Form>
      <Problem text={problem} />
      {busy && !upToDate.value && <p role="status">{t('Not sent yet. Waiting for the server…')}</p>}
      <div class="actions">
        {!saving && (
          <Button look="danger" busy={busy} onClick={() => attempt(giveUp)}>
            {game.puzzle ? t('Give up') : aborts ? t('Abort') : t('Resign')}
          </Button>
        )}
        <Button onClick={() => answer(false)}>{t('Stay')}</Button>
      </div>
      {!saving && !aborts && isAtOneDevice(game) && position.turn && (
        <small>{rich('If you resign, {name} loses.', { name: players[position.turn]?.name ?? '' })}</small>
      )}
      {!saving && isRanked(game) && <small>{t('If you give up, your next try is for practice.')}</small>}
    </Dialog>
  );
}
