import type { displayRequests } from '../../protocol/displays';
import type { Handlers, TypesOf } from '../handlers';

export const displayHandlers: Handlers<TypesOf<typeof displayRequests>> = {
  'show-table'({ options }) {
    options.shell?.showTable();
    return { url: options.shell ? null : options.tableUrl() };
  },
};

/** Those that a Table may send. */
export const fromTables: TypesOf<typeof displayRequests>[] = [];
