import type { Card } from '../../engine/cards';
import { readDrawn } from '../../engine/chance';
import { isRefusal, read, type Refusal, refuse, sure } from '../../engine/refusal';
import { wish } from './attendance';
import { aimSchema, declareAim, turnAttackCard, turnFireCard } from './combat';
import { seatsWhere } from './crew';
import { chooseVictim, drawBall, sizePack, turnEncounterCard } from './encounters';
import { strawSchema } from './events';
import { makeMove } from './movement';
import { moveSchema } from './moves';
import type { Play } from './play';
import type { Question } from './questions';
import { search } from './search';
import { countRealCard } from './shoe';
import { drawStraw } from './temple';

type ChanceQuestion = Extract<Question, { type: 'chance' }>;

const fightIn = ({ state }: Play) => sure(state.fight, 'a fight');

/** Checks an answer, and hands it to the rule that asked for it. */
export function takeAnswer(play: Play, question: Question, answer: unknown): Refusal | null {
  play.state.lastFight = null;
  if (question.type === 'chance') return takeDrawn(play, question, answer);
  switch (question.for) {
    case 'move': {
      const move = read(moveSchema, answer, 'a move');
      return isRefusal(move) ? move : makeMove(play, question.seat, move);
    }
    case 'aim': {
      const aim = read(aimSchema, answer, 'an aim');
      return isRefusal(aim) ? aim : declareAim(play, fightIn(play), aim);
    }
    case 'company':
      if (answer !== 'return') return refuse('Everyone is sitting out, so someone must come back first.');
      for (const seat of seatsWhere(play.state, ({ status }) => status === 'sitting-out'))
        wish(play, seat, 'return');
      return null;
  }
}

function takeDrawn(play: Play, question: ChanceQuestion, answer: unknown): Refusal | null {
  const drawn = readDrawn(question.ask, answer);
  if (isRefusal(drawn)) return drawn;
  if ('lot' in drawn) {
    takeLot(play, question, drawn.lot);
    if (question.draw) play.state.dealt.lots += 1;
  } else {
    takeCard(play, question, drawn);
    if (question.draw) play.state.dealt.cards += 1;
    else countRealCard(play, drawn);
  }
  return null;
}

function takeLot(play: Play, question: ChanceQuestion, lot: string): void {
  if (question.for === 'short-straw') chooseVictim(play, Number(lot), true);
  else if (question.for === 'ball') drawBall(play, question.seat, Number(lot));
  else drawStraw(play, question.seat, question.index, strawSchema.parse(lot));
}

function takeCard(play: Play, question: ChanceQuestion, card: Card): void {
  if (question.for === 'encounter') turnEncounterCard(play, question.seat, card);
  else if (question.for === 'size') sizePack(play, question.seat, card, true);
  else if (question.for === 'search') search(play, question.seat, question.index, card);
  else if (question.for === 'fire') turnFireCard(play, fightIn(play), card);
  else turnAttackCard(play, fightIn(play), card);
}
