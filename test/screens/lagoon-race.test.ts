import { ordinal } from '../../engine/words';
import { describe, expect, test } from 'vitest';
import { epilogueOf } from '../../games/bog-a-ten/rules/epilogue';
import { oddsOfHighCards } from '../../games/bog-a-ten/rules/odds/high-cards';
import { oddsOfTemple } from '../../games/bog-a-ten/rules/odds/odds';
import { beatsOf } from '../../games/bog-a-ten/ui/model/beats';
import { pursuitOf } from '../../games/bog-a-ten/ui/model/pursuit';
import { cay, chart } from '../rules/bog-a-ten/survey';
import { clubNight, lagoon, models, toExit, toIsland, toPoint } from '../rules/bog-a-ten/table';

describe('what a crew is after', () => {
  const island = chart.islands[cay].name;
  test.each([
    ['in deep water', () => models()],
    ['to Screech Rock', () => lagoon().placed([40, 170]).sails(toIsland(2))],
    [`to ${island}`, () => lagoon({ crews: 2 }).sails(toIsland(cay))],
    [
      'under way',
      () =>
        lagoon()
          .placed('deep')
          .sails(toPoint([290, 170])),
    ],
    [`at ${island}`, () => lagoon().placed('beach').sails(toIsland(cay))],
    ['searching', () => lagoon().placed('island')],
    ['digging', () => clubNight().withCrewIn('island').turns('2 7r')],
    ['done searching', () => lagoon().placed('island').passesQuietly().passesQuietly()],
    ['stone 2 of 10', () => clubNight().placed('temple beach').runs()],
    ['leaving the temple', () => lagoon().inTemple().draws('clear '.repeat(10).trim())],
    ['running for the exit', () => lagoon().having({ idol: true })],
    ['swimming for the exit', () => lagoon().having({ idol: true, integrity: 0 })],
    ['Sitting out', () => lagoon({ crews: 2 }).wishes('sit-out')],
  ])('%s', (words, play) => {
    const game = play();
    expect(pursuitOf(game.referee.staticData, game.state, game.crew())).toBe(words);
  });

  test('places', () => {
    expect([1, 2, 3, 4, 11, 12, 21].map(ordinal).join(' ')).toBe('1st 2nd 3rd 4th 11th 12th 21st');
  });
});

/** Plays each part, and keeps the state after it, as the host does at each turn. */
function storyOf(game, ...parts) {
  const views = [game.state, ...parts.map((part) => part(game).state)];
  const { staticData } = game.referee;
  const epilogue = epilogueOf(staticData, { events: game.events, views });
  const beats = beatsOf({ staticData, view: game.state }, game.outcome ?? { winners: [] }, epilogue);
  return { ...epilogue, told: Object.fromEntries(beats.map(({ title, text }) => [title, text])) };
}

