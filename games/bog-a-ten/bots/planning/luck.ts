import { type Card, isAceOfSpades, type Rank, suitOf } from '../../../../engine/cards';
import { cached } from '../../../../engine/lists';
import type { Random } from '../../../../engine/random';
import { type Terrain, terrainSchema } from '../../rules/chart/chart';
import type { StaticData } from '../../rules/play';
import { buildShoe } from '../../rules/shoe';
import { isHigh, tokensFor, valueOf, weaponOf } from '../../rules/values';
import { balls, packSizes } from '../../rules/wildlife/creatures';
import { firepowerToStop, type Species, speciesOf } from '../../rules/wildlife/fauna';

/** As much of a crew as a sampled race needs. */
export interface SampledCrew {
  men: number;
  integrity: number;
  red: number;
  black: number;
}

type Foe = Species & { stoppedAt: number; isShark: boolean };

/** A card with all that it could mean worked out. */
interface SampledCard {
  value: number;
  high: boolean;
  wakes: boolean;
  pack: number;
  tokens: number;
  red: boolean;
  brings: Partial<Record<Terrain, Foe>>;
}

const shoesSampled = 80;
const firepowerOfMan = 12.5;

/**
 * Sampled shoes and straws, and what they do to a crew. It is a quick approximation of B10 to B24, with no jokers and a
 * plain aim. Every strategy meets the same samples, so that luck does not choose between them.
 */
export class Luck {
  private readonly cards: SampledCard[];
  private readonly lots: number[];
  private readonly tentacle: Foe;
  private card = 0;
  private lot = 0;
  /** Where the next turn of each kind finds its cards, so that strategies which differ by a turn still share their luck. */
  private readonly next = { water: 0, land: 0, search: 0 };

  constructor(
    private readonly staticData: StaticData,
    readonly crews: number,
    random: Random,
  ) {
    const foeOf = (id: string): Foe => {
      const species = speciesOf(staticData, id);
      return { ...species, stoppedAt: firepowerToStop(species, staticData.options), isShark: id === 'shark' };
    };
    const meanings = new Map<Card, SampledCard>();
    function know(card: Card): SampledCard {
      const rank: Rank = card.rank === 'joker' ? 'A' : card.rank;
      const brings: SampledCard['brings'] = {};
      for (const terrain of terrainSchema.options) {
        const haunt = staticData.fauna.table[terrain][`${rank}${suitOf(card)}`];
        brings[terrain] = haunt && foeOf(haunt.creature);
      }
      return {
        value: valueOf(card),
        high: isHigh(card),
        wakes: isAceOfSpades(card),
        pack: packSizes[rank],
        tokens: tokensFor(card),
        red: 'HD'.includes(card.suits),
        brings,
      };
    }
    this.tentacle = foeOf('tentacle');
    this.cards = Array.from({ length: shoesSampled }, () => buildShoe(random)).flatMap((shoe) =>
      shoe.map((card) => cached(meanings, card, () => know(card))),
    );
    this.lots = Array.from({ length: this.cards.length }, () => random.below(24_000));
  }

  /** Each number is a different run of luck. */
  rewind(sample: number): void {
    this.next.water = sample * 131;
    this.next.land = sample * 173 + 1000;
    this.next.search = sample * 59 + 2000;
    this.lot = (sample * 37) % this.lots.length;
  }

  /** One turn's encounters. False if there were none. */
  meet(crew: SampledCrew, terrain: Terrain): boolean {
    const inWater = terrain === 'deep' || terrain === 'shallows';
    const aboard = inWater && crew.integrity > 0;
    this.card = (inWater ? (this.next.water += 11) : (this.next.land += 11)) % this.cards.length;
    const foes: Foe[] = [];
    let card = this.turn();
    for (
      let foe;
      (foe = card.brings[terrain]) &&
      !(foe.isShark && aboard && !this.staticData.options.sharksAttackLaunches);
      card = this.turn()
    )
      foes.push(foe);
    // About one in thirty chains wakes it, and another crew is as likely to be caught in deep water.
    const woken = card.wakes || (this.crews > 1 && this.turn().wakes);
    if (woken) {
      if (terrain !== 'deep' || !aboard || (this.crews > 1 && this.turn().value < 5)) return false;
      this.fight(crew, Array<Foe>(balls[this.turn().value % balls.length] ?? 0).fill(this.tentacle), inWater);
      return true;
    }
    if (foes.length === 0) return false;
    const all: Foe[] = [];
    for (const foe of foes) {
      const count = foe.comes === 'single' ? 1 : card.pack * (foe.comes === 'pack' ? 1 : 2);
      for (let i = 0; i < count; i++) all.push(foe);
      if (foe.comes !== 'single') card = this.turn();
    }
    this.fight(crew, foes.length > 1 ? all.sort((a, b) => a.stoppedAt - b.stoppedAt) : all, inWater);
    return true;
  }

  search(crew: SampledCrew): void {
    this.card = (this.next.search += 1) % this.cards.length;
    const { red, tokens } = this.turn();
    crew[red ? 'red' : 'black'] += tokens;
  }

  drawStraw(crew: SampledCrew): void {
    this.lot = (this.lot + 1) % this.lots.length;
    const straw = (this.lots[this.lot] ?? 0) % 3;
    const colour = straw === 0 ? 'red' : 'black';
    if (straw === 2) return;
    if (crew[colour] > 0) crew[colour] -= 1;
    else crew.men -= 1;
  }

  private turn(): SampledCard {
    const card = this.cards[++this.card];
    if (card) return card;
    this.card = -1;
    return this.turn();
  }

  /** The weakest creatures are fired at first, each by as many men as it should take. */
  private fight(crew: SampledCrew, foes: Foe[], inWater: boolean): void {
    const knives = inWater && crew.integrity === 0;
    const shooters = crew.men;
    let shooter = 0;
    for (const [i, foe] of foes.entries()) {
      const wanted = i === foes.length - 1 ? shooters : Math.ceil((foe.stoppedAt || 1) / firepowerOfMan);
      let firepower = 0;
      for (let n = 0; n < wanted && shooter < shooters && !foe.simultaneous; n++)
        firepower += weaponOf(shooter++, knives) + this.turn().value;
      if (firepower > 0 && firepower >= foe.stoppedAt) continue;
      const { high, value } = this.turn();
      if (high) crew.men -= Number(!foe.killsOnAce || value === 14);
      else if (inWater && !foe.simultaneous) crew.integrity = Math.max(0, crew.integrity - value);
      if (crew.men <= 0) return;
    }
    if (inWater && crew.integrity === 0 && !this.staticData.options.swimming) crew.men = 0;
  }
}
