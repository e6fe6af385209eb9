/* What a member of a campaign may choose between two games. It is plain data, so the Console and a phone can both draw it. */

export interface InterludeOption {
  /** Unique within its interlude, and the same for as long as the option means the same. A phone chooses by it. */
  id: string;
  label: string;
  /** What it does, in a sentence. */
  about: string;
  /** "3 guineas". */
  price?: string;
  chosen: boolean;
  /** Why it cannot be chosen now. */
  barred?: string;
  /** The change to the plan that chooses it or, if it is chosen, takes it back. */
  amendment: unknown;
}

export interface InterludeGroup {
  heading: string;
  about?: string;
  options: InterludeOption[];
}

export interface Interlude {
  member: number;
  name: string;
  colour: string;
  /** "In port, before night 3". */
  title: string;
  /** What it has to spend, or has left to decide: "5 guineas left". */
  status: string;
  groups: InterludeGroup[];
  /** Says that it has finished choosing, or takes that back. The next game never has to wait for it. */
  ready: InterludeOption;
}

export const optionsOf = ({ groups, ready }: Interlude): InterludeOption[] => [
  ...groups.flatMap(({ options }) => options),
  ready,
];

/** A heading for several members' interludes. */
export function jointTitle(interludes: Pick<Interlude, 'title'>[]): string {
  const [only, ...others] = new Set(interludes.map(({ title }) => title));
  return only !== undefined && others.length === 0 ? only : 'Before the next games';
}
