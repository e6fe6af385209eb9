import { type Card, isAceOfSpades } from '../../../../engine/cards';
import type { Refusal } from '../../../../engine/refusal';
import { isAboard, killMan, nextToFall, retainersOf, sink, strand, wipeOut } from '../crew';
import type { Named } from '../night/outfit';
import { crewAt, type Play } from '../play';
import { refuse } from '../refusals';
import type { Crew } from '../state';
import { isHigh } from '../values';
import type { Shooting, Whom } from './clash';

/** B43. */
export const shotDamage = 5;

/** B44: the men that a shooter can tell apart. */
export function menToPick(crew: Crew): Whom[] {
  const men: Whom[] = crew.hero === 'dead' ? [] : ['hero'];
  if (retainersOf(crew) > Number(crew.wounded)) men.push('retainer');
  return crew.wounded ? [...men, 'wounded'] : men;
}

/** B43: a man takes two hits. */
function hitMan(crew: Crew, whom: Whom): { result: 'wounded' | 'killed'; fallen?: Named } {
  if (whom === 'retainer') crew.wounded = true;
  else if (whom === 'hero' && crew.hero === 'fit') crew.hero = 'wounded';
  else return { result: 'killed', ...killMan(crew, whom) };
  return { result: 'wounded' };
}

/** B43, B44. */
export function turnShotCard(play: Play, shooting: Shooting, card: Card): void {
  const { seat, target } = shooting;
  const crew = crewAt(play.state, target);
  const aboard = isAboard(crew);
  shooting.cards.push(card);
  const tell = (
    result: 'missed' | 'holed' | 'wounded' | 'killed' | 'dead-shot',
    whom: Whom | null = null,
    fallen?: Named,
  ) => {
    const rule = result === 'dead-shot' ? 'B44' : 'B43';
    play.events.push({
      type: 'sniped',
      rule,
      seat,
      target,
      card,
      result,
      whom,
      integrity: crew.integrity,
      ...(fallen && { fallen }),
    });
  };

  if (isAceOfSpades(card)) {
    tell('dead-shot');
    shooting.picking = true;
    const [only, another] = menToPick(crew);
    if (only && !another) pickOff(play, shooting, only);
  } else if (!isHigh(card) || (shooting.at === 'launch' && crew.integrity === 0)) tell('missed');
  else if (shooting.at === 'crew') {
    const whom = nextToFall(crew);
    const { result, fallen } = hitMan(crew, whom);
    tell(result, whom, fallen);
    if (crew.men === 0) wipeOut(play, target);
  } else {
    crew.integrity = Math.max(0, crew.integrity - shotDamage);
    tell('holed');
    if (aboard && crew.integrity === 0) sink(play, target);
    else strand(play, crew);
  }
}

/** B44. */
export function pickOff(play: Play, shooting: Shooting, whom: Whom): Refusal | null {
  const { seat, target } = shooting;
  const crew = crewAt(play.state, target);
  if (!menToPick(crew).includes(whom)) return refuse('noSuchMan', crew.name);
  const fallen = killMan(crew, whom);
  shooting.picking = false;
  play.events.push({ type: 'picked-off', rule: 'B44', seat, target, whom, ...fallen });
  if (crew.men === 0) wipeOut(play, target);
  return null;
}
