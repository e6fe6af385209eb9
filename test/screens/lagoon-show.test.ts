import { describe, expect, test } from 'vitest';
import { boardInWords } from '../../games/bog-a-ten/ui/model/board-in-words';
import { longestCaption, roomCaptionOf } from '../../games/bog-a-ten/ui/show/captions';
import { happeningIn, traps } from '../../games/bog-a-ten/ui/show/happenings';
import { cueOf } from '../../games/bog-a-ten/ui/show/sounds';
import { captionOf, turned } from '../../games/bog-a-ten/ui/model/telling';
import { clubNight, lagoon, models, toExit, toIsland } from '../rules/bog-a-ten/table';

const seen = (game) => ({ staticData: game.referee.staticData, view: game.state });

/** The line of the log that one more answer makes. */
function lineOf(game, answer, number = 1) {
  const before = game.events.length;
  answer(game);
  return { number, chapter: 1, events: game.events.slice(before) };
}

function momentOf(game, answer) {
  const line = lineOf(game, answer);
  return happeningIn(seen(game), line);
}

describe('moments', () => {
  test.each([lagoon, models])('the ace, the short straw and the tentacles (%#)', (start) => {
    const game = start({ crews: 2 }).allStay();
    expect(momentOf(game, () => game.turns('2'))).toBeNull();
    expect(momentOf(game, () => game.turns('A♠'))).toMatchObject({ name: 'ace', cue: 'kraken' });
    expect(momentOf(game, () => game.draws(game.asked.ask.lots[1].id))).toMatchObject({
      name: 'short-straw',
      props: { bill: { crew: { name: 'Blue' } } },
    });
    expect(momentOf(game, () => game.draws(6))).toMatchObject({ name: 'tentacles', props: { count: 6 } });
  });

  test('a sinking, with its swimmers', () => {
    const game = lagoon().having({ integrity: 2 }).withCrewIn('deep').turns('K 2 2 2 2 2');
    expect(momentOf(game, () => game.turns('9'))).toMatchObject({ name: 'sinking', props: { swimmers: 4 } });
  });

  test('big game, and a crew wiped out', () => {
    const hunt = lagoon().withCrewIn('deep').turns('K 2 10 10 10');
    expect(momentOf(hunt, () => hunt.turns('10')).props.bill.remark).toBe('58 beats 48.');
    const last = lagoon().having({ men: 1 }).withCrewIn('deep').turns('K 2 2');
    expect(momentOf(last, () => last.turns('K')).name).toBe('wiped-out');
  });

  test('the stones: every kind of trap, the idol, and a small scene for a clear straw', () => {
    const game = lagoon().having({ red: 3 }).inTemple();
    const moments = ['red', 'red', 'red', 'black', 'clear', 'clear'].map((straw) =>
      momentOf(game, () => game.draws(straw)),
    );
    expect(moments.map(({ name }) => name)).toEqual(['trap', 'trap', 'trap', 'trap', 'idol', 'straw']);
    const sprung = moments.slice(0, 4).map(({ props }) => props);
    expect(new Set(sprung.map(({ trap }) => trap))).toEqual(new Set(traps));
    expect(sprung.map(({ fatal }) => fatal)).toEqual([false, false, false, true]);
    expect(moments[5].props).toMatchObject({ stone: 6, straw: 'clear', bill: { small: true } });
  });

  test('a burst pipe, the natives, and the straw for running, which passes no stone', () => {
    const steaming = clubNight().placed('deep').steams(toExit);
    expect(momentOf(steaming.copy(), (game) => game.turns('7'))).toBeNull();
    expect(momentOf(steaming, (game) => game.turns('6'))).toMatchObject({
      name: 'burst',
      props: { bill: { small: true } },
    });
    const digging = clubNight().withCrewIn('island').turns('2 7r').answers(true);
    expect(momentOf(digging, (game) => game.turns('7b'))).toMatchObject({
      name: 'natives',
      props: { lost: { red: 1, black: 0 } },
    });
    expect(turned(seen(digging), digging.lastEvent('natives')).drawn.rank).toBe('7');
    const running = clubNight().placed('temple beach').runs();
    expect(momentOf(running, (game) => game.draws('clear')).props).toMatchObject({
      stone: 0,
      bill: { title: 'A clean run' },
    });
  });

  test('each way for the game to end', () => {
    const away = lagoon().having({ idol: true }).placed([270, 94]);
    expect(momentOf(away, () => away.sails(toExit))).toMatchObject({ name: 'escape', props: { won: true } });
    const late = lagoon({ crews: 2 }).having({ red: 1 }, 1).allStay().umpire('call-time').turns('2');
    expect(momentOf(late, () => late.turns('2')).props.bill.title).toBe('Blue wins!');
    const empty = lagoon();
    expect(momentOf(empty, () => empty.wishes('retire')).name).toBe('lost');
  });

  test.each([
    [3, { title: 'Escaped, and victorious!', crew: { name: 'Red' } }],
    [4, { title: '2 crews share the win!' }],
  ])('of two crews that get out together, the second with %i men, the scene is the winners’', (men, bill) => {
    const game = lagoon({ crews: 2 }).having({ idol: true }).having({ idol: true, men }, 1);
    game.placed([270, 94]).placed([270, 94], 1).sails(toExit);
    expect(momentOf(game, () => game.sails(toExit)).props.bill).toMatchObject(bill);
  });
});

