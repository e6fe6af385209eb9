import type { Bot } from '../../../engine/loop';
import type { BogATen } from '../rules';
import { heldJoker, skipTheCards } from '../rules/chances';
import { lengthOf } from '../rules/chart/geometry';
import { rangeOf } from '../rules/crew';
import { clashOf, crewAt } from '../rules/play';
import type { Crew } from '../rules/state';
import { firesJoker, passOf, wantsRepair, wantsSalvage } from './jokers';
import { deedOf, isGoodDeal } from './rivalry';

/** The most turns that it will swim for anything but the exit. */
const patience = 4;

function facesLongSwim(crew: Crew): boolean {
  if (crew.idol || crew.integrity > 0 || !crew.course) return false;
  return lengthOf([crew.at, ...crew.course.ahead]) > patience * rangeOf(crew);
}

/**
 * A beginner: it takes what the app proposes, starts again sooner than swim far without an idol, plays a
 * joker at the first good chance, and picks on whoever is ahead.
 */
export const novice: Bot<BogATen> = {
  decide({ staticData, view, question }) {
    if (question.seat === null) return question.type === 'choice' ? question.proposal : null;
    const { seat } = question;
    const crew = crewAt(view, seat);
    if (question.type === 'chance') {
      if (question.offer?.id === skipTheCards.id) return { lot: skipTheCards.id };
      return question.for === 'search' || firesJoker(staticData, view) ? { lot: heldJoker.id } : null;
    }
    switch (question.for) {
      case 'move':
        if (wantsRepair(staticData, crew)) return { move: 'repair' };
        return facesLongSwim(crew) ? { move: 'give-up' } : question.proposal;
      case 'pass':
        return passOf(staticData, view, seat);
      case 'action':
        if (crew.place.on === 'beach') return wantsSalvage(crew) ? 'salvage' : 'wait';
        return question.proposal;
      case 'deed':
        return deedOf(staticData, view, seat);
      case 'agree':
        return isGoodDeal(crew, clashOf(view, 'trade'));
      default:
        return question.proposal;
    }
  },
};
