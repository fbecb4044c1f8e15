// Taking a game from the analysis board, and bringing one to it.

import { useState } from 'preact/hooks';
import { absolute, goUnasked } from '../browser/address';
import { LEVELS, usualLevel } from '../computer/levels';
import { Choices, type Option } from '../forms/choices';
import { Form } from '../forms/form';
import { playComputer } from '../games/start';
import { t } from '../language/messages';
import { GameChoice } from '../new-game/choices';
import { chosenVariant, fitted, lastSetup, type Setup } from '../new-game/setup';
import { Copyable } from '../ui/copyable';
import { Dialog } from '../ui/dialog';
import { addressOfText, analysisAddress } from './address';
import { writeMoves } from './notation';
import { PasteForm } from './paste-form';
import { addressOf, type Study } from './study';
import { movesTo, pathTo, writtenAfter } from './tree';

interface Props {
  study: Study;
  onClose(): void;
}

export function CopyDialog({ study, onClose }: Props) {
  const [part, setPart] = useState<'all' | 'position'>('all');
  const { variant, root, node } = study;
  const link = part === 'all' ? addressOf(study) : analysisAddress(variant.name, movesTo(node));
  const moves = writeMoves(part === 'all' ? writtenAfter(root) : pathTo(node), true);
  return (
    <Dialog title={t('Copy')} onClose={onClose}>
      <Choices
        legend={t('What to copy')}
        chosen={part}
        options={{ all: t('All moves'), position: t('This position') }}
        onChoose={(chosen) => setPart(chosen)}
      />
      {!SINGLE_FILE && (
        <fieldset>
          <legend>{t('As a link')}</legend>
          <Copyable key={part} label={t('Link')} text={absolute(link)} />
        </fieldset>
      )}
      <fieldset>
        <legend>{t('As text')}</legend>
        <Copyable key={part} label={t('Text')} text={`${variant.name}\n${moves}`} lines={3} />
      </fieldset>
    </Dialog>
  );
}

export function PasteDialog({ study, text, onClose }: Props & { text: string }) {
  return (
    <Dialog title={t('Paste or open')} onClose={onClose}>
      <PasteForm usualGame={study.variant.name} text={text} onOpened={onClose} />
    </Dialog>
  );
}

export function NewBoardDialog({ study, onClose }: Props) {
  const { custom, name, board } = study.variant;
  const { rows, cols, line, marks } = board;
  const [setup, setSetup] = useState<Setup>(() => ({
    ...lastSetup(),
    ...(custom ? { game: 'grid', rows, cols, line, marks } : { game: name }),
  }));
  async function start(): Promise<void> {
    onClose();
    goUnasked(addressOfText(chosenVariant(setup), ''));
  }
  return (
    <Dialog title={t('New board')} onClose={onClose}>
      <Form submit={t('Set it up')} onSubmit={start}>
        <GameChoice setup={setup} change={(part) => setSetup(fitted({ ...setup, ...part }))} />
      </Form>
    </Dialog>
  );
}

export function PlayDialog({ study, onClose }: Props) {
  const { node, position } = study.shown.value;
  const [level, setLevel] = useState(usualLevel().level);
  const [side, setSide] = useState(position.turn ?? 'x');
  const levels = LEVELS.map((each): Option<typeof level> => [each.level, each.name]);
  const start = () => playComputer({ variant: study.variant.name, level, side, moves: movesTo(node) });
  return (
    <Dialog title={t('Play from here')} onClose={onClose}>
      <Form submit={t('Start the game')} onSubmit={start}>
        <Choices
          legend={t('The computer’s level')}
          chosen={level}
          options={levels}
          onChoose={(chosen) => setLevel(chosen)}
        />
        <Choices
          legend={t('Your side')}
          chosen={side}
          options={{ x: 'X', o: 'O' }}
          onChoose={(chosen) => setSide(chosen)}
        />
      </Form>
    </Dialog>
  );
}
