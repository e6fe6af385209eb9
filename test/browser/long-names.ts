import { colours } from '../../games/bog-a-ten/rules/entrants';
import { shippedTeams } from '../../games/derby/rules/setup';

export const crewNames = [
  'Captain Montgomery-Smythe',
  'Captain Bartholomew Roberts',
  'Dr Wilhelmina Featherstonehaugh',
  'Oluwaseun Adebayo-Whitfield',
  'The Honourable Company of York',
  'The Honourable Company of Hull',
  'Maria de los Ángeles Fernández',
  'Krzysztof Brzęczyszczykiewicz',
];
export const longCrews = crewNames.map((name, seat) => ({ name, colour: colours[seat], cards: 'real' }));

const firstNames = [
  'Demolition Oluwadamilola Wilhelmina Anastasia Persephone Marguerite Bernadette Guinevere Philomena Clementine Evangeline Henrietta Rosalinda Millicent',
  'Desdemona Annihilatrix Maximiliana Gwendolyn Alexandrina Cassiopeia Wednesday Temperance Arabella Magdalena Josephine Valentina Seraphina Florentyna',
].map((names) => names.split(' '));

export const longSides = ['Wolverhampton Wanderers', 'Wolverhampton Whirlwinds'].map((short, seat) => {
  const team = shippedTeams[seat];
  const skaters = team.skaters.map((skater, i) => ({
    ...skater,
    name: `${firstNames[seat][i]} Montgomery-Smythe`,
  }));
  return { team: { ...team, short, skaters } };
});
