import { useEventListener } from '@vueuse/core';
import { computed, watch } from 'vue';
import { useDirection } from './direction';
import { useHost } from '../connection/host';
import { useNotice } from '../connection/notice';
import { useOpenGame } from '../game/open-game';
import { readKey } from '../input/keystroke';
import { isDialogOpen } from '../widgets/focus';
import { toBoard } from '../board/viewport';
import { campaignScreens } from '../game/catalogue';
import { standingsOf, useCovers } from './covers';

export interface TableAction {
  label: string;
  /** With Alt, which card entry never uses. */
  key?: string;
  on?: boolean;
  disabled?: boolean;
  run(): unknown;
}

/** What the umpire can do with the Table during a game, and the keys for it. */
export function useTableActions() {
  const host = useHost();
  const play = useOpenGame();
  const direction = useDirection();
  const covers = useCovers();
  const notice = useNotice();

  async function showStandings(): Promise<void> {
    const { id, campaign } = play.value.game;
    if (!campaign) return void covers.show({ is: 'game' });
    const books = await host.ask({ type: 'campaign', campaign: campaign.id });
    if (books && (await campaignScreens.load(books.kind)))
      await covers.show(standingsOf(books, books.played.find(({ game }) => game === id)?.season));
  }

  function sendView(): void {
    const lens = direction.board?.lens;
    if (!lens) return;
    const [x, y] = toBoard(lens, { x: 0, y: 0 });
    direction.frameBoard({ x, y, width: lens.width / lens.scale, height: lens.height / lens.scale });
  }

  const toolFor = (tool: 'point' | 'frame', label: string, key: string): TableAction => ({
    label,
    key,
    on: direction.tool === tool,
    disabled: !direction.board,
    run: () => (direction.tool = direction.tool === tool ? null : tool),
  });

  const framing = (action: TableAction): TableAction => ({
    ...action,
    run: () => (direction.unframable ? notice.refuse(direction.unframable) : action.run()),
  });

  const onBoard = computed((): TableAction[] => [
    toolFor('point', 'Point', 'P'),
    framing(toolFor('frame', 'Frame a part', 'F')),
    framing({ label: 'Frame my view', disabled: !direction.board?.zoomed, run: sendView }),
    { label: 'Whole board', key: 'W', disabled: !direction.now.frame, run: () => direction.frameBoard(null) },
  ]);

  const overBoard = computed((): TableAction[] => {
    const { screens, asking, game } = play.value;
    const rule = asking ? screens.asked(play.value, asking.question).rule : '';
    const toggle = (label: string, key: string, show: () => unknown): TableAction => {
      const on = covers.label === label;
      return { label, key, on, run: on ? () => covers.show(null) : show };
    };
    return [
      toggle('Blank', 'B', () => covers.show({ is: 'blank' })),
      toggle('Standings', 'S', showStandings),
      {
        ...toggle(`Rule ${rule}`, 'R', () => covers.show({ is: 'rule', kind: game.kind, rule })),
        disabled: !rule,
      },
    ];
  });

  // A tool that was forgotten must not swallow the next move.
  watch(
    () => play.value.revision,
    () => play.value.fresh.some(({ by }) => by === 'person') && (direction.tool = null),
  );

  function actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    if (event.ctrlKey || event.metaKey || isDialogOpen()) return undefined;
    if (readKey(event) === 'Escape' && direction.tool) return () => (direction.tool = null);
    const all = event.altKey ? [...onBoard.value, ...overBoard.value] : [];
    return all.find(({ key, disabled }) => key === readKey(event) && !disabled)?.run;
  }

  // Electron hears only of keys that the page leaves alone. An Alt that is let go first would look like a lone one,
  // and give the keyboard to the menu bar.
  let altWasUsed = false;
  useEventListener('keyup', (event) => {
    if (readKey(event) !== 'Alt') return;
    if (altWasUsed) event.preventDefault();
    altWasUsed = false;
  });

  useEventListener(
    'keydown',
    (event) => {
      const run = actionFor(event);
      if (!run) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      altWasUsed = event.altKey;
      if (!event.repeat) run();
    },
    { capture: true },
  );

  return { onBoard, overBoard };
}
