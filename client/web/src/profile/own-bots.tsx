import { useLayoutEffect, useRef } from 'preact/hooks';
import { base } from '../browser/address';
import { Problem, useAttempt } from '../forms/attempt';
import { ShortForm } from '../forms/inputs';
import { askFirst } from '../forms/question';
import type { BotToken } from '../generated/protocol';
import { useReply } from '../net/reply';
import { requestAsUser } from '../net/session';
import { useSecret } from '../sign-in/secret';
import { Button } from '../ui/button';
import { Copyable } from '../ui/copyable';
import { Link } from '../ui/link';
import { PlayerLink } from './player';

/** A bot's new token, which the server tells only once. */
function NewToken({ bot: { token, user }, onDone }: { bot: BotToken; onDone(): void }) {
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
      <Button onClick={onDone}>I have saved it</Button>
    </>
  );
}

export function OwnBots() {
  const section = useRef<HTMLElement>(null);
  const [fresh, setFresh] = useSecret<BotToken>();
  const { reply, refusal, reread } = useReply('bot.list', {});
  const { attempt, busy, problem } = useAttempt();

  // The browser cannot follow a link's #bots itself, as this part arrives after the page.
  useLayoutEffect(() => {
    if (reply && location.hash === '#bots') section.current?.focus();
  }, [Boolean(reply)]);

  /** Whatever held the focus is about to go. */
  function showList(): void {
    section.current?.focus({ preventScroll: true });
    setFresh(null);
    reread();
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
      <Button busy={busy} onClick={() => attempt(() => replaceToken(name))}>
        New token<span class="sr-only"> for {name}</span>
      </Button>
      <Button look="danger" busy={busy} onClick={() => attempt(() => erase(name))}>
        Delete<span class="sr-only"> {name}</span>
      </Button>
    </li>
  );

  return (
    <section ref={section} class="card stack" tabIndex={-1} aria-labelledby="bots">
      <h2 id="bots">Your bots</h2>
      {fresh ? (
        <NewToken bot={fresh} onDone={showList} />
      ) : (
        <>
          <p class="quiet">
            A bot is a program of yours that plays here, under a name and a rating of its own.{' '}
            <Link to="bots">Write one</Link> in Python or JavaScript.
          </p>
          {Boolean(reply?.bots.length) && (
            <>
              <ul class="rows">{reply?.bots.map(row)}</ul>
              <small>After you recover your password, or an admin resets it, each bot needs a new token.</small>
            </>
          )}
          <Problem text={problem ?? refusal?.message} />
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
