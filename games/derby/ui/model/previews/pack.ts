import { type Card, cardName } from '../../../../../engine/cards';
import type { Seat } from '../../../../../engine/game';
import { count } from '../../../../../engine/words';
import { thrustChoices } from '../../../rules/activation/thrust';
import { jammerOf } from '../../../rules/advice/race';
import { type Bout, jamOf, of, other } from '../../../rules/bout';
import { rankName, valueOf } from '../../../rules/cards/cards';
import { chanceUnbeaten } from '../../../rules/odds/pace';
import { formationFor, formations } from '../../../rules/pack/formations';
import { cellsFor, frontRow, paceLimit, paceOf } from '../../../rules/pack/pace';
import { attributeOf } from '../../../rules/skaters';
import { jammerPost, segmentOf, startingCells, startsOutside } from '../../../rules/track';
import { shortName } from '../../../rules/words/names';
import { zonesAround } from '../../board/outlook';
import { blankPlan, type Sign } from '../../board/planned-move';
import type { Preview } from './preview';

/** How far a team's jammer has to go to pass a row, and how far her best card would take her without red marks. */
function raceFor(bout: Bout, seat: Seat, row: number): string[] {
  const jammer = jammerOf(jamOf(bout.state), seat);
  if (!jammer) return [];
  const needs = segmentOf(row - jammer.distance) + 1;
  const reach = Math.max(...thrustChoices(bout, jammer)) * attributeOf(bout, jammer, 'speed');
  return [`${shortName(bout, jammer)} then needs ${needs} to pass, and has the Speed for ${reach}.`];
}

/** D37: what a pack card would do if it won the pace. */
export function previewPackCard(bout: Bout, seat: Seat, card: Card): Preview {
  const jam = jamOf(bout.state);
  const [rank, limit, id] = [valueOf(card), paceLimit(bout, seat), formationFor(card)];
  const { name, about, blocks } = formations[id];
  const pace = paceOf(bout, seat, rank);
  const cells = [...cellsFor(jam, seat, id, frontRow(jam, pace, true))];
  const standing = limit === 0 ? '' : ` is ${rank <= limit ? 'within' : 'over'} Strategy ${rankName(limit)}`;
  return {
    words: `${name}. ${about}`,
    notes: [
      `${cardName(card)}${standing}. If it wins, the pack goes ${count(pace, 'step')}, and your jammer moves first.`,
      ...raceFor(bout, seat, frontRow(jam, pace, false)),
      ...raceFor(bout, other(seat), frontRow(jam, pace, true)),
    ],
    odds: {
      each: [{ what: 'They hold nothing that beats it', chance: chanceUnbeaten(bout, seat, card) }],
      basis: 'If every unseen card is as likely.',
    },
    plan: {
      ...blankPlan,
      colour: of(bout.teams, seat).colour,
      zones: blocks > 0 ? cells.flatMap(([, cell]) => zonesAround(cell)) : [],
      signs: cells.map(([{ place }, cell]) => ({ ...cell, is: 'skater', text: String(place + 1) })),
    },
  };
}

/** D40: the four places in which a pivot may start. */
export function previewStart({ state, teams }: Bout, seat: Seat): Preview {
  const signs = startingCells(startsOutside(state.number, seat))
    .slice(0, jammerPost)
    .map((cell, post): Sign => ({ ...cell, is: 'skater', text: String(post + 1) }));
  return { words: '', plan: { ...blankPlan, colour: of(teams, seat).colour, signs } };
}
