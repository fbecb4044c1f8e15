import type { ComponentChildren, VNode } from 'preact';
import { type Arguments, t as lookUp } from './messages';

/** A function wraps what stands between the tags of its name. Anything else is an argument. */
type Parts = Record<string, string | number | VNode | ((inside: ComponentChildren) => ComponentChildren)>;

/** A tag with what it holds, or an argument's mark. */
const PIECE = /<(\w+)>(.*?)<\/\1>|\u2068?\ue000(\w+)\ue001\u2069?/;

function fill(text: string, parts: Parts): ComponentChildren[] {
  const found = PIECE.exec(text);
  if (!found) return [text];
  const [whole, tag, inside = '', argument = ''] = found;
  const part = parts[tag ?? argument];
  return [
    text.slice(0, found.index),
    typeof part === 'function' ? part(fill(inside, parts)) : typeof part === 'string' ? <bdi>{part}</bdi> : part,
    ...fill(text.slice(found.index + whole.length), parts),
  ];
}

/** A message with links, emphasis or elements in it. Users' text goes in last, so it is never read for tags. */
export function rich(text: string, parts: Parts): ComponentChildren {
  const marks: Arguments = {};
  for (const [name, part] of Object.entries(parts)) {
    marks[name] = typeof part === 'number' ? part : `\ue000${name}\ue001`;
  }
  return fill(lookUp(text, marks), parts);
}
