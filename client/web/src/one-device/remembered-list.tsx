import { useEffect } from 'preact/hooks';
import { server } from '../net/server';
import { askFirst } from '../ui/question';
import { forgetRegular, learnNewNames, type Regular, regulars, renames } from './remembered-players';

async function forget(player: Regular): Promise<void> {
  const text = (
    <>
      <bdi>{player.name}</bdi> will need their password to play here again.
    </>
  );
  if (await askFirst({ title: 'Forget this player?', text, yes: 'Forget', no: 'Keep' })) forgetRegular(player);
}

/** The players whom this device remembers, each with a way to be forgotten. */
export function Remembered() {
  useEffect(() => void learnNewNames(), [server.value.database]);
  if (regulars.value.length === 0) return null;
  return (
    <>
      {renames.value.map(({ from, to }) => (
        <p key={from} class="aside warning" role="alert">
          An admin has changed the name of <bdi>{from}</bdi> to{' '}
          <b>
            <bdi>{to}</bdi>
          </b>
          .
        </p>
      ))}
      <details class="remembered">
        <summary>Players remembered on this device</summary>
        <ul class="rows">
          {regulars.value.map((player) => (
            <li key={player.name} class="row">
              <b class="row-text">
                <bdi>{player.name}</bdi>
              </b>
              <button type="button" class="button" onClick={() => forget(player)}>
                Forget<span class="unseen"> {player.name}</span>
              </button>
            </li>
          ))}
        </ul>
      </details>
    </>
  );
}
