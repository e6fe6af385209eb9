import { expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { isRefusal } from '../../../engine/refusal';
import { derby } from '../../../games/derby/rules';
import { howMany } from '../../length';
import { frozen } from './rink';
import { accepted, anyAnswer, tables, refereeFor } from './wander';

function anyCommand(random) {
  const [seat, skater, toss] = [random.below(2), random.below(10), random.below(2) === 0];
  const order = () => random.pick(['always', 'always', 'jammers', 'never']);
  const often = [
    { do: 'thrust', thrust: random.below(4) },
    { do: 'from-deck', fromDeck: toss },
    { do: 'orders', seat, block: order(), whip: order(), foul: order() },
    { do: 'stop', stopping: toss },
    { do: 'set-score', seat, score: random.below(20) },
    { do: 'set-thrust', skater, thrust: random.below(4) },
    { do: 'place', skater, segment: random.below(36), lane: 1 + random.below(6) },
  ];
  const seldom = [
    { do: 'seat', seat, player: 'person', cards: toss ? 'real' : 'dealt' },
    { do: 'deal-again' },
    { do: random.pick(['restart-jam', 'time-up']) },
  ];
  return random.pick(random.below(8) === 0 ? seldom : often);
}

/** Most of each team is out of the bout, and the rest are near it. */
function depleted(referee, random) {
  const { state } = referee.start();
  for (const { ledger } of state.coaches) {
    const fit = 2 + random.below(3);
    for (const [member, form] of ledger.forms.entries()) form.penalties = member < fit ? 5 : 7;
  }
  return state;
}

test.each(tables)('no meddling breaks a %s bout that starts with %s and %s decks', (preset, ...cards) => {
  const taken = new Set();
  for (
    let game = 0;
    game < howMany({ short: { full: 10, 'club-night': 8, rookie: 4 }[preset], long: 40 });
    game++
  ) {
    const random = seeded('meddling', ...cards, game);
    const referee = refereeFor(cards, {
      preset,
      halfLength: game % 2 ? { jams: 2 } : { minutes: 45 },
      jamRounds: 5,
    });
    let state = game % 4 < 2 || preset === 'rookie' ? referee.start().state : depleted(referee, random);

    for (let move = 0; move < 600 && !referee.outcome(state); move++) {
      const question = random.pick(referee.questions(frozen(state)));
      if (question.type === 'choice') accepted(referee.apply(state, question, question.proposal), question);
      // Thrust can be said only before a real speed card, and a club night has few.
      const command = random.below(question.for === 'speed' ? 2 : 5) === 0 && anyCommand(random);
      const step = command
        ? referee.command(state, command, 'umpire')
        : accepted(referee.apply(state, question, anyAnswer(referee, state, question, random)), question);
      if (isRefusal(step)) continue;
      if (command) taken.add(command.do);
      ({ state } = step);
      expect(referee.faults(state), `game ${game}, ${question.key}`).toEqual([]);
      for (const event of step.events) derby.migrate.event(event, derby.stateVersion);
    }
    expect(derby.migrate.state(state, derby.stateVersion)).toEqual(state);
  }
  // A rookie's cards never come from the deck.
  expect(taken.size).toBe(preset === 'rookie' ? 10 : 11);
});
