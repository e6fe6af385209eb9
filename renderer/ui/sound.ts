let audio: AudioContext | undefined;

/** A short low note, for a key that was not taken. Whoever types is looking at the cards, not the screen. */
export function buzz(): void {
  audio ??= new AudioContext();
  const start = audio.currentTime;
  const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 196 });
  const volume = new GainNode(audio, { gain: 0.35 });
  tone.frequency.setValueAtTime(147, start + 0.08);
  volume.gain.exponentialRampToValueAtTime(0.001, start + 0.28);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(start + 0.28);
}
