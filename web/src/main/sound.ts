/** Plays the tones of `app/skins/sounds.json`. Where it cannot, it is silent. */

import type { Tone } from "../protocol";

const IDLE_MS = 5000; // then the device is let go, as a running one drains a phone

let context: AudioContext | undefined;
let idle = 0;

/** Safari lets a page start its sound only during a touch, and Python answers after that. */
export function wakeTheSpeaker(): void {
  if (context) void context.resume().then(restSoon, restSoon);
}

export function play(tones: Tone[], attackMs: number, faded: number): void {
  try {
    context ??= new AudioContext();
  } catch {
    return;
  }
  wakeTheSpeaker();
  for (const [hertz, startMs, lengthMs, volume] of tones) {
    const start = context.currentTime + startMs / 1000;
    const end = start + lengthMs / 1000;
    const wave = new OscillatorNode(context, { frequency: hertz });
    const loudness = new GainNode(context, { gain: 0 });
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + attackMs / 1000)
      .exponentialRampToValueAtTime(volume * faded, end);
    wave.connect(loudness).connect(context.destination);
    wave.start(start);
    wave.stop(end);
  }
}

function restSoon(): void {
  clearTimeout(idle);
  idle = setTimeout(() => void context?.suspend(), IDLE_MS);
}
