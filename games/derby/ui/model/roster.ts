import { type Bout, coachOf, formOf, of, other, sheetOf } from '../../rules/bout';
import { attributeOf, isFit, tirednessOf } from '../../rules/skaters';
import type { Form, LineUp } from '../../rules/state';
import type { Attribute } from '../../rules/teams/team';
import { shortName } from '../../rules/words/names';
import { notesInBout } from '../career/notes';

function noteOn(form: Form, trained: boolean, tired: number): string {
  if (form.absent) return 'injured';
  if (!isFit(form)) return 'out';
  if (form.box) return 'in the box';
  return trained ? 'trainer' : tired ? 'tired' : '';
}

/** A whole team, as each of them would skate in this line-up. `place` is her post, or -1 on the bench. */
export const rosterOf = (bout: Bout, seat: number, lineUp: LineUp | null) =>
  of(bout.teams, seat).skaters.map((sheet, member) => {
    const form = formOf(bout.state, { seat, member });
    const trained = lineUp?.trained === member;
    const tired = trained ? 0 : tirednessOf(bout, { seat, member });
    return {
      sheet,
      member,
      note: noteOn(form, trained, tired),
      carrying: notesInBout(bout, seat, member).join(' · '),
      now: (attribute: Attribute) => attributeOf(bout, { seat, member, tired }, attribute),
      fit: isFit(form),
      place: lineUp?.skaters.indexOf(member) ?? -1,
    };
  });

/** The other team's line-up, once it is known. */
export const rivalsOf = (bout: Bout, seat: number) =>
  (coachOf(bout.state, other(seat)).lineUp?.skaters ?? [])
    .filter((member) => member !== null)
    .map((member) => ({ seat: other(seat), member }))
    .map((rival) => ({ name: shortName(bout, rival), sheet: sheetOf(bout, rival) }));

/** A post can be empty when too few of a team are fit. */
export const nameAtPost = (bout: Bout, seat: number, member?: number | null): string =>
  typeof member === 'number' ? shortName(bout, { seat, member }) : '–';
