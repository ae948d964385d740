// The TV's few sounds, made on the spot. They are off until somebody turns them on, and say nothing that is not shown.

import { prefer, preferences } from "./keyring.js";

const Context = window.AudioContext || window.webkitAudioContext;
const [C, E, G, HIGH_C] = [523, 659, 784, 1047];

const SOUNDS = {
  card: () => rustle(0, 0.2, 1800, 0.25),
  dice: () => [0, 0.09, 0.2, 0.27, 0.38, 0.46, 0.52].forEach((at, n) => rustle(at, 0.035, 2600 - 230 * n, 0.9)),
  ready: () => note(G, 0, 0.18),
  tick: () => rustle(0, 0.03, 1200, 0.6),
  part: () => [C, G].forEach((hertz, n) => note(hertz, n * 0.09, 0.5)),
  win: () => [C, E, G, HIGH_C].forEach((hertz, n) => note(hertz, n * 0.13, n < 3 ? 0.4 : 1.4)),
};

let audio = null;

export const canSound = Boolean(Context);

export const isSounding = () => canSound && Boolean(preferences().sound);

export function switchSound() {
  prefer({ sound: !isSounding() });
  play("part");
}

/** By its name, or a game's own: a function that calls `note` and `rustle`. */
export function play(name) {
  const sound = typeof name === "function" ? name : SOUNDS[name];
  if (!isSounding() || !sound) return;
  audio = audio || new Context();
  if (audio.state === "running") return sound();
  // Until the first key or tap, a browser holds every sound back, and would then play them all at once.
  const asked = Date.now();
  audio.resume().then(() => Date.now() - asked < 300 && sound());
}

function fading(after, seconds, loudness) {
  const [gain, start] = [audio.createGain(), audio.currentTime + after];
  gain.gain.setValueAtTime(loudness, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(audio.destination);
  return gain;
}

export function note(hertz, after, seconds, wave = "triangle") {
  const tone = audio.createOscillator();
  tone.type = wave;
  tone.frequency.value = hertz;
  tone.connect(fading(after, seconds, 0.2));
  tone.start(audio.currentTime + after);
  tone.stop(audio.currentTime + after + seconds);
}

export function rustle(after, seconds, hertz, loudness) {
  const [noise, band] = [audio.createBufferSource(), audio.createBiquadFilter()];
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * seconds), audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  noise.buffer = buffer;
  band.type = "bandpass";
  band.frequency.value = hertz;
  noise.connect(band).connect(fading(after, seconds, loudness));
  noise.start(audio.currentTime + after);
}
