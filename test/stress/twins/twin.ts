import { fullDeck, joker } from '../../../engine/cards';
import { takesOffer } from '../../../engine/game';
import { Loop } from '../../../engine/loop';
import { begin } from '../../../engine/position';
import { seeded } from '../../../engine/random';
import { isRefusal } from '../../../engine/refusal';
import { seedsFrom } from '../../../host/match/match';
import { accepted } from '../../engine/sitting';
import { inMemory, inStore } from './stores';
import { stagings } from './staging';

/** One game in so many is of full length, and one in so many is stored. They share no factor, so some are both. */
export const oneIn = { full: 100, stored: 49 };

const mostSteps = 30_000;

/** Whether two pieces of JSON are equal. It owes nothing to the engine, and is quick, since it follows every answer. */
function same(a, b) {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, i) => same(item, b[i]));
  let keys = 0;
  for (const key in a) {
    if (a[key] !== b[key] && !same(a[key], b[key])) return false;
    keys += 1;
  }
  return !Array.isArray(b) && keys === Object.keys(b).length;
}

function anyDrawn({ ask }, random) {
  if (ask.kind === 'lot') return { lot: random.pick(ask.lots).id };
  if (ask.instead && random.below(3) === 0) return { lot: ask.instead.id };
  return ask.jokers && random.below(30) === 0 ? joker : random.pick(fullDeck);
}

/** What a person does. Some take a share of the proposals, without which few games would get far. */
function anyAnswer({ loop, position }, question, { bot, docility }, random) {
  if (question.type === 'choice' && random.below(100) < docility)
    return loop.answer(position, question, question.proposal);
  if (question.type === 'choice' || question.offer) {
    const answer = bot.decide(loop.botViewOf(position.state, question), random);
    if (question.type === 'choice' || takesOffer(question, answer))
      return loop.answer(position, question, answer);
  }
  if (question.draw) return loop.deal(position, question);
  const typed = loop.answer(position, question, anyDrawn(question, random));
  // A card that may be declined may also be one that will not do.
  const { instead } = question.ask;
  return isRefusal(typed) && instead ? loop.answer(position, question, { lot: instead.id }) : typed;
}

/** The next step, worked out from this game's own position and `random` alone. Null when the game is over. */
function nextStep(now, plan, random) {
  const { loop, position } = now;
  const { state } = position;
  const questions = loop.referee.questions(state);
  if (questions.length === 0) return null;
  const forceEnd = plan.forceEnd(state);
  if (forceEnd) return { ...accepted(loop.command(position, forceEnd, 'umpire')), isForcedEnd: true };
  if (random.below(plan.meddling) === 0) {
    const step = loop.command(position, plan.anyCommand(loop.referee.staticData, state, random), 'umpire');
    if (!isRefusal(step)) return step;
  }
  const question = random.pick(questions);
  return accepted(
    loop.isUnattended(state, question)
      ? loop.playUnattended(position, question)
      : anyAnswer(now, question, plan, random),
  );
}

/** Straight through. It gives the game after each step, by the number of its last entry, and each entry. */
function playTwin(loop, plan, seed) {
  const start = begin(loop.referee);
  const [positions, entries] = [new Map(), []];
  let timeCalled = false;
  for (let step = start; step;) {
    const { position } = step;
    const head = entries.push(...step.entries);
    const faults = loop.referee.faults(position.state);
    if (faults.length > 0) throw new Error(`after entry ${head} it is not true that ${faults.join('; ')}`);
    if (positions.size === mostSteps) throw new Error('it does not end');
    positions.set(head, position);
    timeCalled ||= step.isForcedEnd === true;
    step = nextStep({ loop, position }, plan, seeded(seed, head));
  }
  if (!loop.referee.outcome(positions.get(entries.length).state)) throw new Error('it ends with no result');
  return { positions, entries, timeCalled };
}

