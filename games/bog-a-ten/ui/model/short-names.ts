import { useMemoize } from '@vueuse/core';
import { shortened } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import type { StaticData } from '../../rules/play';
import { longestName } from '../../rules/words/phrases';
import type { OpenQuestion } from '../../../../protocol/messages';
import type { InPlay } from '../../../../renderer/kit/game/open-game';
import { briefNames } from '../../../../renderer/kit/board/brief-names';
import type { ShortNames } from '../../../../renderer/kit/table/short-names';

const brief = useMemoize((names: string[]) => briefNames(names, longestName));

export const briefCrewNames = (crews: { name: string }[]): string[] => brief(crews.map(({ name }) => name));

/** A club may give its own creatures long names. */
function withBriefCreatures(staticData: StaticData): StaticData {
  const all = Object.entries(staticData.fauna.creatures);
  const names = brief(all.map(([, { name }]) => name));
  const creatures = Object.fromEntries(
    all.map(([id, species], i) => [id, { ...species, name: names[i] ?? species.name }]),
  );
  return { ...staticData, fauna: { ...staticData.fauna, creatures } };
}

function withBriefCrews(play: InPlay<BogATen>): InPlay<BogATen> {
  const full = play.view.crews.map(({ name }) => name);
  const names = briefCrewNames(play.view.crews);

  /** The prompt for the short straw lists every crew that draws. */
  function relabelled(asking: OpenQuestion<BogATen>): OpenQuestion<BogATen> {
    const { question } = asking;
    if (question.for !== 'short-straw' || question.ask.kind !== 'lot') return asking;
    const most = question.ask.lots.length > 4 ? 10 : longestName;
    const lots = question.ask.lots.map((lot) => ({
      ...lot,
      label: shortened(names[full.indexOf(lot.label)] ?? lot.label, most),
    }));
    return { ...asking, question: { ...question, ask: { ...question.ask, lots } } };
  }

  const crews = play.view.crews.map((crew, seat) => ({ ...crew, name: names[seat] ?? crew.name }));
  return { ...play, view: { ...play.view, crews }, askings: play.askings.map(relabelled) };
}

export const shortNames: ShortNames<BogATen> = { inStaticData: withBriefCreatures, inPlay: withBriefCrews };
