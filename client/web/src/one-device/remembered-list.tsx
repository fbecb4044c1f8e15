import { useEffect } from 'preact/hooks';
import { askFirst } from '../forms/question';
import { server } from '../net/server';
import { BoldName } from '../profile/player';
import { Button } from '../ui/button';
import { forgetPlayer, learnNewNames, rememberedPlayers, renames, type SignedInPlayer } from './remembered-players';

async function forget(player: SignedInPlayer): Promise<void> {
  const text = (
    <>
      <bdi>{player.name}</bdi> will need their password to play here again.
    </>
  );
  if (await askFirst({ title: 'Forget this player?', text, yes: 'Forget', no: 'Keep' })) forgetPlayer(player);
}

/** The players whom this device remembers, each with a way to be forgotten. */
export function Remembered() {
  useEffect(() => void learnNewNames(), [server.value.database]);
  if (rememberedPlayers.value.length === 0) return null;
  return (
    <>
      {renames.value.map(({ from, to }) => (
        <p key={from} class="aside warning" role="alert">
          An admin has changed the name of <bdi>{from}</bdi> to <BoldName name={to} />.
        </p>
      ))}
      <details class="remembered">
        <summary>Players remembered on this device</summary>
        <ul class="rows">
          {rememberedPlayers.value.map((player) => (
            <li key={player.name} class="row">
              <b class="row-text">
                <bdi>{player.name}</bdi>
              </b>
              <Button onClick={() => forget(player)}>
                Forget<span class="sr-only"> {player.name}</span>
              </Button>
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
