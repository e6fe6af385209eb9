import { seeded } from '../../../engine/random';
import { Aim } from './aim';
import { Evening } from './evening';
import { killMigration } from './migration';

const kinds = ['bog-a-ten', 'derby'];
export const activities = [...kinds, 'undo', 'import', 'migration', 'backup'];

/** First guesses, in milliseconds. */
const spans = { 'bog-a-ten': 2, derby: 3, undo: 3, import: 20, migration: 4, backup: 4 };

/** Every game of a folder is replayed after every kill, so a folder must not grow for long. */
const roundsInFolder = 2;

/** Plays for a while, and is killed at the activity. It gives whether the kill fell inside that. */
async function killAt(activity, evening, random, delay) {
  await evening.start();
  await evening.play(kinds.includes(activity) ? activity : random.pick(kinds), 1 + random.below(25));
  if (activity === 'undo') return evening.killDuring(() => evening.undo(), delay);
  if (activity === 'import') {
    // The first import starts a thread, which takes far longer than the import itself.
    await (
      await evening.readyImport()
    )();
    return evening.killDuring(await evening.readyImport(), delay);
  }
  return activity === 'backup'
    ? evening.killBackup(delay)
    : evening.killDuring(() => evening.answer(), delay);
}

/** One kill after another, with each activity once in a round. It gives the counts. */
export async function runLane({ count, seed }) {
  const random = seeded('kills', seed);
  const aims = Object.fromEntries(activities.map((name) => [name, new Aim(random, spans[name])]));
  const tally = {};
  const add = (name) => (tally[name] = (tally[name] ?? 0) + 1);
  for (let done = 0; done < count;) {
    const evening = new Evening(random, add);
    const turns = Array.from({ length: roundsInFolder }, () => random.shuffled(activities)).flat();
    const stop = () => evening.host.child?.kill('SIGKILL');
    process.once('exit', stop);
    try {
      for (const activity of turns.slice(0, count - done)) {
        done += 1;
        const delay = aims[activity].delay();
        const isApart = activity === 'migration';
        const inside = await (isApart
          ? killMigration(random, delay, add)
          : killAt(activity, evening, random, delay));
        if (!isApart) evening.verify();
        aims[activity].learn(inside);
        add(`aimed ${activity}`);
        if (inside) add(`inside ${activity}`);
      }
      evening.verifyCheck(await evening.host.check());
    } catch (cause) {
      stop();
      throw new Error(`Kill ${done} of seed "${seed}" failed. Its folder is ${evening.host.folder}.`, {
        cause,
      });
    } finally {
      process.off('exit', stop);
    }
    if (evening.host.child) await evening.host.remove();
  }
  return tally;
}

export async function main() {
  process.once('SIGTERM', () => process.exit(1));
  console.log(JSON.stringify(await runLane(JSON.parse(process.argv[2]))));
}
