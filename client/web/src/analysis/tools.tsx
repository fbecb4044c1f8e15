// What can be done on the analysis board besides moving.

import { askFirst } from '../forms/question';
import { t } from '../language/messages';
import { Button } from '../ui/button';
import type { IconName } from '../ui/icon';
import type { Study } from './study';
import { isOnMainLine, nodesAfter } from './tree';

export type DialogName = 'tools' | 'copy' | 'paste' | 'new' | 'play';

interface ToolsProps {
  study: Study;
  /** Whether a game against the computer may start from the shown position. */
  mayPlay: boolean;
  /** Opens a dialog in place of any other, or closes it. */
  open(dialog: DialogName | null): void;
}

export function Tools({ study, mayPlay, open }: ToolsProps) {
  const { node } = study.shown.value;
  // Reading it draws the buttons again when the tree changes.
  study.edits.value;

  function promote(): void {
    open(null);
    study.promote();
  }

  async function deleteMoves(): Promise<void> {
    open(null);
    const later = nodesAfter(node).length;
    const text = t('This move goes, and {count, plural, one {# move} other {# moves}} after it.', { count: later });
    if (
      later === 0 ||
      (await askFirst({ title: t('Delete from here?'), text, yes: t('Delete'), no: t('Keep them') }))
    ) {
      study.deleteFromHere();
    }
  }

  const tool = (label: string, icon: IconName, press: () => void, isUsable = true, look = '') => (
    <Button look={`dimmable ${look}`} icon={icon} busy={!isUsable} onClick={() => isUsable && press()}>
      {label}
    </Button>
  );

  return (
    <div class="button-pairs analysis-tools">
      {tool(t('Play from here'), 'robot', () => open('play'), mayPlay, 'primary')}
      {tool(t('New board'), 'again', () => open('new'))}
      {tool(t('Copy'), 'copy', () => open('copy'))}
      {tool(t('Paste or open'), 'save', () => open('paste'))}
      {tool(t('Make main line'), 'star', promote, !isOnMainLine(node))}
      {tool(t('Delete from here'), 'close', deleteMoves, node.ply > 0)}
    </div>
  );
}
