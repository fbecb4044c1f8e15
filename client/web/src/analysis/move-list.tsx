import { useLayoutEffect, useRef } from 'preact/hooks';
import { MarkTile } from '../board/mark';
import { letter, sideAt } from '../games/sides';
import { t } from '../language/messages';
import { coordinatesOf } from './coordinates';
import type { Study } from './study';
import { type TreeNode, type Written, writtenAfter } from './tree';

/** All moves with their variations. Only the current one is a tab stop, as the arrow keys lead to the others. */
export function MoveList({ study }: { study: Study }) {
  const list = useRef<HTMLElement>(null);
  const { root, variant } = study;
  const current = study.shown.value.node;

  useLayoutEffect(() => {
    const button = list.current?.querySelector<HTMLElement>('[aria-current=true]');
    if (list.current?.contains(document.activeElement)) button?.focus({ preventScroll: true });
    // It is called at once, and again whenever the screen is turned.
    const resizing = new ResizeObserver(() => button?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
    if (list.current) resizing.observe(list.current);
    return () => resizing.disconnect();
  }, [current, study.edits.value]);

  const leadingTo = (node: TreeNode) => ({
    class: 'move',
    tabIndex: node === current ? 0 : -1,
    'aria-current': node === current,
    onClick: () => study.show(node),
  });

  const draw = (line: Written) =>
    line.map((item, place) => {
      if (Array.isArray(item)) {
        return (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot flow within a line of text.
          <span key={place} class="variation" role="group" aria-label={t('Variation')}>
            {draw(item)}
          </span>
        );
      }
      const side = sideAt(item.ply - 1, variant.board);
      const cell = coordinatesOf(item.move);
      return (
        <button
          key={`${item.ply} ${cell}`}
          type="button"
          aria-label={`${item.ply}. ${cell}, ${letter(side)}`}
          {...leadingTo(item)}
        >
          <small>{item.ply}.</small>
          <MarkTile side={side} />
          {cell}
        </button>
      );
    });

  return (
    <section class="move-list" dir="ltr" aria-label={t('Moves')} ref={list}>
      <button type="button" aria-label={t('{game}, the start', { game: variant.title })} {...leadingTo(root)}>
        <bdi>{variant.title}</bdi>
      </button>
      {draw(writtenAfter(root))}
      {root.children.length === 0 && (
        <span class="quiet">
          {' '}
          <bdi>{t('Play for both sides.')}</bdi>
        </span>
      )}
    </section>
  );
}
