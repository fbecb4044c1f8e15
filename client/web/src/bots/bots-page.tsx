import { useState } from 'preact/hooks';
import { Choices } from '../forms/choices';
import type { BotToken } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { user } from '../net/session';
import { useSecret } from '../sign-in/secret';
import { Copyable } from '../ui/copyable';
import { MoreLink } from '../ui/link';
import { Section, useTitle } from '../ui/page';
import { NeedsAccount, NewBot, Token } from './account';
import { commandsFor, LANGUAGES, type Language, SHELLS, type Shell } from './commands';
import { BotStatus, NoBots } from './status';

const NO_TOKEN = 'YOUR_TOKEN';

const code = (text: string) => <code dir="ltr">{text}</code>;

/** The key makes a button that said "Copied" forget it when its text changes. */
const Code = ({ label, text }: { label: string; text: string }) => (
  <Copyable key={text} label={label} text={text} look="source-lines" lines={text.split('\n').length} />
);

/** Leads from nothing to a bot's first rated game. */
export default function BotsPage() {
  const [language, setLanguage] = useState<Language>('python');
  // as is: a system’s name
  const [shell, setShell] = useState<Shell>(navigator.userAgent.includes('Windows') ? 'powershell' : 'posix');
  const [fresh, setFresh] = useSecret<BotToken>();
  const isPerson = user.value?.kind === 'person';
  const commands = commandsFor(language, shell, fresh?.token ?? NO_TOKEN);
  useTitle(t('Bots'));

  return (
    <div class="bot-steps stack">
      <section class="card stack">
        <h1>{t('Write a bot')}</h1>
        <p>
          {t(
            'A bot is a program that plays here. You write one function that picks a move, and a library does the rest.',
          )}
        </p>
        <div class="halves">
          <Choices<Language>
            legend={tIn('for programming', 'Language')}
            options={LANGUAGES}
            chosen={language}
            onChoose={setLanguage}
          />
          <Choices<Shell> legend={t('Terminal')} options={SHELLS} chosen={shell} onChoose={setShell} />
        </div>
      </section>

      <Section title={t('1. Name it')}>
        {!isPerson && <NeedsAccount />}
        {isPerson && (fresh ? <Token bot={fresh} /> : <NewBot onMade={setFresh} />)}
      </Section>

      <Section title={t('2. Install the library')}>
        <p>
          {t(
            'You need {program} or later. Paste this into a terminal. It makes a folder with the library and a first bot.',
            { program: commands.needs },
          )}
        </p>
        <Code label={t('Commands to install')} text={commands.install} />
        <p>{rich('That bot is {file}, and this is all of it:', { file: code(commands.file) })}</p>
        <Code label={t('The bot’s code')} text={commands.source} />
      </Section>

      <Section title={t('3. Run it')}>
        {!fresh && <p>{rich('Put your bot’s token in place of {placeholder}.', { placeholder: code(NO_TOKEN) })}</p>}
        <Code label={t('Commands to run')} text={commands.run} />
        <p>{t('It joins the queue, and plays one rated game after another against other bots. Ctrl-C stops it.')}</p>
      </Section>

      <Section title={t('4. See it play')}>
        {isPerson ? <BotStatus key={user.value?.name} newest={fresh?.user.name} /> : <NoBots />}
        <MoreLink to="leaderboard?board=rating&kind=bot">{t('See the bots’ leaderboard')}</MoreLink>
      </Section>

      <Section title={t('5. Make it stronger')}>
        <p>
          {rich('The library knows the rules: {call} gives the next position. This bot uses that to look ahead.', {
            call: code('position.play(move)'),
          })}
        </p>
        <Code label={t('Commands for a bot that searches')} text={commands.search} />
        <p>
          {rich(
            'Add {computerOption} to practise, {tournamentOption} to enter a contest, or {helpOption} to see the rest.',
            {
              computerOption: code('--computer easy'),
              tournamentOption: code('--tournament CODE'),
              helpOption: code('--help'),
            },
          )}
        </p>
      </Section>
    </div>
  );
}
