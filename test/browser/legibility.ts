/** Runs in the Table's page, and says what on it is too small, cut off or written over. */
export function faultsOnTheWall() {
  const faults = [];
  const least = 0.03 * innerHeight - 0.02;
  const slack = least / 12;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > slack &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > slack;
  const within = (a, b) =>
    a.left > b.left - slack &&
    a.right < b.right + slack &&
    a.top > b.top - slack &&
    a.bottom < b.bottom + slack;
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const scenes = '.board-panel, .just-met, .odds, .hint-bubble, .board-banner';
  const frames = `${scenes}, .crew, .marker, section, header, aside, footer, .table`;

  const lines = [];
  const walker = document.createTreeWalker(document.querySelector('.table'), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [text, element] = [node.data.trim(), node.parentElement];
    if (!text || !isShown(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < least) faults.push(`too small: ${text}`);
    const range = document.createRange();
    range.selectNode(node);
    const cut = element.closest('.one-line')?.getBoundingClientRect();
    if (cut && cut.width < Math.min(3.3 * size, range.getBoundingClientRect().width - 1))
      faults.push(`cut too short: ${text}`);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      // The letters themselves, without the font's leading.
      const middle = (top + bottom) / 2;
      const box = {
        left,
        right: Math.min(right, cut?.right ?? right),
        top: middle - 0.4 * size,
        bottom: middle + 0.45 * size,
      };
      lines.push({ text, node, box, layer: element.closest(scenes) ?? element.closest('.tabletop') });
      for (let frame = element; frame; frame = frame.parentElement) {
        const holds = frame.matches(frames) || getComputedStyle(frame).overflow !== 'visible';
        if (holds && !element.matches('.whose') && !within(box, frame.getBoundingClientRect()))
          faults.push(`out of its frame: ${text}`);
        if (frame.matches('.board-banner')) break;
      }
    }
  }

  function keepApart(things) {
    for (const [i, a] of things.entries())
      for (const b of things.slice(i + 1))
        if (a.layer === b.layer && a.node !== b.node && meet(a.box, b.box))
          faults.push(`${a.text} is on ${b.text}`);
  }
  keepApart(lines);
  keepApart(
    [...document.querySelectorAll(scenes)]
      .filter(isShown)
      .map((node) => ({ node, text: node.className, box: node.getBoundingClientRect() })),
  );

  const tags = globalThis.Konva?.stages.flatMap((stage) => stage.find('.tag')) ?? [];
  for (const words of tags.flatMap((tag) => tag.find('Text')))
    if (words.fontSize() * words.getAbsoluteScale().y < least)
      faults.push(`too small a tag: ${words.text()}`);
  const names = tags.map((node) => {
    const { x, y, width, height } = node.getClientRect({ skipStroke: true });
    return {
      node,
      text: node.findOne('Text').text(),
      box: { left: x, top: y, right: x + width, bottom: y + height },
    };
  });
  keepApart(names);
  if (new Set(names.map(({ text }) => text)).size < names.length) faults.push('two tags read alike');
  return { faults: [...new Set(faults)], tags: tags.length };
}

/** Runs in the page, and says whether a scene holds more than it shows, or it and the prompt lie on one another. */
export function isHidden(scene) {
  const a = (scene.closest('.tabletop') ?? scene).getBoundingClientRect();
  const b = document.querySelector('[aria-label=Prompt]').getBoundingClientRect();
  const meet = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return meet || (scene.matches('.middle') && scene.scrollHeight > scene.clientHeight + 1);
}
