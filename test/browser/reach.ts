/** Playwright comes back before the frame in which a page answers its new size, so this waits that frame out. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** Runs in the Console: whatever scrolls sideways, is out of reach, or is an answer that is out of sight. */
export async function faultsOfReach() {
  const faults = [];
  const root = document.documentElement;
  const top = [...document.querySelectorAll('dialog[open]')].at(-1);
  const nameOf = (control) =>
    (control.ariaLabel ?? control.textContent).trim().slice(0, 30) || control.outerHTML.slice(0, 60);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true });
  const controlsIn = (part) => [...part.querySelectorAll('button, input, select, textarea')].filter(isShown);
  const holds = (box, { left, right, top, bottom }, axis) =>
    axis === 'x'
      ? (left + right) / 2 > box.left && (left + right) / 2 < box.right
      : (top + bottom) / 2 > box.top && (top + bottom) / 2 < box.bottom;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  for (const part of top ? [top, ...top.querySelectorAll(':scope > .body')] : [root])
    if (part.scrollWidth > part.clientWidth + 1) faults.push('It scrolls sideways');

  /** Whether something that cannot be scrolled cuts it off. */
  function isCutOff(control, axis) {
    let box = control.getBoundingClientRect();
    for (let within = control; within !== root; within = within.parentElement) {
      const style = getComputedStyle(within);
      const overflow = within === control ? 'visible' : style[`overflow-${axis}`];
      if (overflow === 'auto') box = within.getBoundingClientRect();
      else if (overflow !== 'visible' && !holds(within.getBoundingClientRect(), box, axis)) return true;
      if (style.position === 'fixed') return !holds(screen, box, axis);
    }
    return false;
  }

  const panes = top ? [] : [...document.querySelectorAll('nav[aria-label=Show] button')].filter(isShown);
  const pressed = panes.find((pane) => pane.ariaPressed === 'true');
  for (const pane of [...panes.filter((each) => each !== pressed), pressed]) {
    await pane?.click();
    for (const control of controlsIn(top ?? root))
      if (isCutOff(control, 'x') || isCutOff(control, 'y')) faults.push(`Cut off: ${nameOf(control)}`);
  }

  const prompt = !top && document.querySelector('[aria-label=Prompt]');
  for (const control of prompt ? [prompt.querySelector('h2'), ...controlsIn(prompt)] : [])
    if (!['x', 'y'].every((axis) => holds(screen, control.getBoundingClientRect(), axis)))
      faults.push(`Out of sight: ${nameOf(control)}`);
  return [...new Set(faults)];
}
