/** One strand of a sound. Times are in seconds, and pitches in hertz. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** It glides evenly through these. Noise is filtered about them. */
  pitch: readonly number[];
  at: number;
  lasts: number;
  gain: number;
  /** The share of its length for which it swells, and then the share for which it holds, before it dies away. */
  swell?: number;
  hold?: number;
  /** So many beats a second, for a growl, a rattle or the pea in a whistle. */
  flutter?: number;
  /** A tone loses its overtones above this. */
  muffled?: number;
}

const silence = 0.0005;

function noiseFor(audio: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: audio.sampleRate * 2, sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  return buffer;
}

/** Plays voices into one output. */
export class Synthesiser {
  private readonly audio: BaseAudioContext;
  private readonly noise: AudioBuffer;

  constructor(private readonly output: AudioNode) {
    this.audio = output.context;
    this.noise = noiseFor(this.audio);
  }

  play(voices: readonly Voice[]): void {
    const now = this.audio.currentTime;
    for (const voice of voices) this.sound(voice, now + voice.at);
  }

  private sound(voice: Voice, start: number): void {
    const { audio } = this;
    const { wave, pitch, lasts, gain, swell = 0, hold = 0, flutter, muffled = 12_000 } = voice;
    const end = start + lasts;
    const filter = new BiquadFilterNode(audio, {
      type: wave === 'noise' ? 'bandpass' : 'lowpass',
      frequency: muffled,
    });
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(audio, { buffer: this.noise, loop: true })
        : new OscillatorNode(audio, { type: wave });

    const { frequency } = source instanceof OscillatorNode ? source : filter;
    for (const [i, hertz] of pitch.entries()) {
      if (i === 0) frequency.setValueAtTime(hertz, start);
      else frequency.exponentialRampToValueAtTime(hertz, start + (lasts * i) / (pitch.length - 1));
    }

    // A sound that starts in no time at all clicks.
    const peak = start + Math.max(0.004, swell * lasts);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, peak);
    envelope.gain.setValueAtTime(gain, peak + hold * lasts).exponentialRampToValueAtTime(silence, end);

    const beating = new GainNode(audio, { gain: flutter ? 0.55 : 1 });
    source.connect(filter).connect(beating).connect(envelope).connect(this.output);
    const sources: AudioScheduledSourceNode[] = [source];
    if (flutter) {
      const beat = new OscillatorNode(audio, { frequency: flutter });
      beat.connect(new GainNode(audio, { gain: 0.45 })).connect(beating.gain);
      sources.push(beat);
    }
    for (const each of sources) {
      each.start(start);
      each.stop(end);
    }
  }
}
