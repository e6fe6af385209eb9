import { z } from 'zod';
import type { Report } from '../../../vision/live/watcher';

const share = z.number().min(0).max(1);

/** The part of the picture in which cards count, as shares of its width and height. */
export const zoneSchema = z.object({
  left: share,
  top: share,
  width: share.min(0.05),
  height: share.min(0.05),
});
export type Zone = z.infer<typeof zoneSchema>;

export interface ToWorker {
  frame: VideoFrame | null;
  zone: Zone;
}

/** The worker asks for each frame, because a page's own timers slow down while another window hides it. */
export type FromWorker =
  { type: 'frame-wanted' } | { type: 'report'; report: Report } | { type: 'failed'; reason: string };
