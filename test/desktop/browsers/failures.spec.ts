import { expect, type Page, test } from '@playwright/test';
import { ServedHost } from '../../browser/served';

let host: ServedHost;
test.beforeAll(async () => (host = await new ServedHost().start()));
test.afterAll(() => host.remove());
test.use({ reducedMotion: 'reduce' });

const failure = (page: Page) => page.getByRole('alert').filter({ hasText: 'This page has not started' });

/** Opens the Table with one of its scripts replaced, or lost if there is no `body`. */
async function openTable(page: Page, script: string, body?: string) {
  const loads: string[] = [];
  page.on('request', (request) => request.isNavigationRequest() && loads.push(request.url()));
  await page.route(`**/assets/${script}-*.js`, (route) =>
    body ? route.fulfill({ contentType: 'text/javascript', body }) : route.abort(),
  );
  await page.clock.install();
  await page.goto(host.urls.table);
  return loads;
}

/** Lets a minute pass, and whatever that has begun reach the host. */
async function muchLater(page: Page): Promise<void> {
  await page.clock.runFor(60_000);
  await page.evaluate(() => fetch(location.pathname).then((response) => response.text()));
}

test('a page with a script that the browser cannot read says so, and does not reload', async ({ page }) => {
  const loads = await openTable(page, 'TableApp', 'export default /(?<?a)/');
  await expect(failure(page)).toContainText('SyntaxError');
  await muchLater(page);
  expect(loads).toHaveLength(1);
});

test('a page whose script never arrives reloads three times, and then says so', async ({ page }) => {
  const loads = await openTable(page, 'TableApp');
  await expect.poll(() => loads.length).toBe(4);
  await page.waitForLoadState();
  await expect(failure(page)).toContainText('TypeError');
  await muchLater(page);
  expect(loads).toHaveLength(4);
});

test('a page that throws as it is drawn says so', async ({ page }) => {
  await openTable(page, 'TableApp', 'export default { render: () => new Intl.Missing() }');
  await expect(failure(page)).toContainText('Intl.Missing');
});

test('a page on which no script runs says so, but not while it may yet start', async ({ page }) => {
  await openTable(page, 'index', '(');
  const moveTo = (ms: number) =>
    page.evaluate((at) => {
      const [delay] = document.getElementById('page-failure').getAnimations();
      delay.pause();
      delay.currentTime = at;
    }, ms);
  await moveTo(1000);
  await expect(failure(page)).toBeHidden();
  await moveTo(10_000);
  await expect(failure(page)).toBeVisible();
});

test('without `Intl.Segmenter` and `color-mix()` the page starts, with every colour there', async ({
  page,
}) => {
  await page.addInitScript(() => Reflect.deleteProperty(Intl, 'Segmenter'));
  await page.route('**/assets/*.css', async (route) => {
    const css = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/css', body: css.replaceAll('color-mix(', 'unknown(') });
  });
  await page.goto(host.urls.console);
  await expect(page.getByRole('button').first()).toBeVisible();
  await expect(failure(page)).toHaveCount(0);
  const [edge, soft] = await page.evaluate(() =>
    ['--edge', '--soft'].map((token) => getComputedStyle(document.body).getPropertyValue(token)),
  );
  expect(edge).toBe(soft);
  // The home screen goes on to fetch the other pages' styles.
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
