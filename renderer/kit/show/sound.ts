import type { Preferences } from '../../../protocol/preferences';
import { type Cue, cues } from './cues';
import { Synthesiser } from './voices';

let level = 0;
let speaker: { volume: GainNode; synthesiser: Synthesiser } | undefined;

function openSpeaker() {
  const audio = new AudioContext();
  const volume = new GainNode(audio, { gain: level });
  // Quick typing piles sounds on each other, and their sum must not distort.
  const limiter = new DynamicsCompressorNode(audio, { threshold: -9, knee: 3, ratio: 20, attack: 0.001 });
  limiter.connect(volume).connect(audio.destination);
  return { volume, synthesiser: new Synthesiser(limiter) };
}

/** The ear hears loudness in ratios, so the slider is squared. It acts on what is sounding already. */
export function setLoudness({ volume, muted }: Pick<Preferences, 'volume' | 'muted'>): void {
  level = muted ? 0 : (volume / 100) ** 2;
  if (speaker) speaker.volume.gain.value = level;
}

export function playCue(cue: Cue): void {
  // Until a page has been touched, a browser would save its sounds up and then play them all at once.
  if (level === 0 || navigator.userActivation?.hasBeenActive === false) return;
  speaker ??= openSpeaker();
  speaker.synthesiser.play(cues[cue]);
}
