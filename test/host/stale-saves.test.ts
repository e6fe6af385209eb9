import { expect, test } from 'vitest';
import { Club } from './club';

const rules = (name) => ({ turncard: 'house-rules', version: 1, content: { name, options: {} } });
const shelfOf = ({ umpire }) => umpire.request('shelf', { format: 'house-rules' });

test('a save over something that has since been saved or deleted is refused', async () => {
  const club = await Club.open();
  await club.file('house-rules', rules('Tuesday'));
  const [{ id, savedAt }] = await shelfOf(club);
  expect(await club.file(`house-rules/${id}/${savedAt}`, rules('First'))).toEqual({ id });
  expect((await club.file(`house-rules/${id}/${savedAt}`, rules('Second'))).refused).toMatch(
    /another window/,
  );
  expect(await shelfOf(club)).toMatchObject([{ name: 'First' }]);

  await club.umpire.request('bin-shelved', { item: id, binned: true });
  expect((await club.file(`house-rules/${id}`, rules('Third'))).refused).toMatch(/has been deleted/);
  expect(await shelfOf(club)).toEqual([]);
});

test('a change to a plan that has since been changed is refused', async () => {
  const { umpire } = await Club.open();
  const terms = { points: [5, 3], length: 6, veterans: false };
  const choices = { crews: [], terms };
  const { id: campaign } = await umpire.request('begin-campaign', {
    kind: 'bog-a-ten',
    name: 'Winter',
    choices,
  });
  const { planDigest: seen } = await umpire.request('campaign', { campaign });
  const revise = (changes) =>
    umpire.request('amend-campaign', {
      campaign,
      seen,
      amendment: { do: 'revise', terms: { ...terms, ...changes } },
    });
  expect(await revise({ length: 9 })).toBeNull();
  expect(await revise({ points: [1] })).toEqual({ refused: expect.stringMatching(/another window/) });
  expect((await umpire.request('campaign', { campaign })).plan.seasons).toEqual([{ ...terms, length: 9 }]);
});
