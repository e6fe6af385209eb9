/**
 * Runs in a page, and changes it as Chrome's translator does, now and whenever text is added. Each text node gives way to
 * two nested `font` elements, neighbouring ones share a pair, and the parts of a sentence change places.
 * Its language is English in capitals.
 */
export function translate() {
  function translateWithin(element) {
    if (
      element.localName === 'font' ||
      element.translate === false ||
      element.matches('svg, select, textarea')
    )
      return;
    for (const child of [...element.children]) translateWithin(child);
    if (![...element.childNodes].some((node) => node instanceof Text && node.data.trim())) return;
    element.normalize();
    for (const node of [...element.childNodes].filter((each) => each instanceof Text)) {
      const [outer, inner] = [document.createElement('font'), document.createElement('font')];
      inner.append(node.data.toUpperCase());
      outer.append(inner);
      element.insertBefore(outer, node);
      node.remove();
    }
    if (element.firstChild.localName === 'b') element.append(element.firstChild);
  }
  const again = () => translateWithin(document.body);
  new MutationObserver(() => setTimeout(again)).observe(document.body, { childList: true, subtree: true });
  document.documentElement.classList.add('translated-ltr');
  again();
}
