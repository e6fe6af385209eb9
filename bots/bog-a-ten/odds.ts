import { killChance } from '../../rules/bog-a-ten/kill-chance';
import { lastStone } from '../../rules/bog-a-ten/temple';
import { weaponOf } from '../../rules/bog-a-ten/values';

/** B18: the exact chance that a hero and his retainers kill one creature, from a new shoe. */
export function oddsOfKill(men: number, hits: number): number {
  const weapons = Array.from({ length: men }, (_, shooter) => weaponOf(shooter, false));
  return killChance(
    weapons.reduce((a, b) => a + b, 0),
    men,
    hits,
  );
}

/** B24: the exact chance that someone survives the stones. */
export function oddsOfTemple(men: number, red: number, black: number, stones = lastStone): number {
  if (men === 0) return 0;
  if (stones < men) return 1;
  const clear = oddsOfTemple(men, red, black, stones - 1);
  const redTrap = oddsOfTemple(red > 0 ? men : men - 1, Math.max(0, red - 1), black, stones - 1);
  const blackTrap = oddsOfTemple(black > 0 ? men : men - 1, red, Math.max(0, black - 1), stones - 1);
  return (clear + redTrap + blackTrap) / 3;
}
