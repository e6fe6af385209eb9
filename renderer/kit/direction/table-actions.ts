import { computed, watch } from 'vue';
import { useDirection } from './direction';
import { useHost } from '../connection/host';
import { useNotice } from '../connection/notice';
import { useOpenGame } from '../game/open-game';
import { type Action, type Shortcut, useShortcuts } from '../input/actions';
import { shortcuts } from '../input/shortcuts';
import { toBoard } from '../board/viewport';
import { campaignScreens } from '../game/catalogue';
import { standingsOf } from './standings';

/** What the umpire can do with the Table during a game, and the keys for it. */
export function useTableActions() {
  const host = useHost();
  const play = useOpenGame();
  const direction = useDirection();
  const notice = useNotice();

  async function showStandings(): Promise<void> {
    const { id, campaign } = play.value.game;
    if (!campaign) return void direction.show({ is: 'game' });
    const record = await host.ask({ type: 'campaign', campaign: campaign.id });
    if (record && (await campaignScreens.load(record.kind)))
      await direction.show(standingsOf(record, record.played.find(({ game }) => game === id)?.season));
  }

  function sendView(): void {
    const camera = direction.board?.camera;
    if (!camera) return;
    const [x, y] = toBoard(camera, { x: 0, y: 0 });
    direction.frameBoard({ x, y, width: camera.width / camera.scale, height: camera.height / camera.scale });
  }

  const toolFor = (tool: 'point' | 'frame'): Action => ({
    ...shortcuts[tool],
    on: direction.tool === tool,
    disabled: !direction.board,
    run: () => (direction.tool = direction.tool === tool ? null : tool),
  });

  const framing = (action: Action): Action => ({
    ...action,
    run: () => (direction.unframable ? notice.refuse(direction.unframable) : action.run()),
  });

  const onBoard = computed((): Action[] => [
    toolFor('point'),
    framing(toolFor('frame')),
    framing({ label: 'Frame my view', disabled: !direction.board?.zoomed, run: sendView }),
    { ...shortcuts.wholeBoard, disabled: !direction.now.frame, run: () => direction.frameBoard(null) },
  ]);

  const overlays = computed((): Action[] => {
    const { screens, asking, game } = play.value;
    const rule = asking ? screens.asked(play.value, asking.question).rule : '';
    const toggle = (shortcut: Shortcut, show: () => unknown): Action => {
      const on = direction.overlayLabel === shortcut.label;
      return { ...shortcut, on, run: on ? () => direction.show(null) : show };
    };
    return [
      toggle(shortcuts.blank, () => direction.show({ is: 'blank' })),
      toggle(shortcuts.standings, showStandings),
      {
        ...toggle({ ...shortcuts.rule, label: `Rule ${rule}` }, () =>
          direction.show({ is: 'rule', kind: game.kind, rule }),
        ),
        disabled: !rule,
      },
    ];
  });

  // A tool left switched on would swallow the click for the next move.
  watch(
    () => play.value.revision,
    () => play.value.fresh.some(({ by }) => by === 'person') && (direction.tool = null),
  );

  useShortcuts(
    () => [
      ...onBoard.value,
      ...overlays.value,
      { ...shortcuts.cancel, disabled: !direction.tool, run: () => (direction.tool = null) },
    ],
    { overControls: true, first: true },
  );

  return { onBoard, overlays };
}
