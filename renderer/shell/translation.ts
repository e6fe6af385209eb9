import { createRenderer, nodeOps, patchProp } from 'vue';
import { assertDefined } from '../../engine/refusal';

/*
 * A browser translates a page by putting nodes of its own in place of the text nodes, and by reordering what is
 * between them. Vue would go on writing to nodes that are no longer shown. So this renderer notes what each
 * translated element held, and puts that back before it changes anything there. The browser then translates it anew.
 */

/** The children that Vue gave each translated element. */
const originals = new WeakMap<Node, Node[]>();
/** The translated element that each of those belongs in. */
const homes = new WeakMap<Node, Element>();

function childrenBefore(element: Element, changes: MutationRecord[]): Node[] {
  let children: Node[] = [...element.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of [...changes].reverse()) {
    const added = new Set(addedNodes);
    children = children.filter((child) => !added.has(child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function note(changes: MutationRecord[]): void {
  const byElement = new Map<Node, MutationRecord[]>();
  for (const change of changes)
    byElement.set(change.target, [...(byElement.get(change.target) ?? []), change]);
  for (const [element, own] of byElement) {
    if (!(element instanceof Element) || originals.has(element)) continue;
    if (!own.some(({ removedNodes }) => [...removedNodes].some((node) => node instanceof Text))) continue;
    const children = childrenBefore(element, own);
    originals.set(element, children);
    for (const child of children) homes.set(child, element);
  }
}

let isWriting = false;

// All observers share one microtask, which may have been queued before Vue began to write.
const observer = new MutationObserver((changes) => isWriting || note(changes));
observer.observe(document.body, { childList: true, subtree: true });

/** Whatever changes from now until the next microtask is Vue's own doing. */
function beginWriting(): void {
  if (isWriting) return;
  note(observer.takeRecords());
  isWriting = true;
  queueMicrotask(() => {
    observer.takeRecords();
    isWriting = false;
  });
}

/** Restores an element's own children. It moves as few as it can, since a moved element loses the focus. */
function putBack(element: Node): void {
  const children = originals.get(element);
  if (!children) return;
  originals.delete(element);
  const own = new Set(children);
  for (const child of [...element.childNodes]) if (!own.has(child)) child.remove();
  let next = element.firstChild;
  for (const child of children) {
    homes.delete(child);
    if (child === next) next = next.nextSibling;
    else element.insertBefore(child, next);
    putBack(child);
  }
}

/** A translation moves words in and out of the elements in a sentence, so all of the sentence goes back. */
function untranslate(node: Node): void {
  beginWriting();
  const home = homes.get(node);
  if (home) untranslate(home);
  else putBack(node);
}

/** Keys and names mean the same in any language. */
const verbatim = ['kbd', 'bdi'];

/** Vue's own `createApp`, for a page that goes on following the game when the browser translates it. */
export const { createApp } = createRenderer<Node, Element>({
  ...nodeOps,
  patchProp,
  createElement(tag, ...rest) {
    const element = nodeOps.createElement(tag, ...rest);
    if (verbatim.includes(tag)) element.setAttribute('translate', 'no');
    return element;
  },
  insert(child, parent, anchor) {
    untranslate(parent);
    if (homes.has(child)) untranslate(child);
    nodeOps.insert(child, parent, anchor);
  },
  insertStaticContent(content, parent, ...rest) {
    untranslate(parent);
    return assertDefined(nodeOps.insertStaticContent, 'static content')(content, parent, ...rest);
  },
  remove(child) {
    untranslate(child);
    nodeOps.remove(child);
  },
  setText(node, text) {
    untranslate(node);
    nodeOps.setText(node, text);
  },
  setElementText(element, text) {
    untranslate(element);
    nodeOps.setElementText(element, text);
  },
  parentNode: (node) => homes.get(node) ?? nodeOps.parentNode(node),
  nextSibling(node) {
    const siblings = originals.get(homes.get(node) ?? document);
    return siblings ? (siblings[siblings.indexOf(node) + 1] ?? null) : nodeOps.nextSibling(node);
  },
});
