// Bringing a game to the analysis board, as text or in a file.

import { signal } from '@preact/signals';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { goUnasked } from '../browser/address';
import { Problem, useAttempt } from '../forms/attempt';
import { Form } from '../forms/form';
import { t, tIn } from '../language/messages';
import { Button } from '../ui/button';
import { type Browsing, GameChooser } from './game-chooser';
import { textOf } from './game-list';
import { type Reading, readData, readText } from './reading';
import { addressOf } from './study';

/** It outlasts the form, so that the next game of a file is two taps away. */
const browsing = signal<Browsing | null>(null);

interface Props {
  /** The game of a text that names none. */
  usualGame: string;
  text: string;
  onOpened?(): void;
}

/** What is read gets an entry of its own in the history, so Back leads to the moves that it replaced. */
export function PasteForm({ usualGame, text, onOpened }: Props) {
  const id = useId();
  const top = useRef<HTMLDivElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [isChoosing, setChoosing] = useState(!text && browsing.value !== null);
  const { attempt, dismiss, busy, problem } = useAttempt();

  // The button that had the focus has gone, or is a screen away from the problem.
  useLayoutEffect(() => {
    if (isChoosing || problem) top.current?.focus();
  }, [isChoosing, problem]);

  function show(reading: Reading): void {
    onOpened?.();
    goUnasked(addressOf(reading));
  }

  async function open(given: string): Promise<void> {
    const read = await readText(given, usualGame);
    if (!('games' in read)) return show(read);
    browsing.value = { list: read, search: '', page: 0 };
    setChoosing(true);
  }

  function openFile(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen again when it has grown.
    input.value = '';
    if (file) attempt(async () => open(await textOf(file)));
  }

  function change(part: Partial<Browsing>): void {
    if (browsing.value) browsing.value = { ...browsing.value, ...part };
  }

  async function choose(game: unknown, opened: number): Promise<void> {
    const reading = await readData(game, usualGame);
    change({ opened });
    show(reading);
  }

  function leaveList(): void {
    dismiss();
    setChoosing(false);
  }

  return (
    <div class="stack paste-form">
      <div ref={top} tabIndex={-1} class="stack">
        <Problem text={problem} />
        {isChoosing ? (
          <Button icon="back" onClick={leaveList}>
            {t('Open something else')}
          </Button>
        ) : (
          <Button icon="save" busy={busy} onClick={() => picker.current?.click()}>
            {t('Choose a file')}
          </Button>
        )}
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => openFile(event.currentTarget)} />
      {isChoosing && browsing.value ? (
        <GameChooser
          browsing={browsing.value}
          change={change}
          onChoose={(game, number) => attempt(() => choose(game, number))}
        />
      ) : (
        <Form submit={tIn('verb: open a game', 'Open')} onSubmit={(field) => open(field('game'))}>
          <div class="field copyable">
            <label for={id}>{t('Moves, a link or JSON')}</label>
            <textarea
              id={id}
              name="game"
              dir="ltr"
              rows={4}
              defaultValue={text}
              // as is: the notation
              placeholder={'classic\n1. b2 2. a1 3. c3'}
              autofocus
              autocapitalize="none"
              spellcheck={false}
            />
          </div>
        </Form>
      )}
    </div>
  );
}
