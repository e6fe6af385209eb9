import type { History } from '../../../../db/versions';
import { memberKey, type PlanMember } from '../../../../engine/merging';
import type { Series } from '../../../../engine/series';
import type { Side } from '../../../../protocol/transfer';
import { joinedKey } from '../../versions/campaign';
import { termOf } from '../../versions/term';

/** Someone in one copy of a campaign. One who has been taken out is known only from its history. */
interface Known {
  id: number;
  joined: string[];
  member: PlanMember | undefined;
}

interface Roster {
  members: PlanMember[];
  history: History;
}

const memberIn = /^member\/(\d{1,9})\/(.*)$/s;

function knownIn({ members, history }: Roster): Known[] {
  const byId = new Map(members.map((member) => [member.id, member]));
  const past = Object.keys(history).flatMap((key) => key.match(memberIn)?.[1] ?? []);
  return [...new Set([...byId.keys(), ...past.map(Number)])].map((id) => ({
    id,
    joined: history[joinedKey(id)] ?? [],
    member: byId.get(id),
  }));
}

const namesOf = ({ member }: Known): string[] =>
  member ? [member.name, ...(member.formerNames ?? [])].map((name) => name.toLowerCase()) : [];

const overlap = (one: string[], other: string[]) => one.some((each) => other.includes(each));

const isFounder = (here: Known, file: Known) =>
  here.id === file.id && here.joined.length + file.joined.length === 0;

/** Ways to tell that two members are one person, surest first. Each pairs only those that the earlier ways left. */
const likenesses: ((here: Known, file: Known) => boolean)[] = [
  (here, file) => Boolean(here.member && file.member) && overlap(here.joined, file.joined),
  // A founder has one id everywhere. But before newcomers had versions, two machines could give one id to two of them.
  (here, file) =>
    Boolean(here.member && file.member) &&
    isFounder(here, file) &&
    (!here.member?.formerNames || overlap(namesOf(here), namesOf(file))),
  // The same person was entered on both machines, or was taken out of one and entered again.
  (here, file) => overlap(namesOf(here).slice(0, 1), namesOf(file).slice(0, 1)),
  // One machine or both have taken them out.
  (here, file) =>
    !(here.member && file.member) && (overlap(here.joined, file.joined) || isFounder(here, file)),
  (here, file) => overlap(namesOf(here), namesOf(file)),
];

/** Gives, for the id of a member in a file, the id that the same member has here or is to have. */
function matchMembers(here: Roster, file: Roster): (id: number) => number {
  const unpaired = new Set(knownIn(here));
  const taken = new Set([...unpaired].map(({ id }) => id));
  const inFile = knownIn(file);
  const ids = new Map<number, number>();
  for (const isLike of likenesses) {
    for (const theirs of inFile) {
      const ours = ids.has(theirs.id) ? undefined : [...unpaired].find((each) => isLike(each, theirs));
      if (!ours) continue;
      unpaired.delete(ours);
      ids.set(theirs.id, ours.id);
    }
  }
  let next = [...taken, ...inFile.map(({ id }) => id)].reduce((most, id) => Math.max(most, id + 1), 0);
  for (const { id } of inFile) if (!ids.has(id)) ids.set(id, taken.has(id) ? next++ : id);
  return (id) => ids.get(id) ?? id;
}

function renumberedKey(key: string, newId: (id: number) => number): string {
  const [, id, part] = key.match(memberIn) ?? [];
  return part === undefined ? key : memberKey(newId(Number(id)), part);
}

/** The file's plan and history, with this machine's ids for their members. */
export function alignMembers(
  { merging }: Series,
  plans: Record<Side, unknown>,
  histories: Record<Side, History>,
) {
  const rollOf = (side: Side) => ({ members: merging.members(plans[side]), history: histories[side] });
  const newId = matchMembers(rollOf('here'), rollOf('file'));
  // A version that is only a digest must be taken before the ids in its value change.
  const implied = merging
    .terms(plans.file)
    .map(({ key, value }) => [key, termOf(value, histories.file[key]).versions] as const);
  const translated = (terms: (readonly [string, string[]])[]): History =>
    Object.fromEntries(terms.map(([key, versions]) => [renumberedKey(key, newId), versions]));
  const stored = translated(Object.entries(histories.file));
  return {
    newId,
    plan: merging.renumbered(plans.file, newId),
    stored,
    history: { ...stored, ...translated(implied) },
  };
}
