/** Notes when each element joined the page, and when the first frame that holds it had been drawn. */
export function watchArrivals() {
  window.arrivals = [];
  new MutationObserver((changes) => {
    const nodes = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const drawn = new Promise((resolve) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now());
        channel.port2.postMessage(null);
      }),
    );
    window.arrivals.push({ nodes, drawn });
  }).observe(document, { childList: true, subtree: true });
}

/** Milliseconds on the page's own clock at which something was first drawn. */
export async function whenShown(page, selector) {
  // The driver is silent meanwhile, so that it does not compete with what it measures.
  await page.waitForTimeout(500);
  return page
    .locator(selector)
    .first()
    .evaluate(
      (element) =>
        window.arrivals.findLast(({ nodes }) => nodes.some((node) => node.contains(element))).drawn,
    );
}

/** Seconds to load a place in a new browser context, which has nothing cached. `next` goes on from there. */
export async function timeLoading(browser, url, { hash, shows }, next?) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  try {
    await page.addInitScript(watchArrivals);
    await page.goto(url + hash, { waitUntil: 'commit' });
    const seconds = (await whenShown(page, shows)) / 1000;
    await next?.(page);
    return seconds;
  } finally {
    await page.close();
  }
}

/** Seconds for a loaded Console to go to another place. */
export async function timeGoing(page, { hash, shows }) {
  const began = await page.evaluate((to) => {
    const now = performance.now();
    location.hash = to;
    return now;
  }, hash);
  return ((await whenShown(page, shows)) - began) / 1000;
}
