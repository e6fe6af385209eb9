import type { Past } from '../../../../engine/game';
import type { Event } from '../events';
import type { StaticData } from '../play';
import type { State } from '../state';
import { type Lead, leadOf } from './lead';
import { type Stroke, strokesOf } from './luck';

/** The story of a game that is over. It is worked out from the journal, so no state has to carry it. */
export interface Epilogue {
  race: Lead;
  worstLuck: Stroke | null;
  narrowestEscape: Stroke | null;
}

/** Anything likelier than this is not worth telling. */
const ordinary = { bad: 1 / 3, good: 3 / 4 };

function unlikeliest(strokes: Stroke[], luck: Stroke['luck']): Stroke | null {
  const worthTelling = strokes.filter((each) => each.luck === luck && each.chance < ordinary[luck]);
  // Of two that are as unlikely, the later is the fresher in mind.
  return worthTelling.reduce<Stroke | null>((a, b) => (a && a.chance < b.chance ? a : b), null);
}

export function epilogueOf(staticData: StaticData, past: Past<State, Event>): Epilogue {
  const strokes = strokesOf(staticData, past);
  return {
    race: leadOf(staticData, past.views),
    worstLuck: unlikeliest(strokes, 'bad'),
    narrowestEscape: unlikeliest(strokes, 'good'),
  };
}
