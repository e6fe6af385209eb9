import type { displayRequests } from '../../../protocol/displays';
import type { Handlers, TypesOf } from '../../handlers';

export const displayHandlers: Handlers<TypesOf<typeof displayRequests>> = {
  'show-table'({ options }) {
    options.shell?.showTable();
    return { url: options.shell ? null : options.tableUrl() };
  },
  'table-address': ({ options }) => ({ url: options.tableUrl() }),
  'choose-display': ({ displays }, { display }) => displays.choose(display),
  calibrate: ({ displays }, { display, changes }) => displays.calibrate(display, changes),
  'show-pattern': ({ displays }, { display, pattern }, screen) =>
    displays.showPattern(screen, display, pattern),
  'describe-table': ({ displays }, shape, screen) => displays.describe(screen, shape),
  'preview-display': ({ displays }, { display }, screen) => displays.preview(screen, display),
};

/** Those that a Table may send. */
export const fromTables: TypesOf<typeof displayRequests>[] = ['describe-table', 'preview-display'];
