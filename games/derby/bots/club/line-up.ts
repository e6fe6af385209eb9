import type { Seat } from '../../../../engine/game';
import { type Bout, type Her, other, sheetOf } from '../../rules/bout';
import { jamsLeftInHalf } from '../../rules/jam/jam';
import { boxedByPost, canSwap, fitMembers, lineUpOf, type Swap } from '../../rules/jam/line-up';
import { opensHalf } from '../../rules/activation/thrust';
import { presetOf } from '../../rules/presets';
import { attributeOf, canCallOn, poiseOf, tirednessOf } from '../../rules/skaters';
import type { LineUp } from '../../rules/state';
import type { Ability, Attribute } from '../../rules/teams/team';
import { jammerPost, pivotPost } from '../../rules/track';
import { best, type Option, ranked } from './option';
import { weights } from './weights';

type AbilityWorths = Partial<Record<Ability, number>>;

const blockersAbilities: AbilityWorths = {
  'Long Reach': 4,
  Slingshot: 1,
  'Innocent Look': 1.5,
  'Cool Head': 1,
};

const worthOfAbilities = (bout: Bout, skater: Her, worths: AbilityWorths) =>
  sheetOf(bout, skater).abilities.reduce((sum, name) => sum + (worths[name] ?? 0), 0);

const rested = (bout: Bout, skater: Her, attribute: Attribute) =>
  attributeOf(bout, { ...skater, tired: 0 }, attribute);

function asJammer(bout: Bout, skater: Her): number {
  const own = (attribute: Attribute) => rested(bout, skater, attribute);
  const tired = canCallOn(bout, skater.seat, 'Trainer') ? 0 : tirednessOf(bout, skater);
  const worths = {
    'Quick Start': opensHalf(bout.state) ? weights.quickStart : 0,
    Slippery: 2,
    'Rail Rider': 1,
    'Bounce Back': 2,
    'Cool Head': 1,
  };
  return (
    4 * own('speed') -
    7 * tired +
    1.5 * own('strategy') +
    own('soul') +
    own('strength') +
    worthOfAbilities(bout, skater, worths)
  );
}

/** D24: Strength counts by how far it is above the poise of the jammer whom she will face, and the first points most. */
function asBlocker(bout: Bout, skater: Her, post: number, facing: Her): number {
  const own = (attribute: Attribute) => rested(bout, skater, attribute);
  const edge = own('strength') - poiseOf(bout, { ...facing, tired: 0 });
  const worths = worthOfAbilities(bout, skater, {
    ...blockersAbilities,
    Tactician: post === pivotPost ? 4 : 0,
  });
  const legs = 0.5 * own('speed') - weights.tiredBlocker * tirednessOf(bout, skater);
  const calls = post === pivotPost && presetOf(bout).blockers === 'together' ? 2 * own('strategy') : 0;
  return calls + edge + 1.5 * Math.min(edge, 3) + own('strategy') + 0.3 * own('soul') + legs + worths;
}

const jammersOf = (bout: Bout, seat: Seat): Option<number>[] =>
  ranked(
    fitMembers(bout.state, seat).map((member) => ({
      answer: member,
      worth: asJammer(bout, { seat, member }),
    })),
  );

/** D8, D10: a line-up round each of the best jammers. The next jam's jammer is kept fresh. */
export function lineUps(bout: Bout, seat: Seat): Option<LineUp>[] {
  const fit = fitMembers(bout.state, seat);
  const boxed = boxedByPost(bout.state, seat);
  const facing = { seat: other(seat), member: best(jammersOf(bout, other(seat))).answer };
  const jammers = jammersOf(bout, seat).filter(({ answer }) => !boxed.includes(answer));

  function around(jammer: number | null): LineUp {
    const skaters = boxed.with(jammerPost, boxed[jammerPost] ?? jammer);
    const next = jamsLeftInHalf(bout) > 0 && jammers.find(({ answer }) => !skaters.includes(answer))?.answer;
    for (const post of [pivotPost, 1, 2, 3]) {
      const free = fit
        .filter((member) => !skaters.includes(member))
        .map((member) => ({
          answer: member,
          worth: asBlocker(bout, { seat, member }, post, facing) - (member === next ? 4 : 0),
        }));
      skaters[post] ??= free.length > 0 ? best(free).answer : null;
    }
    const tired = skaters.findLast((member) => member !== null && tirednessOf(bout, { seat, member }) > 0);
    return { skaters, trained: canCallOn(bout, seat, 'Trainer') ? (tired ?? null) : null };
  }

  if (boxed[jammerPost] !== null || jammers.length === 0) return [{ answer: around(null), worth: 0 }];
  return jammers.slice(0, 3).map(({ answer, worth }) => ({ answer: around(answer), worth }));
}

/** D4: now that the other line-up is known, someone on the bench may suit a post better. */
export function swaps(bout: Bout, seat: Seat): Option<Swap>[] {
  const { skaters } = lineUpOf(bout.state, seat);
  const facing = { seat: other(seat), member: lineUpOf(bout.state, other(seat)).skaters[jammerPost] ?? 0 };
  const worthAt = (post: number, member: number) =>
    post === jammerPost ? asJammer(bout, { seat, member }) : asBlocker(bout, { seat, member }, post, facing);
  const options: Option<Swap>[] = [{ answer: { swap: null }, worth: jamsLeftInHalf(bout) > 0 ? 2 : 0 }];
  for (const [post, off] of skaters.entries()) {
    for (const member of fitMembers(bout.state, seat)) {
      if (off === null || !canSwap(bout, seat, post, member)) continue;
      const worth = worthAt(post, member) - worthAt(post, off);
      options.push({ answer: { swap: { post, member } }, worth });
    }
  }
  return options;
}
