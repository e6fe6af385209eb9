import type { Random } from '../../../../engine/random';
import type { Terrain } from '../../rules/chart/chart';
import { fullSteam } from '../../rules/gambles/hurry';
import type { StaticData } from '../../rules/play';
import type { Encounter } from '../../rules/state';
import { weaponOf } from '../../rules/values';
import { balls } from '../../rules/wildlife/creatures';
import type { Holdings } from './costs';
import { type Foe, foeOf, type SampledCard, sampleCards } from './sampled-cards';

/** As much of a crew as a sampled race needs. */
export interface SampledCrew extends Holdings {
  integrity: number;
  idol: boolean;
  jokers: number;
  /** B53. */
  foundRed: number;
  foundBlack: number;
  landing: number | null;
  /** B55, as they are when the sample begins. */
  perks: SampledPerks;
}

export type SampledPerks = Record<
  'speed' | 'swimming' | 'armour' | 'rifles' | 'quietAfloat' | 'quietAshore' | 'finds' | 'shortcut',
  number
>;

/** How a turn's encounters went. After a quiet one, a crew may search. */
export type Meeting = 'quiet' | 'fought' | 'fled';

const firepowerOfMan = 12.5;

/** How many men a crew is short of, at which it takes each way out of a fight. */
const shortOf = { anyChoice: -0.4, passing: 0.9, baiting: 0.9, fleeing: 1.5 };

/** A sampled crew digs while its card and its finds come to no more than this. */
const boldestDig = 7;

const isWater = (terrain: Terrain): boolean => terrain === 'deep' || terrain === 'shallows';

function find(crew: SampledCrew, red: number, black: number): void {
  crew.red = Math.max(0, crew.red + red);
  crew.black = Math.max(0, crew.black + black);
  crew.foundRed = Math.max(0, crew.foundRed + red);
  crew.foundBlack = Math.max(0, crew.foundBlack + black);
}

