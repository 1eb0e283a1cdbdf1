// Runs the program's frames: when it asked for one, and when something happens. Otherwise the page is idle.

/// What has happened that SDL does not report. The numbers are those of PageNews.
class News {
    static resized = 1;
    static left = 2;
    static contextRestored = 3;
    static touch = 4;

    detail = 0;  // Of the last news taken.
    #waiting = [];

    add(kind, detail = 0) {
        this.#waiting.push({kind, detail});
    }

    take() {
        const next = this.#waiting.shift();
        this.detail = next?.detail ?? 0;
        return next?.kind ?? 0;
    }
}

class Loop {
    /// A timer is this many milliseconds early, so that the animation frame that follows it is on time.
    static lead = 12;

    started = false;
    #frame = null;
    #origin = 0;
    #timer = 0;
    #requested = false;
    #ended;

    constructor(ended) {
        this.#ended = ended;
    }

    start(frame) {
        this.started = true;
        this.#frame = frame;
        this.#origin = performance.now();
    }

    /// Asks for a frame soon.
    wake() {
        if (this.#requested) return;
        this.#requested = true;
        requestAnimationFrame(() => {
            this.#requested = false;
            this.run();
        });
    }

    /// Runs a frame at once, as is needed when the page is hidden or closing, and gets no animation frames.
    run() {
        const frame = this.#frame;
        if (!frame) return;
        clearTimeout(this.#timer);
        this.#frame = null;  // If it crashes, it is not run again.
        const start = performance.now();
        const seconds = frame((start - this.#origin) / 1000);
        if (seconds < 0) return this.#ended();
        this.#frame = frame;

        const wait = start + 1000 * seconds - performance.now() - Loop.lead;
        const day = 24 * 60 * 60 * 1000;
        if (wait < Loop.lead) {
            this.wake();
        } else if (wait < day) {
            this.#timer = setTimeout(() => this.wake(), wait);
        }
    }
}
