/**
 * Stands between a page and its host, and reloads the page to get there. As with Wi-Fi that has gone, a cut says
 * nothing to either end, and a connection that it has touched never works again.
 */
export async function lineOf(page) {
  let isCut = false;
  let delayed = null;
  const working = new Set();

  await page.routeWebSocket(/\/socket/, (near) => {
    if (isCut) return;
    const far = near.connectToServer();
    working.add(near);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.onMessage((message) => {
        const pass = () => working.has(near) && to.send(message);
        if (delayed) delayed.push(pass);
        else pass();
      });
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
    /** Nothing gets through until `act` is done, and then all of it does, in order. */
    async lagDuring(act) {
      delayed = [];
      await act();
      for (const pass of delayed) pass();
      delayed = null;
    },
  };
}
