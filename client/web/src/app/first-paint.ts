// Runs before anything is drawn: it sets the theme and the language, and fetches the language's first messages.
// As a plain script it can import nothing.

/** The build fills it in, as JSON. */
declare const LANGUAGES: string;

{
  type Words = import('../language/words').Words;
  type Listed = import('../language/words').Listed;

  const chosen = (): { theme?: string; language?: string } => {
    try {
      return JSON.parse(localStorage.getItem(SINGLE_FILE ? 'noughts-file.settings' : 'noughts.settings') ?? '') ?? {};
    } catch {
      // Without storage, the system's choices stand.
      return {};
    }
  };

  const page = document.documentElement;
  const { theme } = chosen();
  const systemTheme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  page.dataset.theme = theme === 'light' || theme === 'dark' ? theme : systemTheme;

  const all: [Listed, ...Listed[]] = JSON.parse(LANGUAGES);

  /** `zh-CN` reads as `zh-Hans` does, and `zh-TW` does not. */
  const writing = (tag: string): string => {
    try {
      const { language, script } = new Intl.Locale(tag).maximize();
      return language + script;
    } catch {
      return '';
    }
  };

  const wanted = (): Listed =>
    [chosen().language ?? '', ...navigator.languages]
      .map((asked) => all.find(([tag]) => tag === asked) ?? all.find(([tag]) => writing(tag) === writing(asked)))
      .find(Boolean) ?? all[0];

  const load = (src: string) =>
    new Promise((onload, onerror) => {
      document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
    });

  const words: Words = { language: '', messages: {}, show: String, all, wanted, load };

  const speak = ([tag, , direction, first]: Listed) => {
    words.language = tag;
    page.lang = tag;
    page.dir = direction;
    return SINGLE_FILE ? undefined : load(first);
  };

  // Without a network, the app may lack a language that has not been used here.
  words.ready = speak(wanted())?.catch(() => speak(all[0]));
  Object.assign(self, { words });
}
