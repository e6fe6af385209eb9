/** Notes when each key goes down on the Console, and each click that stands for one. */
export const watchKeys = (page) =>
  page.evaluate(() => {
    window.keysDown = [];
    const note = (event) => window.keysDown.push(performance.timeOrigin + event.timeStamp);
    for (const type of ['keydown', 'pointerup']) addEventListener(type, note, true);
  });

/** Notes when each change reaches the Table, and when the first frame that holds it has been drawn. */
export const watchFrames = (table) =>
  table.evaluate(() => {
    const now = () => performance.timeOrigin + performance.now();
    window.changes = [];
    const watched = [document.querySelector('[data-revision]'), { attributeFilter: ['data-revision'] }];
    new MutationObserver(() => {
      const arrived = now();
      requestAnimationFrame(() => {
        // A task posted during a frame runs once that frame has been laid out and painted.
        const channel = new MessageChannel();
        channel.port1.onmessage = () => window.changes.push({ arrived, drawn: now() });
        channel.port2.postMessage(null);
      });
    }).observe(...watched);
  });

/** Milliseconds from the key that caused each change to the frame that shows it. */
export async function latencies(page, table) {
  const keys = await page.evaluate(() => window.keysDown);
  const changes = await table.evaluate(() => window.changes);
  return changes.map(({ arrived, drawn }) => drawn - keys.findLast((time) => time < arrived));
}
