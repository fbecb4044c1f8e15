import { useLayoutEffect, useRef } from 'preact/hooks';
import { base } from '../browser/address';
import { Problem, useAttempt } from '../forms/attempt';
import { ShortForm } from '../forms/inputs';
import { askFirst } from '../forms/question';
import type { BotToken } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { useReply } from '../net/reply';
import { requestAsUser } from '../net/session';
import { useSecret } from '../sign-in/secret';
import { Button } from '../ui/button';
import { Copyable } from '../ui/copyable';
import { Link } from '../ui/link';
import { PlayerLink } from './player';

const ENGINE = 'noughts bot'; // as is: a command

/** A bot's new token, which the server tells only once. */
function NewToken({ bot: { token, user }, onDone }: { bot: BotToken; onDone(): void }) {
  const explanation = useRef<HTMLParagraphElement>(null);
  // The button that held the focus has gone, and a screen reader must not miss this.
  useLayoutEffect(() => explanation.current?.focus(), []);
  const site = base.href.replace(/\/$/, '');
  return (
    <>
      <p ref={explanation} tabIndex={-1} class="aside warning">
        {rich('This token signs {name} in. <b>It is shown only once</b>, so save it now and keep it secret.', {
          name: user.name,
          b: (inside) => <b>{inside}</b>,
        })}
      </p>
      <Copyable label={t('Token')} text={token} />
      <p>
        {rich('This line runs our engine as your bot. To run your own program, put it in place of {command}.', {
          command: <code dir="ltr">{ENGINE}</code>,
        })}
      </p>
      <Copyable label={t('Command')} text={`NOUGHTS_URL=${site} NOUGHTS_TOKEN=${token} ${ENGINE}`} lines={4} />
      <Button onClick={onDone}>{t('I have saved it')}</Button>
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
    const text = rich('The old token stops working, and {name} is signed out.', { name });
    if (!(await askFirst({ title: t('Replace the token?'), text, yes: t('Replace'), no: t('Keep it') }))) return;
    setFresh(await requestAsUser('bot.replace_token', { name }));
  }

  async function erase(name: string): Promise<void> {
    const text = rich('{name} and its ratings will be gone for good.', { name });
    if (!(await askFirst({ title: t('Delete this bot?'), text, yes: t('Delete'), no: t('Keep it') }))) return;
    await requestAsUser('bot.delete', { name });
    showList();
  }

  const row = ({ name }: { name: string }) => (
    <li key={name} class="row bot">
      <span class="row-text">
        <PlayerLink name={name} />
      </span>
      <Button
        busy={busy}
        onClick={() => attempt(() => replaceToken(name))}
        aria-label={t('New token for {name}', { name })}
      >
        {t('New token')}
      </Button>
      <Button
        look="danger"
        busy={busy}
        onClick={() => attempt(() => erase(name))}
        aria-label={t('Delete {name}', { name })}
      >
        {t('Delete')}
      </Button>
    </li>
  );

  return (
    <section ref={section} class="card stack" tabIndex={-1} aria-labelledby="bots">
      <h2 id="bots">{t('Your bots')}</h2>
      {fresh ? (
        <NewToken bot={fresh} onDone={showList} />
      ) : (
        <>
          <p class="quiet">
            {t('A bot is a program of yours that plays here, under a name and a rating of its own.')}{' '}
            {rich('<a>Write one</a> in Python or JavaScript.', { a: (inside) => <Link to="bots">{inside}</Link> })}
          </p>
          {Boolean(reply?.bots.length) && (
            <>
              <ul class="rows">{reply?.bots.map(row)}</ul>
              <small>{t('After you recover your password, or an admin resets it, each bot needs a new token.')}</small>
            </>
          )}
          <Problem text={problem ?? refusal?.message} />
          <ShortForm
            label={t('Name of a new bot')}
            submit={t('Create bot')}
            onSubmit={async (name) => setFresh(await requestAsUser('bot.create', { name }))}
          />
        </>
      )}
    </section>
  );
}
