import { useLayoutEffect, useRef } from 'preact/hooks';
import { base } from '../browser/address';
import type { BotToken } from '../generated/protocol';
import { Copyable } from '../ui/copyable';

/** A bot's new token, which the server tells only once. */
export function NewToken({ bot: { token, user }, onDone }: { bot: BotToken; onDone(): void }) {
  const explanation = useRef<HTMLParagraphElement>(null);
  // The button that held the focus has gone, and a screen reader must not miss this.
  useLayoutEffect(() => explanation.current?.focus(), []);
  const site = base.href.replace(/\/$/, '');
  return (
    <>
      <p ref={explanation} tabIndex={-1} class="aside warning">
        This token signs <bdi>{user.name}</bdi> in. <b>It is shown only once</b>, so save it now and keep it secret.
      </p>
      <Copyable label="Token" text={token} />
      <p>
        This line runs our engine as your bot. To run your own program, put it in place of <code>noughts bot</code>.
      </p>
      <Copyable label="Command" text={`NOUGHTS_URL=${site} NOUGHTS_TOKEN=${token} noughts bot`} lines={4} />
      <button type="button" class="button" onClick={onDone}>
        I have saved it
      </button>
    </>
  );
}
