import { expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { openEvents } from '../../../games/bog-a-ten/rules/open/events';
import { wholeRoll } from '../../../games/bog-a-ten/rules/open/roll';
import { openLimits, usualTerms } from '../../../games/bog-a-ten/rules/open/state';
import { presets } from '../../../games/bog-a-ten/rules/options';
import title from '../../../games/bog-a-ten/ui/title';
import { anyAnswer } from '../../engine/sitting';
import { howMany } from '../../length';
import { northOfExit } from './survey';
import { Table, toExit } from './table';

class OpenTable extends Table {
  constructor(terms = {}, more = {}) {
    const open = { ...usualTerms, bots: 0, cards: 'real', ...terms };
    super({ crews: [], open, straws: 'real', balls: 'real', ...more });
  }

  /** Each name is also its crew's id, in small letters. */
  welcomes(...names) {
    for (const name of names) this.umpire('arrive', { id: name.toLowerCase(), name });
    return this;
  }

  phones(name, id = name.toLowerCase()) {
    return this.umpire('arrive', { id, name, phone: `phone${name.toLowerCase()}` });
  }

  visitOf(name) {
    return this.referee.door.visitOf(this.state, `phone${name.toLowerCase()}`);
  }

  copy() {
    return Object.setPrototypeOf(super.copy(), OpenTable.prototype);
  }

  get clock() {
    return this.referee.clock(this.state);
  }

  /** The clock runs out, and whatever the app then deals is a two. */
  waits() {
    this.umpire('pass-over', this.clock.command);
    while (this.asked.atOnce) this.turns('2♦');
    return this;
  }

  /** The rest of that turn goes by quietly. */
  escapes(seat) {
    const { turn } = this.state;
    this.having({ idol: true }, seat).placed(northOfExit(20), seat).by(seat).sails(toExit);
    return this.state.turn === turn ? this.passesQuietly() : this;
  }

  get names() {
    return this.state.crews.map(({ name, status }) => (status === 'retired' ? null : name));
  }
}

const eight = ['Ada', 'Bertie', 'Cleo', 'Dot', 'Eric', 'Flo', 'Gus', 'Hal'];

test('B54: an open table may start empty, and an ordinary game may not', () => {
  const game = new OpenTable();
  expect([game.due, game.outcome, game.clock]).toEqual(['company null', null, null]);
  expect(game.prompt.why).toContain('waiting for a crew');
  expect(game.refusalOf('return')).toContain('Nobody is in the lagoon');
  expect(bogATen.setUp({ crews: [] }).refused).toContain('1 to 8 crews');
  expect(game.welcomes('Ada').due).toBe('move 0');
});

test('B54: an escape goes on the roll and frees the mark, and the game goes on', () => {
  const game = new OpenTable().welcomes('Ada', 'Bertie', 'Cleo').escapes(1);
  game.passesQuietly().escapes(0).escapes(2);
  expect(game.state.open.quickest.map(({ name, turns }) => [name, turns])).toEqual([
    ['Bertie', 1],
    ['Ada', 3],
    ['Cleo', 4],
  ]);
  expect(game.state.open.latest.map(({ name }) => name)).toEqual(['Cleo', 'Ada', 'Bertie']);
  expect([game.names, game.outcome, game.due]).toEqual([[null, null, null], null, 'company null']);
});

test('B54: a phone waits to be let in, is told its place on the roll, and can go again', () => {
  const game = new OpenTable().welcomes('Ada').escapes(0).phones('Bertie');
  expect(game.visitOf('Bertie').heading).toBe('Waiting for the umpire');
  expect(game.log.join()).not.toContain('Bertie');
  expect(game.umpire('let-in', { id: 'bertie' }).visitOf('Bertie')).toEqual({
    is: 'seated',
    id: 'bertie',
    seat: 1,
  });
  expect(game.refusalOfCommand({ do: 'arrive', id: 'twin', name: 'Twin', phone: 'phonebertie' })).toContain(
    'already',
  );
  expect(game.passesQuietly().escapes(1).visitOf('Bertie').words).toBe(
    'It took 2 turns. You are 2nd of 2 on today’s roll of honour.',
  );
  expect(game.phones('Bertie', 'again').visitOf('Bertie').is).toBe('waiting');
});

test('B54: whoever has been turned away needs letting in, even where others do not', () => {
  const game = new OpenTable({ asksFirst: false }).phones('Ada').umpire('turn-away', { id: 'ada' });
  expect([game.names, game.visitOf('Ada').heading]).toEqual([[null], 'The umpire has turned you away']);
  expect(game.phones('Ada', 'again').visitOf('Ada').heading).toBe('Waiting for the umpire');
});

test('B54: a bot gives way to a person, and then there is a queue, in order', () => {
  const game = new OpenTable({ bots: 2, asksFirst: false }).welcomes(...eight.slice(0, 6));
  expect(game.names.slice(0, 2)).toEqual(['Black Jack', 'Lady Jane']);
  game.welcomes('Gus', 'Hal', 'Ivy').phones('Jo');
  expect(game.names.toSorted()).toEqual(eight);
  expect(game.visitOf('Jo').heading).toBe('You are 2nd in the queue');
  expect(game.umpire('leave', { id: 'ada' }).names[2]).toBe('Ivy');
  expect(game.visitOf('Jo').heading).toBe('You are 1st in the queue');
});

test('B54: phones cannot fill the queue, and a name is plain, short and its own', () => {
  const game = new OpenTable().welcomes('Ada');
  const arrival = (name, phone?) => ({ do: 'arrive', id: 'new', name, phone });
  for (const [name, reason] of [
    [' \u200b', 'cannot be empty'],
    ['x'.repeat(21), '20 characters'],
    ['ADA', 'already a crew called'],
  ])
    expect(game.refusalOfCommand(arrival(name))).toContain(reason);
  for (let i = 0; i < openLimits.queue.phones; i++) game.phones(`P${i}`);
  expect(game.refusalOfCommand(arrival('One more', 'phone'))).toContain('queue is full');
  expect(game.umpire('arrive', arrival('Two\n\u202elines')).names).toEqual(['Ada', 'Two lines']);
});

test('B54: a crew that comes in mid-turn sails at once, and meets nothing', () => {
  const game = new OpenTable().welcomes('Ada').allStay().welcomes('Bertie');
  expect(game.lastEvent('sailed').seat).toBe(1);
  expect(game.allDue).toEqual(['encounter 0']);
  expect(game.turns('2').allDue).toEqual(['move 0', 'move 1']);
});

test('B54: a crew is passed over at any question, and the app plays the rest of its turn', () => {
  const game = new OpenTable().welcomes('Ada').allStay().turns('K 5');
  expect(game.due).toBe('fire 0');
  game.umpire('pass-over', game.clock.command);
  expect(game.asked).toMatchObject({ for: 'fire', atOnce: true, draw: { pile: 'shoe' } });
  expect(game.clock).toBeNull();
  game.turns('K K K K');
  expect([game.state.turn, game.due, game.clock.length]).toEqual([2, 'move 0', 45_000]);
});

test('B54: three turns passed over retire a crew, unless it answers or says that it is there', () => {
  const game = new OpenTable({ asksFirst: false }).phones('Ada').waits().waits();
  expect(game.copy().passesQuietly().waits().waits().names).toEqual(['Ada']);
  expect(game.copy().umpire('present', { id: 'ada' }).waits().names).toEqual(['Ada']);
  expect(game.waits().names).toEqual([null]);
  expect(game.visitOf('Ada').words).toContain('passed over in 3 turns');
});

test('B54: no answer or second thought restarts the clock, and a newcomer has the whole time', () => {
  const game = new OpenTable().welcomes('Ada', 'Bertie').passesQuietly();
  game.by(0).moves('stay');
  const { name } = game.clock;
  expect(game.welcomes('Cleo').clock.name).toBe(name);
  expect(game.umpire('rethink', { seat: 0 }).by(0).moves('stay').clock.name).toBe(name);
  expect(game.waits().allDue).toEqual(['move 2']);
  expect(game.clock.name).not.toBe(name);
  expect(game.umpire('terms', { terms: { ...game.state.open.terms, timed: false } }).clock).toBeNull();
});

test('B54: bots rest when they have played alone for long enough, until a person comes', () => {
  const game = new OpenTable({ bots: 1 });
  while (game.asked.for !== 'company') game.passesQuietly();
  expect(game.state.turn).toBe(1 + openLimits.botTurns);
  expect(game.referee.seats(game.state).some(({ inGame }) => inGame)).toBe(false);
  expect(game.copy().accepts().allDue).toEqual(['move 0']);
  expect(game.welcomes('Ada').allDue).toEqual(['move 0', 'move 1']);
  expect(game.umpire('terms', { terms: { ...game.state.open.terms, bots: 0 } }).names).toEqual([null, 'Ada']);
});

test('B54: the log names whoever had the seat, and a removed name goes from the log and the roll', () => {
  const game = new OpenTable().welcomes(...eight, 'Ivy').escapes(0);
  expect(game.names[0]).toBe('Ivy');
  expect(game.log).toContain('Ada is out through the exit with an idol!');
  game.umpire('remove-name', { id: 'ada' }).umpire('remove-name', { id: 'bertie' });
  expect(game.log.join()).not.toMatch(/Ada|Bertie/);
  expect(JSON.stringify(game.state)).not.toMatch(/Ada|Bertie/);
  expect(wholeRoll(game.events)).toEqual(game.state.open.quickest);
  expect(wholeRoll(game.events)[0].name).toBe('Red crew');
});

test('B54: a crew may leave or answer a warning for itself alone', () => {
  const game = new OpenTable().welcomes('Ada', 'Bertie');
  for (const name of ['leave', 'present']) {
    expect(game.refusalOfCommand({ do: name, id: 'ada' }, 0)).toBeUndefined();
    expect(game.refusalOfCommand({ do: name, id: 'ada' }, 1)).toContain('Only the umpire');
  }
  for (const command of [
    { do: 'close' },
    { do: 'let-in', id: 'ada' },
    { do: 'arrive', id: 'x', name: 'X' },
    game.clock.command,
  ])
    expect(game.refusalOfCommand(command, 0)).toContain('Only the umpire');
});

test('B54: only closing ends it, and nobody wins', () => {
  const game = new OpenTable().welcomes('Ada', 'Bertie').escapes(0).allStay().turns('K 5');
  expect(game.refusalOfCommand({ do: 'call-time' })).toContain('open table');
  expect(game.umpire('close').outcome.winners).toEqual([]);
  expect(game.log.at(-1)).toBe('The table is closed: 2 crews set out, and 1 escaped.');
  expect(game.refusalOfCommand({ do: 'arrive', id: 'late', name: 'Late' })).toContain('closed');
  expect(game.umpire('remove-name', { id: 'ada' }).state.open.quickest[0].name).toBe('Red crew');
});

test('every event of an open table has its sentence', () => {
  const game = new OpenTable({ bots: 1 })
    .welcomes(...eight)
    .escapes(1)
    .phones('Ivy');
  game.umpire('turn-away', { id: 'ivy' }).umpire('remove-name', { id: 'hal' }).waits();
  game.umpire('terms', { terms: usualTerms });
  const sentences = {
    queued: 'Someone asks to join.',
    unqueued: 'The umpire turns someone away.',
    'set-out': 'Ada sets out on the lagoon.',
    'passed-over': 'Bertie is passed over (1 of 3), and the app plays its turn.',
    'sent-home': 'Black Jack gives its mark to a newcomer.',
    enrolled: 'Ada took 1 turn, and goes 1st on the roll of honour.',
    'name-removed': 'The umpire removes a name.',
    'terms-changed':
      'The table’s terms change: the umpire lets newcomers in, dealt cards, 2 bots, 45 seconds to answer.',
  };
  expect(Object.keys(sentences)).toEqual(openEvents.map(({ shape }) => shape.type.value));
  expect(game.log).toEqual(expect.arrayContaining(Object.values(sentences)));
});

test.each(Object.keys(presets))(
  '%s: crews come and go at any moment, and the state stays sound',
  (preset) => {
    const random = seeded(preset);
    const options = { ...presets[preset].options, elimination: preset === 'everything' };
    const game = new OpenTable({ bots: 3, asksFirst: false }, { options });
    for (let i = 0; i < howMany({ short: 400, long: 6000 }); i++) {
      const here = game.state.open.berths.filter(
        ({ hasGone }, seat) => !hasGone && game.crew(seat).status !== 'escaped',
      );
      const roll = random.pick(Array.from({ length: 40 }, (_, n) => n));
      if (game.asked.for === 'company' || (roll < 2 && game.state.open.queue.length < 3))
        game.phones(`N${i}`);
      else if (roll === 2 && here.length > 0) game.umpire('leave', { id: random.pick(here).id });
      else if (roll === 3 && game.clock) game.umpire('pass-over', game.clock.command);
      else game.answers(anyAnswer(game.asked, random));
    }
    expect(game.state.open.sailed.people).toBeGreaterThan(8);
    expect(bogATen.migrate.state(structuredClone(game.state), bogATen.stateVersion)).toEqual(game.state);
    expect(game.events.map((event) => bogATen.migrate.event(event, bogATen.stateVersion))).toEqual(
      game.events,
    );
  },
);

test('B54: an open table is not offered to a campaign', () => {
  const games = [
    new OpenTable().umpire('close'),
    new OpenTable({}, { open: undefined, crews: [{ name: 'Ada', colour: 'red' }] }),
  ];
  expect(games.map(({ state }) => title.isAdoptable({ view: state }))).toEqual([false, true]);
});
