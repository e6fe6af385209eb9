import meeple from 'game-icon:meeple';
import king from 'game-icon:meeple-king';
import { fullCrew, retainersOf } from '../../rules/crew';
import { effectOf, traits } from '../../rules/night/gear';
import { manAt } from '../../rules/night/men';
import type { Outfit } from '../../rules/night/outfit';
import type { Crew } from '../../rules/state';
import { weaponOf } from '../../rules/values';

/** The four men of a crew sheet, the hero first. `marks` are a man's traits and scars, with what they do. */
export function menOn(crew: Crew | null, outfit: Outfit | undefined) {
  const left = crew ? retainersOf(crew) : fullCrew;
  const lastAlive = (crew && manAt(crew, left)?.place) ?? left;
  return Array.from({ length: fullCrew }, (_, place) => {
    const [isHero, man] = [place === 0, outfit?.men[place]];
    const isVeteran = !isHero && place <= (crew?.veterans ?? 0);
    const hasFallen = crew?.outfit?.fallen.includes(place) ?? place > left;
    return {
      name: man?.name ?? (isHero ? 'Hero' : isVeteran ? 'Veteran' : 'Retainer'),
      icon: isHero ? king : meeple,
      adds: weaponOf(place, false) + Number(isVeteran),
      marks: man?.traits.map((id) => `${traits[id].name}: ${effectOf(traits[id])}`) ?? [],
      wounded: isHero ? crew?.hero === 'wounded' : crew?.wounded && place === lastAlive,
      dead: isHero ? crew?.hero === 'dead' : hasFallen,
    };
  });
}
