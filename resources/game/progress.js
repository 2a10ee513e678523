// A game's progress, and where it is kept: in the browser, or in a learning platform that speaks SCORM 1.2.

/**
 * @typedef {{read: (id: string) => string, write: (id: string, text: string) => void}} Store
 * @typedef {Record<string, (...values: string[]) => string>} Platform
 */

const MOST_FRAMES = 20;

class Progress {
  /** @param {number} count Of the words. */
  constructor(count) {
    // Start Over begins a new round. Progress of an earlier round never comes back, whichever tab has it.
    this.round = 0;
    this.seconds = 0;
    /** @type {boolean[]} */
    this.found = Array(count).fill(false);
    /** @type {number[]} */
    this.hints = Array(count).fill(0);
    /** @type {boolean[]} Whether a hint has ever given the word away. */
    this.shown = Array(count).fill(false);
  }

  /** @param {Word[]} words A character for each, in an order that does not depend on the list's. */
  written(words) {
    /** @type {string[]} */
    const marks = [];
    words.forEach((word, at) => {
      marks[word.rank] = (4 * this.hints[at] + 2 * Number(this.found[at]) + Number(this.shown[at])).toString(
        36,
      );
    });
    return [this.round, this.seconds, marks.join("").replace(/0+$/, "")].join(".");
  }

  /** @type {(text: string, words: Word[]) => void} Takes up what an earlier visit, or another tab, has written. */
  merge(text, words) {
    const [, round, seconds, marks] = /^(\d+)\.(\d+)\.([0-9a-j]*)$/.exec(text) || [];
    if (!round || Number(round) < this.round) return;
    if (Number(round) > this.round) Object.assign(this, new Progress(words.length), { round: Number(round) });
    this.seconds = Math.max(this.seconds, Number(seconds));
    words.forEach((word, at) => {
      const mark = Number.parseInt(marks[word.rank] || "0", 36);
      this.hints[at] = Math.max(this.hints[at], mark >> 2);
      this.found[at] = this.found[at] || Boolean(mark & 2);
      this.shown[at] = this.shown[at] || Boolean(mark & 1);
    });
  }
}

/** @type {Store} Storage may be forbidden, or full. The game then goes on without it. */
const browserStore = {
  read(id) {
    try {
      return localStorage.getItem(`wordsearch-${id}`) || "";
    } catch (_) {
      return "";
    }
  },
  write(id, text) {
    try {
      localStorage.setItem(`wordsearch-${id}`, text);
    } catch (_) {}
  },
};

/** @returns {Platform | null} It is in a frame around this one, or around the window that opened it. */
function findPlatform() {
  for (let frame of [window, window.top && window.top.opener]) {
    for (let depth = 0; frame && depth < MOST_FRAMES; depth++, frame = frame.parent) {
      try {
        if (frame.API) return frame.API;
      } catch (_) {
        // A frame of another site may not be looked into.
      }
    }
  }
  return null;
}

/** A pupil's attempt at the package. Without a platform it keeps nothing, since the browser may be shared. */
class Lesson {
  /** @param {string[]} ids Of all that is kept. The platform has room for little, so it gets no ids. */
  constructor(ids) {
    const platform = findPlatform();
    this.platform = platform && String(platform.LMSInitialize("")) === "true" ? platform : null;
    this.ids = ids;
    this.texts = this.get("cmi.suspend_data").split(",");
    this.best = Number(this.get("cmi.core.score.raw")) || 0;
    this.wasCompleted = ["completed", "passed"].includes(this.get("cmi.core.lesson_status"));
    this.began = Date.now();
  }

  /** @param {string} name */
  get(name) {
    return this.platform ? String(this.platform.LMSGetValue(name) || "") : "";
  }

  /** @param {string} id */
  read(id) {
    return this.texts[this.ids.indexOf(id)] || "";
  }

  /** @type {(id: string, text: string) => void} */
  write(id, text) {
    this.texts[this.ids.indexOf(id)] = text;
  }

  /** @param {Game[]} games The score is the share of words found without being shown. It never falls. */
  report(games) {
    if (!this.platform) return;
    let [asked, earned] = [0, 0];
    for (const { asked: words, progress } of games) {
      asked += words.length;
      earned += words.filter((at) => progress.found[at] && !progress.shown[at]).length;
    }
    this.best = Math.max(this.best, Math.round((100 * earned) / Math.max(1, asked)));
    this.wasCompleted = this.wasCompleted || games.every((each) => !each.sought.length);
    const seconds = Math.round((Date.now() - this.began) / 1000);
    const time = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
    for (const [name, value] of [
      ["cmi.suspend_data", this.texts.join(",")],
      ["cmi.core.score.min", "0"],
      ["cmi.core.score.max", "100"],
      ["cmi.core.score.raw", String(this.best)],
      ["cmi.core.lesson_status", this.wasCompleted ? "completed" : "incomplete"],
      ["cmi.core.session_time", time.map((each) => String(Math.floor(each)).padStart(2, "0")).join(":")],
      ["cmi.core.exit", "suspend"],
    ])
      this.platform.LMSSetValue(name, value);
    this.platform.LMSCommit("");
  }

  finish() {
    if (this.platform) this.platform.LMSFinish("");
    this.platform = null;
  }
}
