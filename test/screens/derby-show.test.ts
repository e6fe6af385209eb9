import { expect, test } from 'vitest';
import { boardInWords } from '../../games/derby/ui/model/board-in-words';
import { jamName } from '../../games/derby/ui/model/jam-name';
import { longestCaption, withQuip } from '../../games/derby/ui/show/announcer';
import { biggestMomentIn, cueOf } from '../../games/derby/ui/show/scripts';
import { boutOf, captionOf, tell, turned } from '../../games/derby/ui/model/telling';
import { storyOfJam } from '../../games/derby/ui/model/jam-story';
import { clubNight, Rink, rink, teamOf } from '../rules/derby/rink';

const seenIn = ({ referee, state }) => ({ staticData: referee.staticData, view: state });

/** The line of the log that some play makes. */
function lineOf(game, play, number = 1) {
  const from = game.events.length;
  play(game);
  return { number, events: game.events.slice(from) };
}

function shown(game, play) {
  const line = lineOf(game, play);
  const moment = biggestMomentIn(seenIn(game), line);
  return moment && `${moment.name}: ${moment.script.fact}`;
}

// The Away blockers stand at 0, −1, −2 and −3, and lane 6 is clear all the way round.
const jammerAt = (distance) =>
  rink()
    .orders('never')
    .at({ E: [distance, 6] });
const meeting = () =>
  rink()
    .at({ E: [12, 3], W: [13, 2] })
    .moves('E', '3 A')
    .straightOn();

test('a skater knocked down is a big hit, and one who is only stopped is not', () => {
  expect(shown(meeting(), (game) => game.clash('7♠ 6♥'))).toBe('big-hit: W flattens E');
  expect(shown(meeting(), (game) => game.clash('7♠'))).toBeNull();
});

test('a whip, lead jammer and a star pass have their moments', () => {
  const offered = rink()
    .at({ E: [11, 6], B: [12, 5], V: [30, 1] })
    .moves('E', '3 A')
    .straightOn();
  expect(shown(offered, (game) => game.answers(true))).toBe('whip: B slings E: +4 steps');
  expect(shown(jammerAt(-2), (game) => game.moves('E', '3 K'))).toBe('lead-jammer: E is first through');
  const beside = jammerAt(-2)
    .at({ A: [0, 5] })
    .moves('E', '2 K');
  expect(shown(beside, (game) => game.answers(true))).toBe('star-pass: E to A');
});

/** W's 7♠ beats the 5♥ of E's guard, and E may foul. */
const beaten = () => meeting().shows('7♠', '5♥');

test('a foul works or backfires, and the referee sees it or does not', () => {
  expect(shown(beaten(), (game) => game.turns('8♥'))).toBe('foul: E turns up 8♥');
  expect(shown(beaten(), (game) => game.turns('2♥'))).toBe('backfire: E turns up 2♥');
  expect(shown(beaten().turns('8♥'), (game) => game.turns('K'))).toBe('penalty: E to the box');
  const game = beaten().turns('8♥ 3');
  expect(tell(seenIn(game), game.lastEvent('trial')).text).toMatch(/She gets away with it\.$/);
  expect(cueOf(game.lastEvent('trial'))).toBe('good');
});

test("a penalty is the other team's point in the story of the jam", () => {
  const [{ sides }] = storyOfJam(boutOf(seenIn(beaten().turns('8♥ K').endsJam())));
  expect(sides.map(({ points, notes }) => [points, ...notes.map(({ text }) => text)])).toEqual([
    [0, 'E fouls', 'Jostled by W'],
    [1, 'E sent off'],
  ]);
});

test.each([
  ['7♣ 5♠', 'pace: Home go first'],
  ['7♣ 5♥', 'screen: Home lose a block'],
  ['7♥ 5♥', 'pace: Home go first'],
  ['7♣ 5♦', 'whip-line: Away link arms'],
])('pack cards %s are shown as "%s"', (cards, moment) => {
  expect(shown(clubNight(), (game) => game.turns(cards))).toBe(moment);
});

test('the strip for the pace keeps off the straight that the jammers are on', () => {
  const isHigh = (game) =>
    biggestMomentIn(
      seenIn(game),
      lineOf(game, () => game.turns('7♣ 5♠')),
    ).script.high;
  expect([isHigh(clubNight()), isHigh(clubNight().at({ E: [14, 6], Z: [15, 6] }))]).toEqual([true, false]);
});

test('each typed pack card or foul card is the first card of its line, which is the one that is corrected', () => {
  const first = (game, card) =>
    lineOf(game, () => game.turns(card)).events.flatMap((event) => turned(seenIn(game), event) ?? [])[0];
  const game = clubNight();
  expect([first(game, '7♣'), first(game, '5♠'), first(beaten(), '8♥')]).toMatchObject([
    { who: 'Home', purpose: 'pack card', drawn: { rank: '7' } },
    { who: 'Away', purpose: 'pack card', drawn: { rank: '5' } },
    { who: 'E', purpose: 'card for a foul', drawn: { rank: '8' } },
  ]);
});

