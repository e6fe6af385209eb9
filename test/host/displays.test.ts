import { expect, test } from 'vitest';
import { uncalibrated } from '../../protocol/calibration';
import { laptop, monitor, pretendShell } from '../desktop/monitors';
import { Club, inDatabase } from './club';
import { pretendNetwork, Client } from './client';

const last = async (screen, wanted) => (await screen.caughtUp()).latest(wanted);
const displays = async ({ umpire }) => (await last(umpire, 'displays')).displays;
const stored = ({ folder }) =>
  inDatabase(folder, (db) => db.prepare("SELECT value FROM settings WHERE name = 'displays'").pluck().get());

async function described(table, width = 1920, height = 1080) {
  await table.request('describe-table', { pixels: { width, height }, screen: { width, height } });
  return table;
}

async function tvOf({ umpire, port }) {
  await umpire.request('open-network', { open: true });
  const knock = async (path) =>
    (await fetch(`http://${pretendNetwork}:${port}/knock${path}`, { method: 'POST' })).json();
  const { code, ticket } = await knock('');
  await umpire.request('answer-pairing', { code, welcome: true });
  return described(await Client.open(port, (await knock(`/${ticket}`)).token, {}, pretendNetwork));
}

test('the chosen display and its calibration outlast unplugging, a restart and new ids', async () => {
  const all = () => [laptop, monitor('BenQ', -1920, 1920, 1080), monitor('EPSON PJ', 1366, 1024, 768)];
  const shell = pretendShell(all());
  const club = await Club.open({ shell });
  const tableIsOn = async () => (await displays(club)).find(({ hasTable }) => hasTable)?.name;
  expect(await tableIsOn()).toBe('BenQ');
  const display = (await displays(club)).at(-1).key;
  await club.umpire.request('choose-display', { display });
  await club.umpire.request('calibrate', { display, changes: { mode: 'table' } });
  await club.umpire.request('calibrate', { display, changes: { turns: 2 } });

  shell.plug(laptop);
  expect(await last(club.umpire, 'displays')).toMatchObject({
    desktop: { layout: 'single', chosen: { name: 'EPSON PJ' } },
    absent: [{ name: 'EPSON PJ' }],
  });
  expect(await club.umpire.request('choose-display', { display })).toEqual({
    refused: 'That display is no longer connected.',
  });

  const nextWeek = pretendShell(all());
  await club.restart({ shell: nextWeek });
  expect(await tableIsOn()).toBe('EPSON PJ');
  const table = await described(await club.table(), 1024, 768);
  expect((await last(table, 'fitting')).calibration).toEqual({ ...uncalibrated, mode: 'table', turns: 2 });
  nextWeek.plug(...all().slice(0, 2));
  expect((await last(table, 'fitting')).calibration).toEqual(uncalibrated);
});

test('a calibration and a grid reach that display and its preview alone, and the grid goes with the Console', async () => {
  const club = await Club.open();
  const [window, tv, preview] = [await described(await club.table()), await tvOf(club), await club.table()];
  await preview.request('preview-display', { display: 'tv/1' });
  expect((await displays(club)).map(({ name }) => name)).toEqual(['Window on a 1920 × 1080 screen', 'TV 1']);

  const pattern = { is: 'grid', corner: 2 };
  await club.umpire.request('calibrate', { display: 'tv/1', changes: { mirrored: true } });
  await club.umpire.request('show-pattern', { display: 'tv/1', pattern });
  for (const screen of [tv, preview])
    expect(await last(screen, 'fitting')).toMatchObject({ calibration: { mirrored: true }, pattern });
  expect(await last(window, 'fitting')).toMatchObject({ calibration: uncalibrated, pattern: null });
  expect(await last(tv, 'displays')).toBeUndefined();

  await club.umpire.leave();
  await tv.until(() => tv.messages.at(-1).pattern === null);
});

test('a TV can change nothing that is stored, and is one display whatever it says of itself', async () => {
  const club = await Club.open();
  const tv = await tvOf(club);
  for (let width = 1000; width < 1010; width++) await described(tv, width);
  const refusals = [
    await tv.request('calibrate', { display: 'tv/1', changes: { turns: 1 } }),
    await tv.request('choose-display', { display: null }),
    await tv.request('show-pattern', { display: 'tv/1', pattern: { is: 'rulers' } }),
    await tv.request('table-address'),
  ];
  expect(refusals).toEqual(Array(4).fill({ refused: 'The Table only shows the game.' }));
  expect(await tv.request('preview-display', { display: 'tv/2' })).toHaveProperty('refused');
  expect(await displays(club)).toMatchObject([{ key: 'tv/1', pixels: { width: 1009 } }]);
  expect(stored(club)).toBeUndefined();
});

test('crossed corners are refused, and a calibration that cannot be read costs no other', async () => {
  const club = await Club.open();
  await described(await club.table());
  await described(await club.table(), 1024, 768);
  const [first, second] = (await displays(club)).map(({ key }) => key);
  const crossed = {
    display: first,
    changes: {
      corners: [
        [1, 0],
        [0, 0],
        [1, 1],
        [0, 1],
      ],
    },
  };
  expect((await club.umpire.request('calibrate', crossed)).refused).toContain('the corners may not cross');
  await club.umpire.request('calibrate', { display: first, changes: { turns: 1 } });
  await club.umpire.request('calibrate', { display: second, changes: { turns: 3 } });

  await club.stop();
  inDatabase(club.folder, (db) =>
    db.exec(`UPDATE settings SET value = replace(value, '"turns":1', '"turns":"x"')`),
  );
  await club.start();
  expect((await last(club.umpire, 'displays')).absent).toMatchObject([
    { key: second, calibration: { turns: 3 } },
  ]);
});
