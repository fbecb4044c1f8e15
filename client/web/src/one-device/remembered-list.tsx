import { useEffect } from 'preact/hooks';
import { askFirst } from '../forms/question';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { server } from '../net/server';
import { BoldName } from '../profile/player';
import { Button } from '../ui/button';
import { forgetPlayer, learnNewNames, rememberedPlayers, renames, type SignedInPlayer } from './remembered-players';

async function forget(player: SignedInPlayer): Promise<void> {
  const text = rich('{name} will need their password to play here again.', { name: player.name });
  if (await askFirst({ title: t('Forget this player?'), text, yes: t('Forget'), no: t('Keep') })) forgetPlayer(player);
}

/** The players whom this device remembers, each with a way to be forgotten. */
export function Remembered() {
  useEffect(() => void learnNewNames(), [server.value.database]);
  if (rememberedPlayers.value.length === 0) return null;
  return (
    <>
      {renames.value.map(({ from, to }) => (
        <p key={from} class="aside warning" role="alert">
          {rich('An admin has changed the name of {oldName} to {newName}.', {
            oldName: from,
            newName: <BoldName name={to} />,
          })}
        </p>
      ))}
      <details class="remembered">
        <summary>{t('Players remembered on this device')}</summary>
        <ul class="rows">
          {rememberedPlayers.value.map((player) => (
            <li key={player.name} class="row">
              <b class="row-text">
                <bdi>{player.name}</bdi>
              </b>
              <Button aria-label={t('Forget {name}', { name: player.name })} onClick={() => forget(player)}>
                {t('Forget')}
              </Button>
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
