import type { Preferences } from '../../../protocol/preferences';
import { setLoudness } from './sound';
import './still.css';

/** Makes this page follow the umpire's choice of volume and motion. */
export function applyShowSettings(preferences: Preferences): void {
  setLoudness(preferences);
  document.documentElement.toggleAttribute('data-still', preferences.still);
}
