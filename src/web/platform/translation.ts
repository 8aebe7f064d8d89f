import { type ComponentChild, type ComponentChildren, Fragment, h, options } from 'preact';

const PHRASE = 'x-phrase';

/**
 * A browser's translator swaps each text node for its own, and Preact would go on updating the one that was taken out.
 * So every run of text gets an element that is keyed by its words: new words make a new element, which is translated
 * afresh.
 */
export function surviveTranslation(): void {
  const next = options.vnode;
  options.vnode = (node) => {
    const holdsText = node.type === Fragment || (typeof node.type === 'string' && node.type !== PHRASE);
    if (holdsText && node.props.children !== undefined) node.props.children = inPhrases(node.props.children);
    next?.(node);
  };
}

function isText(child: ComponentChild): child is string | number {
  return typeof child === 'string' || typeof child === 'number';
}

/** Every child keeps its place in the list, by which Preact tells it from the others. */
function inPhrases(children: ComponentChildren): ComponentChildren {
  if (!Array.isArray(children)) return isText(children) ? inPhrases([children]) : children;
  return children.map((child, index) => {
    if (!isText(child)) return Array.isArray(child) ? inPhrases(child) : child;
    if (isText(children[index - 1])) return null;
    const end = children.findIndex((other, at) => at > index && !isText(other));
    const words = children.slice(index, end < 0 ? undefined : end).join('');
    // A translator leaves a bare space alone, and an element of it would take a place in a grid.
    return words.trim() ? h(PHRASE, { key: `${index} ${words}` }, words) : words || null;
  });
}