/**
 * Sampled shoes and straws, and what they do to a crew. It is a quick approximation of B10 to B24 and B48 to B52, with
 * a plain aim and no jokers in the shoe. Every strategy meets the same samples, so that luck does not choose between them.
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
    this.tentacle = foeOf(staticData, 'tentacle');
    this.cards = sampleCards(staticData, random);
    this.lots = Array.from({ length: this.cards.length }, () => random.below(24_000));
  }

  /** Each number is a different run of luck. */
  rewind(sample: number): void {
    this.next.water = sample * 131;
    this.next.land = sample * 173 + 1000;
    this.next.search = sample * 59 + 2000;
    this.lot = (sample * 37) % this.lots.length;
  }

  /** One turn's encounters, and the boiler's test after full steam. */
  meet(crew: SampledCrew, terrain: Terrain, steamed = false): Meeting {
    const inWater = isWater(terrain);
    const aboard = inWater && crew.integrity > 0;
    this.card = (inWater ? (this.next.water += 11) : (this.next.land += 11)) % this.cards.length;
    const foes: Foe[] = [];
    const quietUpTo = 10 + (inWater ? crew.perks.quietAfloat : crew.perks.quietAshore);
    let card = this.turn();
    if (steamed && card.value <= fullSteam.burstsOn) crew.integrity -= fullSteam.damage;
    for (
      let foe;
      (foe = card.brings[terrain]) &&
      !(card.high && card.value <= quietUpTo) &&
      !(foe.isShark && aboard && !this.staticData.options.sharksAttackLaunches);
      card = this.turn()
    )
      foes.push(foe);
    // About one in thirty chains wakes it, and another crew is as likely to be caught in deep water.
    const woken = card.wakes || (this.crews > 1 && this.turn().wakes);
    if (woken) {
      if (terrain !== 'deep' || !aboard || (this.crews > 1 && this.turn().value < 5)) return 'quiet';
      const tentacles = Array<Foe>(balls[this.turn().value % balls.length] ?? 0).fill(this.tentacle);
      // It can be passed only to another launch in deep water.
      if (crew.jokers > 0 && this.turn().value < 6 + this.crews) crew.jokers -= 1;
      else this.fight(crew, tentacles, inWater);
      return 'fought';
    }
    if (foes.length === 0) return 'quiet';
    const all: Foe[] = [];
    for (const foe of foes) {
      const count = foe.comes === 'single' ? 1 : card.pack * (foe.comes === 'pack' ? 1 : 2);
      for (let i = 0; i < count; i++) all.push(foe);
      if (foe.comes !== 'single') card = this.turn();
    }
    return this.react(
      crew,
      foes.length > 1 ? all.sort((a, b) => a.stoppedAt - b.stoppedAt) : all,
      terrain,
      true,
    );
  }

  /** The creatures that some encounters bring, the weakest first. */
  foesOf(met: readonly Encounter[]): Foe[] {
    return met
      .flatMap(({ creature, count }) => Array<Foe>(count ?? 1).fill(foeOf(this.staticData, creature)))
      .sort((a, b) => a.stoppedAt - b.stoppedAt);
  }

  /** Creatures that have already come, and will not be passed on. It takes cards that no later turn has. */
  face(crew: SampledCrew, foes: Foe[], terrain: Terrain, stands: boolean): Meeting {
    if (foes.length === 0) return 'quiet';
    this.card = (this.next.land + 3000) % this.cards.length;
    if (!stands) return this.react(crew, foes, terrain, false);
    this.fight(crew, foes, isWater(terrain));
    return 'fought';
  }

  /** False if the natives have closed the island. */
  search(crew: SampledCrew): boolean {
    const { digging } = this.staticData.options;
    this.card = (this.next.search += digging ? 5 : 1) % this.cards.length;
    const { red, tokens: usual, value, high } = this.turn();
    const tokens = usual + crew.perks.finds;
    const found = { red: red ? tokens : 0, black: red ? 0 : tokens };
    find(crew, found.red, found.black);
    return !digging || high || value + tokens > boldestDig || this.digOn(crew, value, found);
  }

  /** B50: one card at least, which must beat `value`. False if the natives have closed the island. */
  dig(crew: SampledCrew, value: number, found: { red: number; black: number }): boolean {
    this.card = (this.next.search + 3000) % this.cards.length;
    return this.digOn(crew, value, found);
  }

  private digOn(crew: SampledCrew, toBeat: number, found: { red: number; black: number }): boolean {
    const { red, tokens, value } = this.turn();
    if (value <= toBeat) {
      find(crew, -found.red, -found.black);
      return false;
    }
    const more = { red: red ? tokens : 0, black: red ? 0 : tokens };
    find(crew, more.red, more.black);
    const all = { red: found.red + more.red, black: found.black + more.black };
    return value + all.red + all.black > boldestDig || this.digOn(crew, value, all);
  }

  /** B36, B49, by rule of thumb. */
  private react(crew: SampledCrew, foes: Foe[], terrain: Terrain, mayPass: boolean): Meeting {
    let short = -crew.men;
    for (const { stoppedAt } of foes) short += Math.max(1, stoppedAt / firepowerOfMan);
    if (
      mayPass &&
      crew.jokers > 0 &&
      this.crews > 1 &&
      short > shortOf[crew.idol ? 'anyChoice' : 'passing']
    ) {
      crew.jokers -= 1;
      return 'quiet';
    }
    if (this.staticData.options.flight && short > shortOf.anyChoice) {
      if (terrain === 'island') return 'fled';
      if (crew.red + crew.black > 0 && (crew.idol || short > shortOf.baiting)) {
        crew[crew.red > crew.black ? 'red' : 'black'] -= 1;
        return 'quiet';
      }
      if (short > shortOf.fleeing) return 'fled';
    }
    this.fight(crew, foes, isWater(terrain));
    return 'fought';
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
    const [shooters, rifles] = [crew.men, knives ? 0 : crew.perks.rifles];
    let shooter = 0;
    for (const [i, foe] of foes.entries()) {
      const wanted = i === foes.length - 1 ? shooters : Math.ceil((foe.stoppedAt || 1) / firepowerOfMan);
      let firepower = 0;
      for (let n = 0; n < wanted && shooter < shooters && !foe.simultaneous; n++)
        firepower += weaponOf(shooter++, knives) + rifles + this.turn().value;
      if (firepower > 0 && firepower >= foe.stoppedAt) continue;
      const { high, value } = this.turn();
      if (high) crew.men -= Number(!foe.killsOnAce || value === 14);
      else if (inWater && !foe.simultaneous)
        crew.integrity = Math.max(0, crew.integrity - Math.max(1, value - crew.perks.armour));
      if (crew.men <= 0) return;
    }
    if (inWater && crew.integrity === 0 && !this.staticData.options.swimming) crew.men = 0;
  }
}
