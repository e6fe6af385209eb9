import { count } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import type { Seen, Standing } from '../../../../renderer/kit/game/game-screens';
import { crewColours } from './look';

export const standingOf = ({ view }: Seen<BogATen>): Standing[] =>
  view.crews.map((crew) => ({
    name: crew.name,
    colour: crewColours[crew.colour],
    facts: [
      ['escaped', 'retired', 'eliminated'].includes(crew.status) ? crew.status : 'in play',
      crew.idol ? 'an idol' : 'no idol',
      count(crew.men, 'man', 'men'),
      crew.integrity > 0 ? `integrity ${crew.integrity}` : 'no launch',
      count(crew.tokens.red, 'red token'),
      count(crew.tokens.black, 'black token'),
      count(crew.jokers.length, 'joker'),
    ],
  }));
