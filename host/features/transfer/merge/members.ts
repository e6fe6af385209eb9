import type { History } from '../../../../db/versions';
import { memberKey, type PlanMember } from '../../../../engine/merging';
import { joinedKey } from '../../versions/campaign';

/** Someone in one copy of a campaign. One who has been taken out is known only from its history. */
interface Known {
  id: number;
  joined: string[];
  member: PlanMember | undefined;
}

export interface Roll {
  members: PlanMember[];
  history: History;
}

const memberIn = /^member\/(\d{1,9})\/(.*)$/s;

function knownIn({ members, history }: Roll): Known[] {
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

/** Surest first. Each pairs only those that an earlier one has left. */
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
export function matchMembers(here: Roll, file: Roll): (id: number) => number {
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

export function renumberedKey(key: string, newId: (id: number) => number): string {
  const [, id, part] = key.match(memberIn) ?? [];
  return part === undefined ? key : memberKey(newId(Number(id)), part);
}
