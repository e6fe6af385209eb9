import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { crewColours } from '../../games/bog-a-ten/ui/model/look';
import { shippedTeams } from '../../games/derby/rules/setup';
import { lightened, teamColours } from '../../games/derby/rules/teams/colours';

const root = join(import.meta.dirname, '../..');
const read = (file) => readFileSync(join(root, file), 'utf8');

/** The tokens of the first rule that has this in its selector. */
function tokensOf(css, selector) {
  const [block] = css.slice(css.indexOf('{', css.indexOf(selector)) + 1).split(/[{}]/);
  return Object.fromEntries(
    [...block.matchAll(/--([\w-]+):\s*([^;]+);/g)].map(([, name, value]) => [name, value]),
  );
}

function channelsOf(colour, tokens) {
  const [, name] = colour.match(/^var\(--(.+)\)$/) ?? [];
  if (name || colour in tokens) return channelsOf(tokens[name ?? colour], tokens);
  const [, first, share, second] = colour.match(/^color-mix\(in srgb, (\S+) (\d+)%, (\S+)\)$/) ?? [];
  if (first)
    return channelsOf(first, tokens).map(
      (each, i) => (each * share + channelsOf(second, tokens)[i] * (100 - share)) / 100,
    );
  expect(colour).toMatch(/^#([\da-f]{3}){1,2}$/);
  const digits = colour.length === 4 ? colour.replace(/\w/g, '$&$&') : colour;
  return [1, 3, 5].map((at) => parseInt(digits.slice(at, at + 2), 16) / 255);
}

function contrast(pair, tokens) {
  const [dark, light] = pair
    .map((colour) =>
      channelsOf(colour, tokens).map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)),
    )
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const each = (fronts, backs) => fronts.flatMap((front) => backs.map((back) => [front, back]));
const below = (least, pairs, tokens) =>
  pairs
    .filter((pair) => contrast(pair, tokens) < least)
    .map((pair) => `${pair.join(' on ')}: ${contrast(pair, tokens).toFixed(2)}`);

const usual = tokensOf(read('renderer/kit/styles/tokens.css'), ':root,');
const themes = {
  usual,
  'high contrast': {
    ...usual,
    ...tokensOf(read('renderer/kit/styles/tokens.css'), "html:root[data-contrast='high']"),
  },
  ...Object.fromEntries(
    globSync('games/*/ui/theme.css', { cwd: root }).map((file) => [
      file,
      { ...usual, ...tokensOf(read(file), ':root[data-game') },
    ]),
  ),
};
const grounds = ['night', 'deep', 'panel'];
const levels = ['00', '40', '80', 'c0', 'ff'];
const handMixed = each(levels, levels).flatMap((two) => levels.map((blue) => `#${two.join('')}${blue}`));
const offered = [...Object.values(teamColours), ...shippedTeams.map(({ colour }) => colour)];
const seats = {
  'bog-a-ten': Object.values(crewColours),
  derby: [...offered, ...handMixed.map(lightened)],
};

test('the colours on offer are shown as they are', () => {
  expect(offered.map(lightened)).toEqual(offered);
});

test('black on white is 21 to 1, and #767676 is the lightest grey that passes', () => {
  expect(contrast(['#000', '#fff'], {})).toBeCloseTo(21);
  expect(below(4.5, each(['#767676', '#777777'], ['#fff']), {})).toEqual(['#777777 on #fff: 4.48']);
});

describe.each(Object.entries(themes))('%s', (name, tokens) => {
  test('writing meets WCAG AA', () => {
    const pairs = [
      ...each(['text', 'soft', 'brass-bright', 'good', 'bad'], [...grounds, 'raised']),
      ...each(['brass'], grounds),
      ...each(['ink'], ['paper', 'gold']),
      ...each(['card-red', 'joker-ink'], ['paper']),
      ['text', 'alarm'],
    ];
    expect(below(4.5, pairs, tokens)).toEqual([]);
  });

  test('the edges of fields and the focus ring stand out', () => {
    expect(below(3, each(['edge', 'brass-bright'], [...grounds, 'raised']), tokens)).toEqual([]);
  });

  test("crews' and teams' colours can be read, and written on", () => {
    const colours = seats[name.split(/[\\/]/)[0]] ?? Object.values(seats).flat();
    // In high contrast a colour goes behind its name.
    const backs = name === 'high contrast' ? ['ink'] : ['ink', ...grounds];
    expect(below(4.5, each(colours, backs), tokens)).toEqual([]);
  });
});
