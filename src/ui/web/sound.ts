import { settings } from './state.ts';

/** Each sound as its notes, in hertz. */
const TUNES = {
  tap: [520],
  flag: [740],
  found: [587, 880],
  wrong: [196, 165],
  won: [523, 659, 784, 1047],
  lost: [147, 110, 73],
  abandoned: [220],
};

const NOTE_SECONDS = 0.08;

let audio: AudioContext | undefined;

export function playSound(name: keyof typeof TUNES): void {
  if (!settings.value.sound) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const end = start + NOTE_SECONDS * 2;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
