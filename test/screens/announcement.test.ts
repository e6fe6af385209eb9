import { expect, test } from 'vitest';
import { announcement } from '../../renderer/kit/game/announcement';

const told = (text, tone = 'plain') => ({ text, tone, colour: null });
const asked = { who: 'Ada', action: 'turn a card', why: '' };

test('what has happened comes before what is asked', () => {
  expect(announcement([told('Turn 2', 'heading'), told('Ada sinks!')], asked)).toBe(
    'Turn 2. Ada sinks! Ada: turn a card.',
  );
});

test('of a long run, the big news and the latest are told in their order', () => {
  const run = [
    told('The octopus wakes.', 'big'),
    ...[...'abcdefg'].map((text) => told(text)),
    told('h', 'quiet'),
  ];
  expect(announcement(run, null)).toBe('The octopus wakes. d. e. f. g. 4 more in the log.');
});
