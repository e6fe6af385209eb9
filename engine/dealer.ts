import type { Drawn } from './chance';
import type { Draw, Referee, GameTypes } from './game';
import { seeded } from './random';
import { assertDefined } from './refusal';

export const nameOfDraw = ({ pile, shuffle, place }: Draw): string => `${pile}/${shuffle}/${place}`;

/** Answers dealt questions. What it deals is fixed by the seed and the draw, so undo cannot re-roll it. */
export class Dealer<S extends GameTypes = GameTypes> {
  constructor(
    private readonly referee: Referee<S>,
    private readonly seed: string,
  ) {}

  deal(state: S['state'], question: S['question'], draw: Draw): Drawn {
    const pile = this.referee.shuffle(state, question, seeded(this.seed, draw.pile, draw.shuffle));
    return assertDefined(pile[draw.place], `something to deal at ${nameOfDraw(draw)}`);
  }

  /** For a draw that a correction left with another question: one from a shuffle of its own. */
  dealSpare(state: S['state'], question: S['question']): Drawn {
    const pile = this.referee.shuffle(state, question, seeded(this.seed, 'spare', question.key));
    return assertDefined(pile[0], 'a spare to deal');
  }
}
