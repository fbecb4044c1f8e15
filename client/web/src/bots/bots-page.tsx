import { useState } from 'preact/hooks';
import { Choices } from '../forms/choices';
import type { BotToken } from '../generated/protocol';
import { user } from '../net/session';
import { useSecret } from '../sign-in/secret';
import { Copyable } from '../ui/copyable';
import { MoreLink } from '../ui/link';
import { Section, useTitle } from '../ui/page';
import { NeedsAccount, NewBot, Token } from './account';
import { commandsFor, LANGUAGES, type Language, SHELLS, type Shell } from './commands';
import { BotStatus, NoBots } from './status';

const NO_TOKEN = 'YOUR_TOKEN';

/** The key makes a button that said "Copied" forget it when its text changes. */
const Code = ({ label, text }: { label: string; text: string }) => (
  <Copyable key={text} label={label} text={text} look="source-lines" lines={text.split('\n').length} />
);

/** Leads from nothing to a bot's first rated game. */
export default function BotsPage() {
  const [language, setLanguage] = useState<Language>('python');
  const [shell, setShell] = useState<Shell>(navigator.userAgent.includes('Windows') ? 'powershell' : 'posix');
  const [fresh, setFresh] = useSecret<BotToken>();
  const isPerson = user.value?.kind === 'person';
  const commands = commandsFor(language, shell, fresh?.token ?? NO_TOKEN);
  useTitle('Bots');

  return (
    <div class="bot-steps stack">
      <section class="card stack">
        <h1>Write a bot</h1>
        <p>
          A bot is a program that plays here. You write one function that picks a move, and a library does the rest.
        </p>
        <div class="halves">
          <Choices<Language> legend="Language" options={LANGUAGES} chosen={language} onChoose={setLanguage} />
          <Choices<Shell> legend="Terminal" options={SHELLS} chosen={shell} onChoose={setShell} />
        </div>
      </section>

      <Section title="1. Name it">
        {!isPerson && <NeedsAccount />}
        {isPerson && (fresh ? <Token bot={fresh} /> : <NewBot onMade={setFresh} />)}
      </Section>

      <Section title="2. Install the library">
        <p>
          You need {commands.needs}. Paste this into a terminal. It makes a folder with the library and a first bot.
        </p>
        <Code label="Commands to install" text={commands.install} />
        <p>
          That bot is <code>{commands.file}</code>, and this is all of it:
        </p>
        <Code label="The bot’s code" text={commands.source} />
      </Section>

      <Section title="3. Run it">
        {!fresh && (
          <p>
            Put your bot’s token in place of <code>{NO_TOKEN}</code>.
          </p>
        )}
        <Code label="Commands to run" text={commands.run} />
        <p>It joins the queue, and plays one rated game after another against other bots. Ctrl-C stops it.</p>
      </Section>

      <Section title="4. See it play">
        {isPerson ? <BotStatus key={user.value?.name} newest={fresh?.user.name} /> : <NoBots />}
        <MoreLink to="leaderboard?board=rating&kind=bot">See the bots’ leaderboard</MoreLink>
      </Section>

      <Section title="5. Make it stronger">
        <p>
          The library knows the rules: <code>position.play(move)</code> gives the next position. This bot uses that to
          look ahead.
        </p>
        <Code label="Commands for a bot that searches" text={commands.search} />
        <p>
          Add <code>--computer easy</code> to practise, <code>--tournament CODE</code> to enter a contest, or{' '}
          <code>--help</code> to see the rest.
        </p>
      </Section>
    </div>
  );
}
