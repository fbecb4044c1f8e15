import { askFirst } from '../ui/question';
import { forgetRegular, type Regular, regulars } from './regulars';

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
  if (regulars.value.length === 0) return null;
  return (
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
  );
}
