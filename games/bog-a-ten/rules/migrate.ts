import { z } from 'zod';
import { seatToAct } from './play';
import { seatToPunch } from './rivalry/brawl';
import { shoeSize } from './shoe';
import { freshPassing, freshRivalry, type State, stateSchema } from './state';

const anything = z.looseObject({});
const versionOne = z.looseObject({
  crews: z.array(anything),
  fight: anything.nullable(),
  lastFight: anything.nullable(),
  shoe: anything,
  dealt: z.object({ cards: z.int(), lots: z.int() }),
});

/** Version 1 had the Classic rules alone: no jokers, no wounds, and a hero who died last. */
function fromVersionOne(stored: unknown): unknown {
  const { crews, fight, lastFight, shoe, dealt, ...rest } = versionOne.parse(stored);
  return {
    ...rest,
    crews: crews.map((crew) => ({ ...crew, hero: 'fit', wounded: false, jokers: [], repairs: 0 })),
    fight: fight && { ...fight, hero: true },
    lastFight: lastFight && { ...lastFight, hero: true },
    shoe: { ...shoe, jokers: 0 },
    dealt: {
      shuffle: Math.floor(dealt.cards / shoeSize),
      place: dealt.cards % shoeSize,
      jokers: 0,
      lots: dealt.lots,
    },
    ...{
      errand: null,
      passing: freshPassing(),
      rivalry: freshRivalry(),
      clash: null,
      lastClash: null,
    },
  };
}

/** Up to version 2 one question was open at a time, so the jokers kept in place of its card were counted for the whole table. */
export function readState(stored: unknown, version: number): State {
  const state = stateSchema.parse(version === 1 ? fromVersionOne(stored) : stored);
  if (version !== 2) return state;
  const { again } = z.object({ again: z.int() }).parse(stored);
  const { clash } = state;
  const asked = state.crews[(clash?.do === 'fight' ? seatToPunch(clash) : clash?.seat) ?? seatToAct(state)];
  if (asked) asked.again = again;
  return state;
}
