import { useRef, useState } from 'preact/hooks';
import { NewToken } from '../bots/token';
import type { BotToken } from '../generated/protocol';
import { useReply } from '../net/reply';
import { requestAsUser } from '../net/session';
import { useSecret } from '../sign-in/secret';
import { Problem, useAttempt } from '../ui/attempt';
import { askFirst } from '../ui/question';
import { ShortForm } from '../ui/short-form';
import { PlayerLink } from './player-link';

export function OwnBots() {
  const section = useRef<HTMLElement>(null);
  const [changes, setChanges] = useState(0);
  const [fresh, setFresh] = useSecret<BotToken>();
  const { reply, refusal } = useReply('bot.list', {}, changes);
  const { attempt, busy, problem } = useAttempt();

  /** Whatever held the focus is about to go. */
  function showList(): void {
    section.current?.focus({ preventScroll: true });
    setFresh(null);
    setChanges((count) => count + 1);
  }

  async function replaceToken(name: string): Promise<void> {
    const text = (
      <>
        The old token stops working, and <bdi>{name}</bdi> is signed out.
      </>
    );
    if (!(await askFirst({ title: 'Replace the token?', text, yes: 'Replace', no: 'Keep it' }))) return;
    setFresh(await requestAsUser('bot.replace_token', { name }));
  }

  async function erase(name: string): Promise<void> {
    const text = (
      <>
        <bdi>{name}</bdi> and its ratings will be gone for good.
      </>
    );
    if (!(await askFirst({ title: 'Delete this bot?', text, yes: 'Delete', no: 'Keep it' }))) return;
    await requestAsUser('bot.delete', { name });
    showList();
  }

  const row = ({ name }: { name: string }) => (
    <li key={name} class="row bot">
      <span class="row-text">
        <PlayerLink name={name} />
      </span>
      <button type="button" class="button" aria-disabled={busy} onClick={() => attempt(() => replaceToken(name))}>
        New token<span class="unseen"> for {name}</span>
      </button>
      <button type="button" class="button danger" aria-disabled={busy} onClick={() => attempt(() => erase(name))}>
        Delete<span class="unseen"> {name}</span>
      </button>
    </li>
  );

  return (
    <section ref={section} class="card stack" tabIndex={-1} aria-labelledby="bots">
      <h2 id="bots">Your bots</h2>
      {fresh ? (
        <NewToken bot={fresh} onDone={showList} />
      ) : (
        <>
          <p class="quiet">A bot is a program of yours that plays here, under a name and a rating of its own.</p>
          {Boolean(reply?.bots.length) && <ul class="rows">{reply?.bots.map(row)}</ul>}
          <Problem text={problem ?? refusal?.message ?? null} />
          <ShortForm
            label="Name of a new bot"
            submit="Create bot"
            onSubmit={async (name) => setFresh(await requestAsUser('bot.create', { name }))}
          />
        </>
      )}
    </section>
  );
}
