/**
 * Stands between a page and its host, and reloads the page to get there. As with Wi-Fi that has gone, a cut says
 * nothing to either end, and a connection that it has touched never works again.
 */
export async function lineOf(page) {
  let isCut = false;
  const working = new Set();

  await page.routeWebSocket(/\/socket/, (near) => {
    if (isCut) return;
    const far = near.connectToServer();
    working.add(near);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.onMessage((message) => working.has(near) && to.send(message));
      from.onClose((code, reason) => working.delete(near) && to.close({ code, reason }));
    }
  });
  await page.reload();

  return {
    cut() {
      isCut = true;
      working.clear();
    },
    restore() {
      isCut = false;
    },
  };
}