describe('sounds', () => {
  test.each([
    ['gunfire', 'a lone hero', { men: 1 }, 'K 2 9'],
    ['knives', 'a swimmer', { men: 1, integrity: 0 }, '10 2 9'],
  ])('%s for %s', (cue, _, crew, cards) => {
    expect(cueOf(lagoon().having(crew).withCrewIn('deep').turns(cards).lastEvent('fired'))).toBe(cue);
  });

  test('veterans who swim have only knives, even for big game', () => {
    const game = lagoon().withCrewIn('deep').turns('K 2 10 10 10 10');
    const events = [{ ...game.lastEvent('fired'), weapons: 3 }];
    expect(happeningIn(seen(game), { number: 1, events })).toMatchObject({ name: 'big-game', cue: 'knives' });
  });
});

describe('captions', () => {
  test('they vary with the line, and the fact comes first', () => {
    const game = lagoon({ crews: 2 }).allStay();
    const line = lineOf(game, () => game.turns('4'));
    const texts = Array.from(
      { length: 20 },
      (_, number) => roomCaptionOf(seen(game), [{ ...line, number }]).text,
    );
    for (const text of texts) expect(text).toMatch(/^Red turns 4 in deep water: all quiet\. \w/);
    expect(new Set(texts).size).toBeGreaterThan(3);
  });

  const captionAfter = (game, answer) => {
    const lines = [lineOf(game, answer)];
    return captionOf(seen(game), lines)?.text;
  };

  test('moves that are made together are told together, the best news first', () => {
    const game = clubNight({ crews: 6 }).placed('temple beach', 1).placed('beach', 2);
    game.steams(toExit).climbs('temple').moves('stay').sails(toExit).sails(toExit);
    expect(captionAfter(game, () => game.sails(toExit))).toBe(
      'Blue enters the temple. Red goes at full steam.',
    );
    const all = lagoon({ crews: 6 });
    expect(captionAfter(all, () => all.allStay())).toBe('6 crews stay put.');
  });

  test('an escape is the news of a step that moves everyone', () => {
    const game = lagoon({ crews: 3 }).having({ idol: true }).placed([270, 94]).sails(toExit);
    expect(captionAfter(game, () => game.allStay())).toBe('Red is out through the exit with an idol!');
  });

  test('an order leaves the last caption up', () => {
    const game = lagoon({ crews: 2 }).allStay().turns('2');
    const lines = [lineOf(game, () => game.turns('3')), lineOf(game, () => game.sails(toExit), 2)];
    expect(lines[1].events).toEqual([]);
    expect(captionOf(seen(game), lines).text).toBe('Blue turns 3 in deep water: all quiet.');
  });

  test('the forced step that follows a straw does not hide it', () => {
    const game = lagoon().inTemple();
    expect(captionAfter(game, () => game.draws('clear'))).toBe('Stone 1, clear straw: Red is safe.');
    expect(game.events.at(-1).type).toBe('stepped');
  });

  test('a long fact goes without its quip', () => {
    const game = lagoon().withCrewIn('deep').turns('K 2 2 2 2 2');
    const line = lineOf(game, () => game.turns('9'));
    const wordy = structuredClone(seen(game));
    wordy.staticData.fauna.creatures.tylosaur.name = 'Tylosaur'.repeat(4);
    const fact = captionOf(wordy, [line]);
    expect(fact.text.length).toBeLessThanOrEqual(longestCaption);
    expect(roomCaptionOf(wordy, [line])).toEqual(fact);
  });
});

describe('the board in words', () => {
  test('on a chart', () => {
    const game = lagoon({ crews: 2 }).having({ idol: true }, 1).placed([40, 44], 1);
    game.placed([10, 94]).sails(toIsland(2)).allStay().turns('2 2 4♥');
    const [red, blue, chart] = boardInWords(seen(game));
    expect(red.lines[0]).toMatch(/^Afloat in .+, \d+ cm (north-)?west of the Temple\.$/);
    expect(red.lines[1]).toMatch(/^Heading for Screech Rock: \d+ cm to go, \d turns\.$/);
    expect(blue.lines).toEqual([
      'On Old Smoky.',
      'Has an idol, 4 men, a launch of integrity 30, 1 red token, 0 black tokens and 3 searches left.',
    ]);
    expect(chart.lines).toContain('Old Smoky, 121 cm north-west of the Temple: searched once by Blue.');
    expect(chart.lines).toContain('Blue has an idol.');
    expect(chart.lines).toContain('The exit is 136 cm east of the Temple.');
  });

  test('orders, gambles and the race', () => {
    const game = clubNight({ crews: 2 }).having({ idol: true }, 1).placed([40, 170], 1).steams(toIsland(2));
    const words = () => boardInWords(seen(game));
    expect(words()[0].lines).toContain('Has given its order.');
    expect(words().at(-1).lines).toEqual([
      expect.stringMatching(/^1st: Blue, running for the exit, about \d+ turns from escaping\.$/),
      expect.stringMatching(/^2nd: Red, to Screech Rock, about \d+ turns from escaping\.$/),
    ]);
    game.allStay();
    expect(words()[0].lines).toContain('At full steam, with the boiler still to test.');
  });

  test('with models', () => {
    const [red, table] = boardInWords(seen(models().allStay().turns('K')));
    expect(red.lines.slice(0, 2)).toEqual(['Afloat in deep water.', 'Faces a Tylosaur.']);
    expect(table.lines).toContain('Skull: not searched.');
  });
});
