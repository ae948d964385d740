// A replay's clock: which beat is showing, and when the next one comes.

const PAUSE_MS = 600;
const READING_MS_A_LETTER = 42;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export class Reel {
  /** `onChange(moving)` is told whether this beat follows on from the last, and so is worth animating. */
  constructor(chapters, onChange) {
    Object.assign(this, { chapters, onChange, chapter: 0, beat: 0, playing: false, timer: null });
  }

  get lastBeat() {
    return this.chapters[this.chapter].beats.length - 1;
  }

  get isOver() {
    return this.chapter === this.chapters.length - 1;
  }

  play() {
    this.playing = true;
    if (this.isOver) this.begin(0);
    else this.onward();
  }

  pause() {
    clearTimeout(this.timer);
    this.playing = false;
    this.onChange(true);
  }

  toggle() {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Plays one chapter and waits. Pressed again meanwhile, it goes straight on to the one after. */
  stepOn() {
    if (this.isOver) return;
    this.playing = false;
    this.begin(this.chapter + 1, this.beat === this.lastBeat);
  }

  stepBack() {
    this.seek(this.chapter - 1);
  }

  /** To the end of that chapter, paused. */
  seek(chapter) {
    clearTimeout(this.timer);
    this.playing = false;
    this.chapter = Math.max(0, Math.min(chapter, this.chapters.length - 1));
    this.beat = this.lastBeat;
    this.onChange(false);
  }

  begin(chapter, followsOn = false) {
    const still = prefersStillness();
    this.chapter = chapter;
    this.beat = still ? this.lastBeat : 0;
    this.playing = this.playing && !this.isOver;
    this.onChange(followsOn && !still);
    this.wait();
  }

  onward() {
    if (this.beat === this.lastBeat) return this.begin(this.chapter + 1, true);
    this.beat += 1;
    this.onChange(true);
    this.wait();
  }

  wait() {
    clearTimeout(this.timer);
    const { beats, sentence } = this.chapters[this.chapter];
    const ending = this.beat === this.lastBeat;
    if (ending && !this.playing) return;
    const shownMs = prefersStillness() ? 0 : beats.reduce((sum, beat) => sum + beat.ms, 0);
    const restMs = ending ? PAUSE_MS + Math.max(0, sentence.length * READING_MS_A_LETTER - shownMs) : 0;
    this.timer = setTimeout(() => this.onward(), beats[this.beat].ms + restMs);
  }
}
