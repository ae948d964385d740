// Merlin's voice, the owl and the harp. All that they say is on the screen too.

import { isSounding, note, play, rustle } from "../js/sound.js";

const speech = window.speechSynthesis;
const HARP = [262, 294, 330, 392, 440, 523, 587, 659, 784];
const TONE_MS = 900;
/** A bot's move can seem this early without having been hurried. */
const LAG_MS = 1500;
/** Some browsers never say that they have finished. */
const SLOWEST_MS_A_LETTER = 140;

const run = (pitches, gap, ring, wave) => () => pitches.forEach((hertz, n) => note(hertz, n * gap, ring, wave));
const TONES = {
  confirm: run([880, 1175], 0.07, 0.12, "sine"),
  owl: () => [[415, 0, 0.45], [370, 0.42, 0.2], [392, 0.6, 0.8]].forEach((hoot) => note(...hoot, "sine")),
  "harp-rises": run(HARP, 0.07, 0.9),
  "harp-falls": run([...HARP].reverse().map((hertz) => hertz * 0.75), 0.09, 0.9),
  fanfare: run([392, 392, 523, 659, 784], 0.12, 0.5),
  magic: () => [rustle(0, 0.7, 5000, 0.2), run([1568, 1319, 1760, 1175, 2093], 0.08, 0.4, "sine")()],
  dice: "dice",
  crowned: "win",
};

let queue = [];
let telling = null;
let last = null;

export const canSpeak = Boolean(speech);

/** Tells what is new on the page, once for each move. A screen that has just been opened waits for the next. */
export function follow({ step, turn, page: { beats, heard } }, table) {
  const [{ moved_at: movedAt, round, players, pace }, before] = [table.view, last];
  if (before && before.movedAt === movedAt) return;
  const botDueAt = pace.countdown && Date.now() + pace.countdown.seconds * 1000;
  last = { movedAt, botDueAt, isBot: round > 0 && players[turn - 1].bot };
  if (!before) return;
  const wasSkipped = Date.now() + LAG_MS < before.botDueAt;
  // A person who has chosen or skipped has heard enough. A step or a card only adds to what he is saying.
  if (!round || wasSkipped || (!before.isBot && (!heard || step === "throw"))) hush();
  if (!round) return;
  play(TONES.confirm);
  tell(beats.slice(heard), table);
}

export function tell(beats, table) {
  if (!isSounding()) return;
  for (const { text, tone } of beats) queue.push(...(tone ? [{ tone }] : []), ...(text ? [{ text: table.named(text) }] : []));
  if (!telling) next();
}

export function hush() {
  clearTimeout(telling && telling.timer);
  [queue, telling] = [[], null];
  if (speech) speech.cancel();
}

function next() {
  const part = (telling = (isSounding() && queue.shift()) || null);
  if (!part) return hush();
  const finish = () => {
    clearTimeout(part.timer);
    if (telling === part) next();
  };
  if (part.tone) play(TONES[part.tone]);
  const isSpoken = Boolean(part.text) && speak(part, finish);
  part.timer = setTimeout(finish, part.tone ? TONE_MS : isSpoken ? 2000 + part.text.length * SLOWEST_MS_A_LETTER : 0);
}

/** Never in a voice that works over the internet, since that would send the players' names away. */
function speak(part, finish) {
  const voices = speech ? speech.getVoices() : [];
  const english = voices.filter(({ lang, localService }) => localService && /^en/i.test(lang));
  if (!speech || (voices.length && !english.length)) return false;
  // It is kept on the part, or the browser might collect it before its end.
  part.utterance = Object.assign(new SpeechSynthesisUtterance(part.text), { lang: "en-GB", pitch: 0.85, rate: 0.98 });
  if (english.length) part.utterance.voice = english.find(({ lang }) => /GB$/i.test(lang)) || english[0];
  part.utterance.onend = part.utterance.onerror = finish;
  speech.speak(part.utterance);
  return true;
}

// A browser loads its voices only when first asked.
if (speech) speech.getVoices();
window.addEventListener("pagehide", hush);
