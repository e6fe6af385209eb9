import type { BotView } from '../../../../engine/loop';
import type { Random } from '../../../../engine/random';
import type { BogATen } from '../../rules';
import { digOf } from '../../rules/gambles/digging';
import { type Reaction, retreatOf } from '../../rules/gambles/flight';
import type { Pass } from '../../rules/jokers/passing';
import { crewAt, isCharted } from '../../rules/play';
import { spareColour } from '../../rules/proposals/gambles';
import type { Crew } from '../../rules/state';
import { bestPass } from '../gambles';
import type { Opening } from './attempt';
import { Field, type Score, type Sent } from './field';
import { mainStrategies } from './strategies';

/** One answer, with the crew as it leaves it and what is then still to happen. */
interface Option {
  answer: boolean | Reaction | Pass;
  crew: Crew;
  opening?: Opening;
  sent?: Sent;
}

export type RatedAnswer = Score & Pick<Option, 'answer'>;

function optionsFor({ staticData, view, question }: BotView<BogATen>, seat: number, field: Field): Option[] {
  const crew = crewAt(view, seat);
  const { met, tokens, jokers } = crew;
  const facing = (all: Crew['met'], stands = false) => ({ foes: field.luck.foesOf(all), stands });
  if (question.for === 'dig')
    return [
      { answer: false, crew },
      { answer: true, crew, opening: { dig: digOf(view) } },
    ];
  if (question.for === 'pass') {
    const pass = bestPass(staticData, view, seat);
    const encounter = met[pass.encounter];
    return [
      { answer: 'keep', crew, opening: facing(met) },
      {
        answer: pass,
        crew: { ...crew, jokers: jokers.slice(1) },
        opening: facing(met.toSpliced(pass.encounter, 1)),
        sent: encounter && { to: pass.to, encounter },
      },
    ];
  }
  const colour = spareColour(tokens);
  const baited = { ...crew, tokens: { ...tokens, [colour]: tokens[colour] - 1 } };
  return [
    { answer: 'flee', crew: { ...crew, ...retreatOf(staticData, crew) } },
    ...(tokens[colour] > 0 ? [{ answer: colour, crew: baited, opening: facing([]) }] : []),
    { answer: 'fight', crew, opening: facing(met, true) },
  ];
}

/** Whether the samples can tell its answers apart. They know no use for a joker but to pass an encounter on. */
function isDilemma({ staticData: { options }, view, question }: BotView<BogATen>): boolean {
  if (question.for !== 'pass') return question.for === 'dig' || question.for === 'react';
  return options.startingJoker && options.jokers === 0 && !view.bogATen;
}

/** B36, B49, B50: races each answer against the other crews. The best comes first, and any other question has none. */
export function rateAnswers(seen: BotView<BogATen>, random: Random, oneTry = false): RatedAnswer[] {
  const { staticData, view, question } = seen;
  if (question.seat === null || !isCharted(staticData) || !isDilemma(seen)) return [];
  const field = new Field(staticData, view, question.seat, random, oneTry);
  const { glance, study } = field.budget;
  const rate = ({ answer, crew, opening, sent }: Option): RatedAnswer => {
    const entries = mainStrategies(staticData, crew).map((strategy) => ({ crew, strategy, opening }));
    const glanced = entries.map((entry) => ({
      entry,
      worth: entries.length > 1 ? field.score(entry, glance, sent).worth : 0,
    }));
    const { entry } = glanced.reduce((best, each) => (each.worth > best.worth ? each : best));
    return { answer, ...field.score(entry, study, sent) };
  };
  return optionsFor(seen, question.seat, field)
    .map(rate)
    .sort((a, b) => b.worth - a.worth);
}
