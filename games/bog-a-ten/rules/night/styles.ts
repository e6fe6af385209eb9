import { idSchema } from './ids';

/** B60: how a bot departs from the play of its level. Whatever is left out, it plays as its level does. */
export interface Style {
  name: string;
  about: string;
  /** At full steam and at a run whenever it may live through that, or only for the last dash. */
  hurries?: 'always' | 'never';
  /** It makes for the temple as soon as its odds there are so good. */
  enoughOdds?: number;
  /** It leaves no island while it may still search there. */
  searchesAll?: true;
  /** It digs on from any card up to this. */
  digsUpTo?: number;
  /** It fights with so good a chance of stopping everything, and else does not. */
  fightsAt?: number;
  /** In turns: what it would give to end a move in the shallows, and not in deep water. */
  deepCost?: number;
  /** How far out of its way it goes for a wreck. */
  detour?: number;
  /** It sends whatever it meets after the leader, while it has a joker. */
  passesAll?: true;
}

const table = {
  reckless: {
    name: 'Reckless',
    about: 'Always at full steam, into the temple half ready, and never backs down.',
    ...{ hurries: 'always', enoughOdds: 0.55, fightsAt: 0.3 },
  },
  cautious: {
    name: 'Cautious',
    about: 'Hugs the shallows, never hurries or digs, and keeps out of fights.',
    ...{ hurries: 'never', digsUpTo: 0, fightsAt: 1, deepCost: 2 },
  },
  greedy: {
    name: 'Greedy',
    about: 'Strips every island, digs too deep, and goes far out of its way for a wreck.',
    ...{ searchesAll: true, digsUpTo: 9, detour: 60 },
  },
  spiteful: {
    name: 'Spiteful',
    about: 'Sends whatever it meets after the leader, and races others to a wreck.',
    ...{ passesAll: true, detour: 45 },
  },
} as const satisfies Record<string, Style>;

export type StyleId = keyof typeof table;
export const styles: Record<StyleId, Style> = table;
export const styleSchema = idSchema(styles);
