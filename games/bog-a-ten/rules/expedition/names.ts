import { type Random, seeded } from '../../../../engine/random';
import { assertDefined } from '../../../../engine/refusal';
import { fullCrew } from '../crew';

const words = (text: string) => text.split(/,\s+/);

const founders =
  words(`Abernathy, Applegarth, Bagshaw, Bellweather, Blenkinsop, Carstairs, Catchpole, Chivers,
  Dalrymple, Dimmock, Entwistle, Fairbrass, Farthing, Fothergill, Gallimore, Goodbody, Hapgood, Hathersage, Inchbald,
  Jellicoe, Kettlewell, Lightfoot, Lovelace, Maltravers, Merriman, Mulgrave, Nettleship, Oglethorpe, Okonkwo, Pargeter,
  Pettifer, Quill, Ramsbottom, Rasmussen, Sandoval, Scattergood, Singh, Stallybrass, Tanaka, Thackeray, Trelawney,
  Umpleby, Vansittart, Wetherby, Whitlock, Winstanley, Yardley, Zielinski`);

const recruits =
  words(`Alcock, Amis, Banerjee, Bilge, Binns, Blunt, Bodkin, Bunce, Chang, Clegg, Cobb, Crabbe, Crump,
  Dibble, Dobbs, Duarte, Dunnock, Eccles, Fenn, Finch, Flack, Fogg, Gadd, Gedge, Gosling, Grice, Gudgeon, Haddock, Hassan,
  Higgs, Hobday, Huckle, Ibbs, Ivanov, Jessop, Jukes, Keel, Kipps, Kowalski, Lamb, Larkin, Leake, Lugg, Marlin, Meek,
  Mensah, Mudge, Nobbs, Noakes, Nutt, Oakum, Oddie, Ortega, Parfitt, Peck, Pike, Plumb, Pocock, Quirk, Rudd, Rossi, Salt,
  Scrimshaw, Snape, Spratt, Stubbs, Tapp, Tench, Tibbs, Toombs, Tuck, Unwin, Varley, Voss, Wagstaff, Whelk, Wick,
  Winkle, Yeo, Young`);

const firstLaunches =
  words(`Dauntless, Primrose, Halcyon, Gadfly, Mary Ellen, Kingfisher, Indomitable, Water Rat,
  Fair Rosamund, Bulldog, Periwinkle, Good Intent`);

const laterLaunches =
  words(`Second Wind, Last Resort, Better Luck, Unsinkable, Afterthought, Try Again, Forlorn Hope,
  Stopgap, Colander, Overdraft, Borrowed Time, Fresh Start, Wiser Head, Makeshift, Never Again, Spare Part, Optimist,
  Long Shot, Dry Feet, Phoenix`);

/** The names that a crew is founded with. No two of the first twelve crews share one. */
export function foundingNames(seed: string, member: number): { launch: string; men: string[] } {
  const nth = (names: string[], i: number) =>
    assertDefined(seeded(seed, 'founders').shuffled(names)[i % names.length], 'a name');
  return {
    launch: nth(firstLaunches, member),
    men: Array.from({ length: fullCrew }, (_, i) => nth(founders, fullCrew * member + i)),
  };
}

/** A name that the expedition has not yet used, which is added to those `taken`. When all are, they come round numbered. */
export function freshName(names: readonly string[], taken: Set<string>, random: Random): string {
  for (let round = 1; ; round++) {
    const free = names
      .map((name) => (round > 1 ? `${name} ${round}` : name))
      .filter((name) => !taken.has(name));
    if (free.length === 0) continue;
    const name = random.pick(free);
    taken.add(name);
    return name;
  }
}

export const recruitName = (taken: Set<string>, random: Random): string => freshName(recruits, taken, random);

export const launchName = (taken: Set<string>, random: Random): string =>
  freshName(laterLaunches, taken, random);
