import { club } from '../../games/bog-a-ten/bots/club';
import { bestPass } from '../../games/bog-a-ten/bots/gambles';
import { moveToTarget, steer } from '../../games/bog-a-ten/bots/planning/steering';
import { lengthOf } from '../../games/bog-a-ten/rules/chart/geometry';
import { plot } from '../../games/bog-a-ten/rules/turn/course';
import { canSteam } from '../../games/bog-a-ten/rules/gambles/hurry';
import { mayRunOn, spareColour } from '../../games/bog-a-ten/rules/proposals/gambles';
import { isCrossing } from '../../games/bog-a-ten/rules/turn/moves';

/** Club, but for one kind of question. A habit is given club's answer, and the crew. */
const clubWith = (purpose, habit) => ({
  decide(seen, random) {
    const answer = club.decide(seen, random);
    const { question, view } = seen;
    return question.for === purpose ? habit(answer, view.crews[question.seat], seen) : answer;
  },
});

const atPace = (move, hurry) => ({ ...move, hurry: hurry || undefined });

/** On a move that arrives anyway, nobody would call it a habit of full steam. */
const steaming = (hurry) =>
  clubWith('move', (move, crew, { staticData }) => {
    if (move.move !== 'sail' || !canSteam(staticData, crew)) return move;
    const { ahead } = plot(staticData.chart, crew.at, move);
    const arrives = lengthOf([crew.at, ...ahead]) <= crew.integrity;
    return atPace(move, hurry && !arrives);
  });

const running = (hurry) =>
  clubWith('move', (move, crew, { staticData }) =>
    mayRunOn(staticData, crew, move) ? atPace(move, hurry) : move,
  );

export const habits = {
  'always full steam': steaming(true),
  'never full steam': steaming(false),
  'always flee': clubWith('react', () => 'flee'),
  'always fight': clubWith('react', () => 'fight'),
  'always bait': clubWith('react', (answer, { tokens }) =>
    tokens.red + tokens.black > 0 ? spareColour(tokens) : answer,
  ),
  'always dig': clubWith('dig', () => true),
  'never dig': clubWith('dig', () => false),
  'always run': running(true),
  'always creep': running(false),
  'pass the joker at once': clubWith('pass', (_, __, { staticData, view, question }) =>
    bestPass(staticData, view, question.seat),
  ),
  'straight to the temple': clubWith('move', (move, crew, { staticData }) =>
    crew.idol || isCrossing(crew)
      ? move
      : steer(staticData, crew, moveToTarget(staticData, crew, 'temple'), {
          targets: ['temple'],
          deepCost: 0,
        }),
  ),
  /** Where it costs least: on a beach, where the relief crew lands, and before it has the idol to lose. */
  'give up for a fresh joker': clubWith('move', (move, { jokers, place, idol }) =>
    jokers.length === 0 && place.on === 'beach' && !idol ? { move: 'give-up' } : move,
  ),
};
