import { address } from '../browser/address';
import { tell } from '../net/connection';

/** It stays until the player confirms it, on any device, and waits while a board is on show. */
export function NewName({ from, to }: { from: string; to: string }) {
  if (/^game\/|\/projector$/.test(address.value.path)) return null;
  return (
    <div class="aside warning new-name" role="alert">
      <p>
        An admin has changed your name from <bdi>{from}</bdi> to{' '}
        <b>
          <bdi>{to}</bdi>
        </b>
        . Sign in with the new name from now on.
      </p>
      <button type="button" class="button" onClick={() => tell('account.name_seen', { name: to })}>
        Got it
      </button>
    </div>
  );
}
