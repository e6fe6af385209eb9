import { crewAt, isCharted } from '../../rules/play';
import { useTableView } from '../../../../renderer/kit/table/table-view';
import { openPlan } from '../model/destinations';
import { shortNames } from '../model/short-names';

/** The game as a Table shows it. The preview is the reach of the crew that is choosing a move. */
export const useLagoonView = () =>
  useTableView(shortNames, ({ staticData, view, asking }) =>
    asking?.question.for === 'move' && isCharted(staticData)
      ? openPlan(staticData, crewAt(view, asking.question.seat))
      : null,
  );
