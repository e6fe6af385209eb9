import { correct } from '../../../engine/corrections';
import { same } from '../../../engine/json';
import { Loop } from '../../../engine/loop';
import { patched, readPatch } from '../../../engine/patch';
import { begin } from '../../../engine/position';
import { makeCorrection } from '../../../host/match/corrections';
import { Match } from '../../../host/match/match';
import { readPosition } from '../../../host/match/stored';
import { accepted } from '../../engine/sitting';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

const eventsOf = ({ game }, entries) =>
  entries.map(({ events }) => events.map((event) => game.migrate.event(event, game.stateVersion)));

/** A card is corrected only within so many entries. */
const recent = 25;

/** The host's own `Match`, in a real store. */
export function inStore(store, title, setup, seeds) {
  let match = Match.begin(store, title, { name: 'Twin', setup, seeds });
  return {
    now: () => match,
    commit: (progress) => accepted(match.commit(progress)),
    undo: () => !match.undo().refused,
    redo: () => !match.redo().refused,
    typed: () => match.journal.standing(0, match.head, recent).filter(({ input }) => input?.typed),
    correct: (line, value) => !makeCorrection(match, line, value, match.revision).refused,
    reload: () => void (match = accepted(Match.open(store, [title], match.id))),
    log: () => eventsOf(title, match.journal.standing(0, match.head)),
  };
}

/** The same, with an array for the disk. All that is read back has been through JSON and `migrate`. */
export function inMemory(kept, title, setup, seeds) {
  const { game, bots } = title;
  const loopFor = (made) => new Loop(game.referee(made), seeds, bots.levels);
  const read = (stored) => readPosition(title, stored, game.stateVersion);
  let loop = loopFor(setup);
  const start = begin(loop.referee);
  const { entries } = start;
  let { position } = start;
  let head = entries.length;

  /** Oldest first, and each with its `number`. */
  function standing(most = Infinity) {
    const found = [];
    for (
      let number = head;
      number > 0 && found.length < most;
      number = entries[number - 1].rewindsTo ?? number - 1
    )
      if (entries[number - 1].rewindsTo === undefined) found.push({ ...entries[number - 1], number });
    return found.reverse();
  }

  function positionAfter(number) {
    const between = entries.slice(Math.min(head, number), Math.max(head, number));
    const patches = between.map(({ patch }) => readPatch(throughJson(patch)));
    return read(
      number < head ? patched(position, patches.reverse(), 'was') : patched(position, patches, 'now'),
    );
  }

  function moveTo(number) {
    [position, head] = [positionAfter(number), number];
    return true;
  }

  function commit(progress) {
    entries.length = head;
    head = entries.push(...progress.entries);
    ({ position } = progress);
  }

  return {
    now: () => ({ loop, position, head }),
    commit,
    typed: () => standing(recent).filter(({ input }) => input?.typed),
    correct(line, value) {
      const [{ input }, ...since] = standing(recent).filter(({ number }) => number >= line);
      const past = { now: position, before: positionAfter(line - 1), later: since.map((each) => each.input) };
      const correction = correct(loop.referee, past, { ...input, value });
      if (correction.refused) return false;
      correction.entries[0].rewindsTo = line - 1;
      commit(correction);
      return true;
    },
    undo() {
      const last = entries.findLastIndex(({ by }, i) => i < head && by === 'person');
      return last >= 0 && moveTo(last);
    },
    redo() {
      const next = entries.findIndex(({ by }, i) => i > head && by === 'person');
      return head < entries.length && moveTo(next < 0 ? entries.length : next);
    },
    reload() {
      const opened = game.migrate.setup(throughJson(setup), game.stateVersion);
      if (!same(opened, setup)) throw new Error('the set-up has changed');
      loop = loopFor({ ...opened, ...kept });
      position = read(throughJson(position));
    },
    log: () => eventsOf(title, throughJson(standing().map(({ events }) => ({ events })))),
  };
}
