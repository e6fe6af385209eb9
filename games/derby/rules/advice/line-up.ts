import type { Seat } from '../../../../engine/game';
import type { Bout } from '../bout';
import { boxedByPost, fitMembers } from '../jam/line-up';
import { presetOf } from '../presets';
import { attributeOf, canCallOn, has, tirednessOf } from '../skaters';
import type { LineUp } from '../state';
import type { Attribute } from '../teams/team';
import { jammerPost, pivotPost } from '../track';

/** The fastest skater jams, and the strongest block. Tiredness counts against each. */
export function proposeLineUp(bout: Bout, seat: Seat): LineUp {
  const fit = fitMembers(bout.state, seat);
  const tired = (member: number) => tirednessOf(bout, { seat, member });
  const skaters = boxedByPost(bout.state, seat);

  function worth(member: number, post: number): number {
    const skater = { seat, member, tired: 0 };
    const own = (attribute: Attribute) => attributeOf(bout, skater, attribute);
    const [speed, strategy, strength] = [own('speed'), own('strategy'), own('strength')];
    if (post === jammerPost) return 4 * speed + 1.5 * strategy + own('soul') + strength - 7 * tired(member);
    const leads =
      post === pivotPost
        ? (presetOf(bout).blockers === 'together' ? 2 * strategy : 0) +
          (has(bout, skater, 'Tactician') ? 4 : 0)
        : 0;
    return 2 * strength + strategy + leads - Math.max(0, speed - 9) * 4 - 4 * tired(member);
  }

  for (const post of [jammerPost, pivotPost, 1, 2, 3]) {
    const free = fit.filter((member) => !skaters.includes(member));
    skaters[post] ??= free.sort((a, b) => worth(b, post) - worth(a, post))[0] ?? null;
  }
  const trained = skaters.findLast((member) => member !== null && tired(member) > 0) ?? null;
  return { skaters, trained: canCallOn(bout, seat, 'Trainer') ? trained : null };
}
