/** Runs in any page, and says which words are cut badly, and which of the derby's tags cannot be read whole. */
export function clippings() {
  const faults = [];
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen');
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const [text, element] = [node.data.trim(), node.parentElement];
    if (!text || !isShown(element)) continue;
    if (/\p{L}…\p{L}/u.test(text)) faults.push(`cut in the middle: ${text}`);
    const style = getComputedStyle(element);
    const size = parseFloat(style.fontSize);
    if (style.webkitLineClamp !== 'none' && element.scrollHeight > element.clientHeight + size / 2)
      faults.push(`lines are lost: ${text}`);
    const line = element.closest('.one-line');
    if (!line || line.scrollWidth <= line.clientWidth || !line.textContent.trim().startsWith(text)) continue;
    const start = node.data.indexOf(text);
    const range = document.createRange();
    range.setStart(node, start);
    range.setEnd(node, start + Math.min(5, text.length));
    if (range.getBoundingClientRect().right + 0.7 * size > line.getBoundingClientRect().right)
      faults.push(`under five letters: ${text}`);
  }

  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const stage = globalThis.Konva?.stages.find((each) => each.container().closest('[aria-label="The track"]'));
  const covers = [
    ...document.querySelectorAll(
      '[aria-label=Block], [aria-label=Prompt], [aria-label=Scoreboard], [role=alert], main button',
    ),
  ];
  const tags = (document.querySelector('.middle') ? [] : (stage?.find('.tag') ?? [])).map((tag) => {
    // A stand-in is turned and mirrored as the canvas is.
    const { x, y, width, height } = tag.getClientRect({ skipStroke: true });
    const probe = stage.content.appendChild(document.createElement('div'));
    probe.style.cssText = `position: absolute; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    const box = probe.getBoundingClientRect();
    probe.remove();
    return { text: tag.findOne('Text').text(), box };
  });
  for (const { text, box } of tags) {
    for (let frame = stage.container(); frame; frame = frame.parentElement)
      if (getComputedStyle(frame).overflow !== 'visible' && !within(box, frame.getBoundingClientRect()))
        faults.push(`tag off the picture: ${text}`);
    if (covers.some((cover) => meet(box, cover.getBoundingClientRect()))) faults.push(`tag covered: ${text}`);
    if (tags.some((other) => other.box !== box && meet(box, other.box))) faults.push(`tag on a tag: ${text}`);
    if (!/^\d .{5}/u.test(text.replace('…', ''))) faults.push(`tag with no name: ${text}`);
  }
  return { faults: [...new Set(faults)], tags: tags.length };
}
