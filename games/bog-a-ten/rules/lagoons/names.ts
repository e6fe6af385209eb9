import type { Random } from '../../../../engine/random';

/** A beach takes the first word of its island's name, so no two share one and none is over seven letters. */
const islandNames =
  `Amber Key, Ash Crown, Bat Roost, Beetle Rock, Boiler Rock, Bosun Cay, Cinder Cone, Claw Point,
  Conch Key, Cycad Grove, Drum Hill, Egg Island, Fang Rock, Fever Isle, Flint Head, Fossil Bluff, Gallows Key,
  Ghost Cay, Ginkgo Isle, Gull Stack, Hermit Hill, Hornet Nest, Howler Ridge, Jade Knoll, Kettle Top, Lantern Rock,
  Leech Hollow, Lizard Back, Mango Cay, Moth Island, Mutiny Key, Orchid Isle, Parrot Perch, Pumice Peak, Raptor Ridge,
  Rum Cay, Serpent Isle, Skull Knoll, Spider Wood, Sulphur Hill, Talon Crag, Tar Pit Isle, Thorn Island,
  Thunder Head, Turtle Back, Tusk Rock, Vine Tangle, Widow Peak`.split(/,\s+/);

const moods = `Brazen Broken Burning Drowned Emerald Fabled Haunted Hidden Hungry Misty Moonlit Roaring Savage
  Scarlet Secret Silent Smoking Sullen Sunken Weeping`.split(/\s+/);
const waters = ['Lagoon', 'Sound', 'Reach', 'Waters', 'Gulf', 'Deeps'];

export const nameLagoon = (random: Random): string => `${random.pick(moods)} ${random.pick(waters)}`;

/** All of them, in the order in which to use them. */
export const nameIslands = (random: Random): string[] => random.shuffled(islandNames);

export function nameBeach(island: string, isSpar: boolean, random: Random): string {
  const kind = isSpar ? 'Spar' : random.pick(['Sands', 'Beach', 'Strand', 'Shore']);
  return `${island.split(' ')[0]} ${kind}`;
}
