import { expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { bogATenBots } from '../../../games/bog-a-ten/bots';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { generateLagoon, lagoonSizes } from '../../../games/bog-a-ten/rules/lagoons/generator';
import { nightReportSchema, reportOf } from '../../../games/bog-a-ten/rules/night/report';
import { styles } from '../../../games/bog-a-ten/rules/night/styles';
import { twists } from '../../../games/bog-a-ten/rules/night/twists';
import { presets } from '../../../games/bog-a-ten/rules/options';
import { standardChart } from '../../../games/bog-a-ten/rules/setup';
import { howMany } from '../../length';
import { anyOutfit, night } from '../../rules/bog-a-ten/night';
import { northOfExit } from '../../rules/bog-a-ten/survey';
import { entrant } from '../../rules/bog-a-ten/table';
import { playOut } from './play-out';

const relics = {
  beasts: [
    { name: 'Dowager', creature: 'tylosaur' },
    { name: 'Bailiff', creature: 'allosaurus' },
  ],
  wrecks: [{ name: 'Petrel', at: [90, 60], red: 1, black: 1 }],
};

/** Every event is narrated, and must be stored as it is. */
function play(choices, seed, chart = standardChart) {
  const setup = { ...bogATen.setUp(choices), chart };
  const referee = bogATen.referee(setup);
  const events = [];
  const { state, outcome } = playOut(referee, seed, 150, (entry, after) => {
    events.push(...entry.events);
    const lines = entry.events.map((event) => referee.narrate(after, event));
    return lines.filter((line) => /undefined|null|NaN/.test(line));
  });
  return { setup, state, outcome, events };
}

const charts = [standardChart, ...Object.keys(lagoonSizes).map((size) => generateLagoon('twists', size))];
const options = ['club-night', 'classic', 'everything'].map((preset) => presets[preset].options);

test.each(Object.keys(twists).map((twist, i) => [twist, i]))(
  'bots with any outfits finish games of %s, with every invariant held and a report that agrees',
  (twist, i) => {
    for (let game = 0; game < howMany({ short: 3, long: 12 }); game++) {
      const random = seeded(twist, game);
      const players = ['novice', game % 6 === 2 ? 'club' : 'novice', game % 2 ? 'random' : 'novice'];
      const crews = players.map((player, seat) =>
        entrant(seat, {
          player,
          cards: 'dealt',
          outfit: anyOutfit(random),
          style: random.pick(Object.keys(styles)),
        }),
      );
      const choices = { crews, twist, relics, options: options[(game + i) % 3] };
      const { setup, state, events } = play(choices, `${twist}/${game}`, charts[(game + i) % charts.length]);
      expect(state.crews.some(({ status }) => status === 'escaped')).toBe(true);
      expect(events.map((event) => bogATen.migrate.event(event, bogATen.stateVersion))).toEqual(events);

      const report = nightReportSchema.parse(reportOf(setup, state, events));
      for (const [seat, { outfit: left, startedOn, status }] of state.crews.entries()) {
        const fates = report.crews[seat].men.map(({ fate }) => fate);
        expect(left === undefined).toBe(startedOn > 1 || status === 'restarting');
        const dead = [...fates.keys()].filter((place) => ['fell', 'turned-back'].includes(fates[place]));
        expect(dead).toEqual(left ? left.fallen.toSorted() : [0, 1, 2, 3]);
      }
    }
  },
);

const seenIn = ({ referee, state, asked }) => ({
  staticData: referee.staticData,
  view: state,
  question: asked,
});

function playedBy(level, game, turns) {
  while (game.asked && game.state.turn <= turns)
    if (game.asked.for === 'move')
      game.answers(bogATenBots.levels[level].decide(seenIn(game), seeded('bot')));
    else game.passesQuietly();
  return game;
}

test.each(['novice', 'club', 'expert'])(
  'the %s bot leaves by the second exit when that is nearer',
  (level) => {
    const game = night({ twist: 'two-exits' }).having({ idol: true });
    const [x, y] = game.referee.staticData.chart.secondExit;
    expect(playedBy(level, game.placed([x - 14, y]), 1).outcome.winners).toEqual([0]);
  },
);

test.each(['novice', 'club', 'expert'])(
  'the %s bot loots a wreck near its way, and not a far one',
  (level) => {
    const loots = (at) => {
      const game = night({ relics: { wrecks: [{ name: 'Petrel', at, red: 1, black: 1 }] } });
      return playedBy(level, game, 3).eventsOf('plundered').length;
    };
    const [x, y] = standardChart.starts[0];
    expect([[x, y - 15], northOfExit(0)].map(loots)).toEqual([1, 0]);
  },
);

test('a hint goes by way of a wreck, and says so', () => {
  const [x, y] = standardChart.starts[0];
  const game = night({ relics: { wrecks: [{ name: 'Petrel', at: [x, y - 15], red: 1, black: 1 }] } });
  const { answer, why } = bogATenBots.hint(seenIn(game), seeded('hint'));
  expect(why).toContain('Loot the Petrel as you go.');
  expect(game.answers(answer).eventsOf('plundered')).toHaveLength(1);
});

test('B60: each style can be told by what it does', () => {
  const ids = Object.keys(styles);
  const crews = ids.map((style, seat) => entrant(seat, { player: 'club', cards: 'dealt', style }));
  const events = Array.from({ length: 8 }, (_, game) => {
    const marks = ids.map((_, seat) => (seat + game) % ids.length);
    return play({ crews, marks, options: options[0] }, `styles/${game}`).events;
  }).flat();
  const counts = (is) =>
    ids.map((_, seat) => events.filter((event) => event.seat === seat && is(event)).length);
  const most = (is) => ids[counts(is).indexOf(Math.max(...counts(is)))];
  const isDig = ({ type, rule }) => type === 'natives' || (type === 'searched' && rule === 'B50');

  expect(most(({ type, hurried }) => type === 'sailed' && hurried)).toBe('reckless');
  expect(most(isDig)).toBe('greedy');
  expect(most(({ type }) => type === 'passed')).toBe('spiteful');
  expect(
    counts((event) => isDig(event) || ['burst', 'stood'].includes(event.type))[ids.indexOf('cautious')],
  ).toBe(0);
  expect(counts(({ type }) => type === 'joker-unplayed')[ids.indexOf('spiteful')]).toBe(0);
});
