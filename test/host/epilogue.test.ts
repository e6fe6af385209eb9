import { expect, test } from 'vitest';
import { accepted, card } from '../engine/sitting';
import { Club } from './club';

/** Red misses an Elasmosaur with four twos, and time is called. */
async function endedGame() {
  const club = await Club.playing('real', 'real');
  const { umpire } = club;
  await umpire.stay();
  await umpire.turns('J 2 3 2 2 2 2');
  accepted(await umpire.command({ do: 'call-time' }));
  expect(umpire.snapshot.epilogue).toBeUndefined();
  await umpire.turns('5');
  return club;
}

test('every screen gets the epilogue at the end, as do the report and the end of a replay', async () => {
  const club = await endedGame();
  const { umpire } = club;
  const { epilogue } = umpire.snapshot;
  expect(epilogue.worstLuck).toMatchObject({ in: 'volley', seat: 0, turn: 1, turned: 8 });
  expect(epilogue.race.laps.map(({ turn }) => turn)).toEqual([0, 1]);
  expect((await club.table()).snapshot.epilogue).toEqual(epilogue);
  expect((await umpire.inGame('story')).epilogue).toEqual(epilogue);

  accepted(await umpire.inGame('replay', { step: 1 }));
  expect(umpire.latest('replay').frame.snapshot.epilogue).toBeUndefined();
  accepted(await umpire.inGame('replay', { step: 1e6 }));
  expect(umpire.latest('frame').frame.snapshot.epilogue).toEqual(epilogue);
});

test('it follows undo, redo and a correction', async () => {
  const { umpire } = await endedGame();
  const { epilogue } = umpire.snapshot;
  accepted(await umpire.inGame('undo'));
  expect(umpire.snapshot.epilogue).toBeUndefined();
  accepted(await umpire.inGame('redo'));
  expect(umpire.snapshot.epilogue).toEqual(epilogue);
  accepted(await umpire.correct(umpire.lines.filter(({ typed }) => typed)[3].number, card('3')));
  expect(umpire.snapshot.epilogue.worstLuck).toMatchObject({ in: 'volley', turned: 9 });
});