test('a wild hit that an earlier release stored is still told', () => {
  const hit = {
    type: 'blocked',
    seat: 1,
    member: 1,
    mover: 4,
    force: 8,
    brace: 9,
    wild: true,
    result: 'stopped',
  };
  expect(tell(seenIn(rink()), hit).text).toBe('A wild hit: W stops E!');
});

test('a scoring pass is a grand slam if it laps all four', () => {
  const lapping = () => jammerAt(32).endsRound();
  expect(shown(lapping(), (game) => game.moves('E', '3 K'))).toBe('scoring-pass: E for the Home');
  expect(shown(lapping(), (game) => game.moves('E', '6 K'))).toBe('grand-slam: E laps the lot: +4');
});

test('the last jam of a challenge is called so, and ends in the final whistle or in overtime', () => {
  const lastJam = () =>
    new Rink({
      sides: [{ team: teamOf(0) }, { team: teamOf(1) }],
      league: 'championship',
      firstHalf: 2,
      options: { halfLength: { jams: 1 }, jamRounds: 1 },
    }).startsJam();
  expect([lastJam(), rink()].map((game) => jamName(boutOf(seenIn(game))))).toEqual(['Last jam', 'Jam 1']);
  const ahead = lastJam().umpire('set-score', { seat: 1, score: 3 });
  expect(shown(ahead, (game) => game.endsRound())).toBe('final-whistle: Final score: 3 to 0');
  expect(shown(lastJam(), (game) => game.endsRound())).toBe('interval: Home 0, Away 0');
});

test('captions vary from line to line, and begin with what the log says', () => {
  const game = meeting();
  const { events } = lineOf(game, () => game.clash('7♠'));
  const hit = events.find(({ type }) => type === 'blocked');
  const fact = tell(seenIn(game), hit).text;
  const captions = Array.from(
    { length: 20 },
    (_, number) => captionOf(seenIn(game), [{ number, events }]).text,
  );
  expect(fact).toBe('Force 7 beats brace 0: W stops E!');
  expect(captions.filter((caption) => !caption.startsWith(`${fact} `))).toEqual([]);
  expect(new Set(captions).size).toBeGreaterThan(3);

  const long = 'x'.repeat(longestCaption - 5);
  expect(withQuip(long, hit, 1)).toBe(long);
});

test('the board in words has the score, the pack in order, the jammers, the box and the marks ahead', () => {
  const game = rink()
    .inBox('CDXY')
    .at({ A: [2, 3], V: [2, 1], B: [0, 2], W: [1, 5], E: [-3, 6], Z: [1, 4] });
  game
    .having('W', { down: true })
    .umpire('set-score', { seat: 1, score: 2 })
    .having('E', { thrust: 2 })
    .up('E');
  const words = Object.fromEntries(boardInWords(seenIn(game)).map(({ heading, lines }) => [heading, lines]));
  expect(words).toEqual({
    Jammers: [
      'Z (5), Away jammer: segment 1, lane 4, thrust 0. She is in the pack. Next pass: the lead, 2 to go.',
      'E (5), Home jammer: segment 33, lane 6, thrust 2. She is 3 segments behind the pack. Next pass: the lead, 6 to go.',
    ],
    'Marks ahead of E': [
      'Segment 2: red 7 in lane 1 and red Q in lane 3.',
      'Segment 3: yellow 8 in lane 1, red 9 in lane 2 and yellow 3 in lane 3.',
    ],
    'Penalty box': [
      'C (3), Home blocker: 3 rounds to sit out.',
      'D (4), Home blocker: 3 rounds to sit out.',
      'X (3), Away blocker: 3 rounds to sit out.',
      'Y (4), Away blocker: 3 rounds to sit out.',
    ],
    Score: ['Home 0, Away 2.', 'First half. Jam 1, round 1.', 'In this jam: Home 0, Away 2.'],
    'The pack, from front to back': [
      'It runs from segment 2 back to 0.',
      'V (1), Away pivot: segment 2, lane 1, thrust 0.',
      'A (1), Home pivot: segment 2, lane 3, thrust 0.',
      'W (2), Away blocker: segment 1, lane 5, thrust 0, down.',
      'B (2), Home blocker: segment 0, lane 2, thrust 0.',
    ],
  });
});

test('the board in words has only what the preset has', () => {
  const wordsOf = (game) =>
    Object.fromEntries(boardInWords(seenIn(game)).map(({ heading, lines }) => [heading, lines]));
  expect(wordsOf(clubNight().turns('7♣')).Formations).toEqual([
    'Home: pack card chosen.',
    'Away: pack card yet to be chosen.',
  ]);
  expect(wordsOf(clubNight().turns('7♣ 5♦')).Formations).toEqual([
    'Home: Wall, 1 block. They won the pace.',
    'Away: Whip, whips the jammer on.',
  ]);
  const sides = [0, 1].map((seat) => ({ team: teamOf(seat) }));
  const rookies = new Rink({ sides, league: 'championship', options: { preset: 'rookie' } }).acceptsAll(
    'start',
    'lay-out',
  );
  expect(Object.keys(wordsOf(rookies))).toEqual(['Score', 'The blockers, from front to back', 'Jammers']);
});
