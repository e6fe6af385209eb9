import { expect, test } from 'vitest';
import { mostDrafts } from '../../protocol/drafts';
import { Club, inDatabase } from './club';

const about = { editor: 'team', subject: 'new/Ours', title: 'Ours', what: 'Team', place: '#/new/derby' };
const draftOf = (name, revision = 1, content = { name: 'Ours' }) => ({
  card: { ...about, name, revision, editedAt: '2027-03-04T19:30:00.000Z' },
  base: {},
  content,
});
const keep = (club, draft, ...drop) => club.file('drafts', { keep: draft, drop });
const namesIn = async (club) => (await club.file('drafts')).map(({ name }) => name).sort();

test('a draft as big as a lagoon with its photo outlasts a restart, and a late write does not put it back', async () => {
  const club = await Club.open();
  const big = draftOf('a', 2, { jpeg: 'x'.repeat(4 * 2 ** 20) });
  expect(await keep(club, big)).toBeNull();
  await keep(club, draftOf('a', 1));
  await club.restart({ port: 0 });
  expect(await club.file('drafts')).toEqual([big.card]);
  expect(await club.file('drafts/a')).toEqual(big);
});

test("a window that carries a draft on replaces it only if the draft's own window has not gone on too", async () => {
  const club = await Club.open();
  await keep(club, draftOf('a', 2));
  await keep(club, draftOf('b'), { name: 'a', revision: 1 });
  expect(await namesIn(club)).toEqual(['a', 'b']);
  await keep(club, draftOf('c'), { name: 'a', revision: 2 });
  expect(await namesIn(club)).toEqual(['b', 'c']);
});

test('past the limits a draft is refused, none is dropped, and those that are there can still be edited', async () => {
  const club = await Club.open();
  for (let i = 0; i < mostDrafts; i++) await keep(club, draftOf(`draft-${i}`));
  expect((await keep(club, draftOf('more'))).refused).toMatch(/50 drafts at most/);
  expect((await keep(club, draftOf('draft-0', 2, { jpeg: 'x'.repeat(5 * 2 ** 20) }))).refused).toMatch(
    /5 MB at most/,
  );
  expect(await keep(club, draftOf('draft-0', 2))).toBeNull();
  expect(await keep(club, draftOf('next'), { name: 'draft-1', revision: 1 })).toBeNull();
  expect(await namesIn(club)).toHaveLength(mostDrafts);
});

test('a damaged draft hides no other, and only the Console reaches them', async () => {
  const club = await Club.open();
  for (const name of ['torn', 'whole']) await keep(club, draftOf(name));
  inDatabase(club.folder, (db) => db.exec("UPDATE drafts SET draft = '{' WHERE name = 'torn'"));
  expect(await namesIn(club)).toEqual(['whole']);
  const asTable = { Authorization: `Bearer ${club.token('table')}` };
  expect(await club.file('drafts', undefined, asTable)).toEqual({ refused: 'Only the umpire can do that.' });
});
