import { routesFor } from '../../rules/advice/route';
import { useTableView } from '../../../../renderer/kit/table/table-view';
import { outlookOf } from '../board/outlook';
import { shortNames } from '../model/short-names';
import { boutOf } from '../model/telling';

/** The bout as a Table shows it. The preview is the route that is proposed. */
export const useRinkView = () =>
  useTableView(shortNames, (play) => {
    const [question, stride] = [play.asking?.question, play.view.activation?.stride];
    if (question?.for !== 'route' || !stride) return null;
    const ends = routesFor(boutOf(play), stride).map(({ end }) => end);
    return outlookOf(boutOf(play), stride, question.proposal?.lanes ?? [], ends).plan;
  });
