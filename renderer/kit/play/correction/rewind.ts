import { count } from '../../../../engine/words';
import type { CorrectionPreview } from '../../../../protocol/messages';
import { chapterName } from '../../game/chapters';
import type { GameScreens, Seen } from '../../game/game-screens';

export interface Rewind {
  /** "3 rounds", or "within this turn". */
  howFar: string;
  /** "jam 1, round 2". */
  to: string;
  /** Whether it is further than the players can be expected to remember and put back. */
  isFar: boolean;
}

/** How far a correction puts play back, for an answer that would be missing. Null if it does not. */
export function rewindOf(now: Seen & { screens: GameScreens }, preview: CorrectionPreview): Rewind | null {
  const { screens, staticData } = now;
  const { chapter, view, outcome, isCatchingUp } = preview;
  if (outcome) return null;
  const unit = screens.chapter.toLowerCase();
  const [was, is] = [screens.round?.(now), screens.round?.({ staticData, view })];
  const to = `${chapterName(now, chapter.now).toLowerCase()}${is ? `, round ${is}` : ''}`;
  if (chapter.now < chapter.was) return { howFar: count(chapter.was - chapter.now, unit), to, isFar: true };
  if (chapter.now === chapter.was && was && is && is < was)
    return { howFar: count(was - is, 'round'), to, isFar: true };
  return isCatchingUp ? { howFar: `within this ${is ? 'round' : unit}`, to, isFar: false } : null;
}