/** The same game with undo, redo, answers that are taken back, corrections and reloads. It is compared after each of them. */
function playUnsteadily(game, twin, plan, seed) {
  const random = seeded(seed, 'unsteady');
  const counts = { undos: 0, redos: 0, reloads: 0, corrections: 0 };
  /** A correction adds entries. This has the twin's last entry for each of this game's, or null where a slip stands. */
  const places = new Map([[game.now().head, game.now().head]]);
  const place = () => places.get(game.now().head);
  function compare(after) {
    const { state, waiting } = game.now().position;
    if (waiting.length > 0 || !same(state, twin.positions.get(place())?.state))
      throw new Error(`after ${after}, at entry ${game.now().head}, it differs from its twin`);
  }
  function arrive(at, after) {
    places.set(game.now().head, at);
    if (at !== null) compare(after);
  }
  function attempt(what) {
    if (game[what]() === false) return;
    counts[`${what}s`] += 1;
    if (place() === null && what !== 'reload') return attempt(what);
    if (place() !== null) compare(what);
  }
  function correct({ number }, value, at) {
    if (!game.correct(number, value)) return false;
    counts.corrections += 1;
    const { loop, position } = game.now();
    const faults = loop.referee.faults(position.state);
    if (faults.length > 0) throw new Error(`after a correction it is not true that ${faults.join('; ')}`);
    arrive(at, 'a correction');
    return true;
  }

  /** Types a wrong card for the step, and corrects it to the right one. */
  function slipAndCorrect({ entries }) {
    const [{ loop, position }, from, { input }] = [game.now(), place(), entries[0]];
    const question = loop.referee.questions(position.state).find(({ key }) => key === input.key);
    const slip = loop.answer(position, question, anyDrawn(question, random));
    // What is dealt at once after a slip stays with its question.
    if (isRefusal(slip) || slip.entries.length > 1 || entries.length > 1) return false;
    game.commit(slip);
    arrive(null);
    if (!correct(game.typed().at(-1), input.value, from + 1)) throw new Error('the right card was refused');
    return true;
  }

  /** An earlier card is corrected to itself, which must change nothing, or to another, which undo must take back whole. */
  function correctEarlier() {
    const line = game.typed().length > 0 && random.pick(game.typed());
    if (!line?.input?.value.rank) return;
    if (random.below(2) === 0) return correct(line, line.input.value, place());
    if (!correct(line, random.pick(fullDeck), null)) return;
    if (random.below(3) === 0) attempt('reload');
    attempt('undo');
  }

  // Among bots an undo goes back a long way, to the umpire's last word, and can outrun the game for ever.
  let unsteadySteps = 3 * twin.positions.size;
  for (let step; (step = nextStep(game.now(), plan, seeded(seed, place())));) {
    const from = place();
    if (!step.entries.every(({ events }, i) => same(events, twin.entries[from + i]?.events)))
      throw new Error(`after entry ${game.now().head} it has other events than its twin`);
    const roll = unsteadySteps-- > 0 ? random.below(120) : -1;
    if (roll < 117 || !step.entries[0].input.typed || !slipAndCorrect(step)) {
      game.commit(step);
      arrive(from + step.entries.length, 'an answer');
    }

    if (roll === 0) attempt('reload');
    else if (roll === 1) {
      const slip = nextStep(game.now(), plan, random);
      if (slip?.entries[0].by !== 'person') continue;
      game.commit(slip);
      attempt('undo');
    } else if (roll === 2 || roll === 3) {
      const depth = 1 + random.below(4);
      for (let i = 0; i < depth; i++) attempt('undo');
      if (random.below(5) === 0) attempt('reload');
      for (let i = random.below(depth + 1); i > 0; i--) attempt('redo');
    } else if (roll === 4) correctEarlier();
  }
  attempt('reload');
  const told = twin.entries.map(({ events }) => events);
  if (!same(game.log(), told)) throw new Error("its log differs from its twin's");
  return counts;
}

/** Plays one game and its twin, and gives the counts. The seed and the number fix everything. */
export function playTwins(title, store, name, number) {
  const seed = `${name}+${number}`;
  const { stage, anyCommand, kept } = stagings[title.game.id];
  const random = seeded(seed, title.game.id);
  const [isFull, isStored] = [number % oneIn.full === oneIn.full - 1, number % oneIn.stored === 0];
  try {
    const { setup, forceEnd } = stage(random, isFull);
    const seeds = seedsFrom(seed);
    const bots = title.bots.levels;
    const plan = { forceEnd, anyCommand, bot: bots.random, meddling: isFull ? 100 : 20 };
    plan.docility = random.pick(isFull ? [50, 90] : [0, 0, 50]);
    const twin = playTwin(new Loop(title.game.referee(setup), seeds, bots), plan, seed);
    const game = isStored ? inStore(store, title, setup, seeds) : inMemory(kept(setup), title, setup, seeds);
    const count = (kind) => twin.entries.filter(({ input }) => input?.kind === kind).length;
    return {
      ...{ open: Number(!!setup.open), nights: Number(!!setup.twist) },
      ...{ games: 1, full: Number(isFull), stored: Number(isStored), ended: Number(!twin.timeCalled) },
      ...{ answers: count('answer'), commands: count('command') },
      overrides: twin.entries.filter(({ input }) => /^(override|place|set-)/.test(input?.value.do ?? ''))
        .length,
      ...playUnsteadily(game, twin, plan, seed),
    };
  } catch (cause) {
    throw new Error(`${title.game.title}, twins --seed ${seed} --count 1: ${cause.message}`, { cause });
  }
}
