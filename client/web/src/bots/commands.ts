// What a bot's author types, in each language and shell.

import { base } from '../browser/address';
import { t } from '../language/messages';

/** The examples' sources. The build fills them in. */
declare const RANDOM_BOT_PY: string;
declare const RANDOM_BOT_MJS: string;

// as is: names of languages
export const LANGUAGES = { python: 'Python', javascript: 'JavaScript' };
export const SHELLS = { posix: t('Mac or Linux'), powershell: 'PowerShell' };

export type Language = keyof typeof LANGUAGES;
export type Shell = keyof typeof SHELLS;

/** Both kinds of shell take all between single quotes as it stands. */
const quoted = (text: string) => `'${text.replaceAll("'", '%27')}'`;
const served = (name: string) => quoted(`${base.href}api/libraries/${name}`);

/** The commands name each program in full, because PowerShell may refuse the scripts that would stand in for it. */
function toolsFor(language: Language, isWindows: boolean) {
  if (language === 'python') {
    // as is: a command
    const python = isWindows ? '.venv\\Scripts\\python' : '.venv/bin/python';
    return {
      needs: 'Python 3.9', // as is: a program’s name
      setUp: [
        `${isWindows ? 'py' : 'python3'} -m venv .venv`,
        // as is: a command
        `${python} -m pip install ${served('noughts-1-py3-none-any.whl')}`,
      ],
      runner: python,
      extension: 'py',
      source: RANDOM_BOT_PY,
    };
  }
  const npm = isWindows ? 'npm.cmd' : 'npm';
  return {
    needs: 'Node 18', // as is: a program’s name
    setUp: [`${npm} init --yes`, `${npm} install ${served('noughts.tgz')}`],
    runner: 'node',
    extension: 'mjs',
    source: RANDOM_BOT_MJS,
  };
}

export function commandsFor(language: Language, shell: Shell, token: string) {
  const isWindows = shell === 'powershell';
  const { needs, setUp, runner, extension, source } = toolsFor(language, isWindows);
  // as is: file names
  const [random, search] = [`random_bot.${extension}`, `search_bot.${extension}`];
  const download = (name: string) => `${isWindows ? 'curl.exe' : 'curl'} -fsSO ${served(name)}`;
  const set = (name: string, value: string) => `${isWindows ? '$env:' : 'export '}${name}=${quoted(value)}`;
  return {
    needs,
    source: source.trimEnd(),
    file: random,
    // as is: commands
    install: ['mkdir my-bot', 'cd my-bot', ...setUp, download(random)].join('\n'),
    run: [set('NOUGHTS_URL', base.href), set('NOUGHTS_TOKEN', token), `${runner} ${random}`].join('\n'),
    search: [download(search), `${runner} ${search}`].join('\n'),
  };
}
