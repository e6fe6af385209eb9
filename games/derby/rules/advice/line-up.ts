import type { Seat } from '../../../../engine/game';
import { type Bout, formOf } from '../bout';
import { fitMembers } from '../jam/line-up';
import { attributeOf, canCallOn, has, tirednessOf } from '../skaters';
import type { LineUp } from '../state';
import { jammerPost, pivotPost, posts } from '../track';

/** The fastest skater jams, and the strongest block. Anyone who is rested comes before anyone who is tired. */
export function proposeLineUp(bout: Bout, seat: Seat): LineUp {
  const fit = fitMembers(bout.state, seat);
  const tired = (member: number) => tirednessOf(bout, { seat, member });
  const skaters = posts.map(
    (_, post) => fit.find((member) => formOf(bout.state, { seat, member }).box?.post === post) ?? null,
  );

  function worth(member: number, post: number): number {
    const skater = { seat, member, tired: 0 };
    const [speed, strategy, strength] = [
      attributeOf(bout, skater, 'speed'),
      attributeOf(bout, skater, 'strategy'),
      attributeOf(bout, skater, 'strength'),
    ];
    if (post === jammerPost) return 3 * speed + strategy - 7 * tired(member);
    const leads = post === pivotPost ? strategy + (has(bout, skater, 'Tactician') ? 6 : 0) : 0;
    return 2 * strength + leads - Math.max(0, speed - 8) * 3 - 12 * tired(member);
  }

  for (const post of [jammerPost, pivotPost, 1, 2, 3]) {
    const free = fit.filter((member) => !skaters.includes(member));
    skaters[post] ??= free.sort((a, b) => worth(b, post) - worth(a, post))[0] ?? null;
  }
  const trained = skaters.findLast((member) => member !== null && tired(member) > 0) ?? null;
  return { skaters, trained: canCallOn(bout, seat, 'Trainer') ? trained : null };
}