describe('luck', () => {
  const tylosaur = (cards) => (game) => game.withCrewIn('deep').turns(`K 2 ${cards}`);

  test('the odds of high cards are those of the shoe', () => {
    const ofOthers = 30 / 102;
    expect(oddsOfHighCards(1, 1)).toBeCloseTo((2 + 76 * ofOthers) / 78, 12);
    expect(oddsOfHighCards(1, 1, 2)).toBeCloseTo((2 + 76 * ofOthers) / 80, 12);
    expect(oddsOfHighCards(2, 2)).toBeCloseTo(
      (2 + 4 * 76 * ofOthers + 76 * 75 * ofOthers * (29 / 101)) / (78 * 77),
      12,
    );
    expect(oddsOfHighCards(0, 9, 4)).toBeCloseTo(1, 12);
  });

  test('a miss that was likely enough is not told', () => {
    expect(storyOf(lagoon(), tylosaur('2 2 2 2 9')).told).toEqual({});
  });

  test('the worst luck is the least likely of all that went wrong', () => {
    const elasmosaur = (game) => game.withCrewIn('deep').turns('J 2 2 2 2 2 3');
    const { worstLuck, told } = storyOf(clubNight({ startingJoker: false }), elasmosaur, (game) =>
      game.withCrewIn('island').turns('2 3r').answers(true).turns('2b'),
    );
    expect(worstLuck).toMatchObject({ in: 'volley', turn: 1, cards: 4, turned: 8 });
    expect(told['Worst luck']).toMatch(
      /^Red needed \d+ from 4 cards for the Elasmosaur, and got 8 \(turn 1\): 1 in \d+\.$/,
    );
  });

  test('the natives, by the cards that are no higher', () => {
    const { worstLuck, told } = storyOf(clubNight(), (game) =>
      game.withCrewIn('island').turns('2 3r').answers(true).turns('2b'),
    );
    expect(worstLuck.chance).toBeCloseTo((76 / 78) * (16 / 102), 12);
    expect(told['Worst luck']).toBe('Red dug on from 3, and turned 2 (turn 1): 1 in 7.');
  });

  test('a long shot is an escape, unless a joker was played for it', () => {
    const three = (options) => lagoon(options).having({ men: 3, ...options });
    expect(storyOf(three(), tylosaur('K K K')).told['Narrowest escape']).toMatch(
      /^Red needed 35 from 3 cards for the Tylosaur, and got 39 \(turn 1\): 1 in \d+\.$/,
    );
    const helped = storyOf(three({ jokers: 1 }), (game) => tylosaur('K K')(game).playsJoker());
    expect([helped.narrowestEscape, helped.worstLuck]).toEqual([null, null]);
  });

  test('attack cards, lived through or not', () => {
    const raptors = (cards) => (game) =>
      game.having({ men: 1 }).withCrewIn('island').turns(`K 10 9 ${cards}`);
    const { narrowestEscape, told } = storyOf(lagoon(), raptors('2 2'));
    expect(narrowestEscape.chance).toBeCloseTo(1 - oddsOfHighCards(1, 2), 12);
    expect(told['Narrowest escape']).toBe(
      'Red faced 2 attack cards with 1 man, and lived (turn 1): a 47% chance.',
    );
    const lost = storyOf(lagoon(), raptors('K'));
    expect(lost.narrowestEscape).toBeNull();
    expect(lost.told['Worst luck']).toBe('Red lost 1 man to 1 attack card (turn 1): a 31% chance.');
  });

  test('the temple, by what a crew took in and the straws that it drew', () => {
    const entering = (options) =>
      lagoon(options).having({ men: 2, red: 1 }).placed('temple beach').passesQuietly();
    const quick = storyOf(entering(), (game) => game.climbs('temple').draws('black black'));
    // Only two black straws kill two men who have a red token.
    expect(quick.told['Worst luck']).toBe(
      'Red took 2 men, 1 red and 0 black into the temple, and was lost in 2 straws (turn 3): 1 in 9.',
    );

    const run = (game) => game.runs().draws('clear '.repeat(11).trim());
    const { narrowestEscape } = storyOf(entering({ templeRun: true, stonesPerTurn: 5 }), run);
    expect(narrowestEscape).toMatchObject({ in: 'temple', straws: 11, chance: oddsOfTemple(2, 1, 0, 11) });
    const helped = (game) => game.climbs('temple').having({ red: 9 }).draws('clear '.repeat(10).trim());
    expect(storyOf(entering(), helped).narrowestEscape).toBeNull();
  });
});

describe('the lead', () => {
  const put = (seat, x) => (game) => game.having({ idol: true }, seat).placed([x, 94], seat).passesQuietly();
  const moved = (seat, x) => (game) => game.placed([x, 94], seat).passesQuietly();

  test('it changes only when a crew is passed', () => {
    const out = (game) => game.moves('stay').sails(toExit);
    const { race, told } = storyOf(lagoon({ crews: 2 }), put(0, 235), put(1, 235), moved(1, 270), out);
    expect(race.laps.map(({ leader }) => leader)).toEqual([null, 0, 0, 1, 1]);
    expect(told['The lead']).toBe('It changed hands once. Blue led from turn 3 to the end.');
  });

  test('a leader that did not win is not said to have', () => {
    const both = (game) => game.having({ men: 1 }).sails(toExit).sails(toExit);
    const { told } = storyOf(lagoon({ crews: 2 }), put(0, 270), put(1, 270), both);
    expect(told['The lead']).toBe('It never changed hands. Red led from turn 1, but was caught at the exit.');
  });
});
