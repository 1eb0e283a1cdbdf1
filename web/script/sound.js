// Runs the audio context only when it may and should: after a key or a touch, in a page that is in view, while there
// is something to hear.

class PageSound {
    /// Synth::default_rate. The browser resamples it better than SDL would.
    static rate = 48000;
    /// For how many milliseconds it runs on after the program has last heard something, so that effects can end.
    static tail = 1000;

    #context = null;
    #sounding = false;
    #timer = 0;
    #wake;

    /// `wake` asks for a frame, in which the program says again whether it is sounding.
    constructor(wake) {
        this.#wake = wake;
        // A browser counts the end of a touch as the user's consent, and not its start.
        for (const type of ['keydown', 'mousedown', 'pointerup', 'touchend']) {
            addEventListener(type, () => this.update(), true);
        }
        document.addEventListener('visibilitychange', () => this.update());
    }

    /// Where SDL keeps its audio. It finds a context there, which is made only when it looks.
    forSdl() {
        const sound = this;
        return {
            get audioContext() {
                return sound.#context ??= new AudioContext({sampleRate: PageSound.rate});
            },
        };
    }

    setSounding(sounding) {
        if (sounding && !this.#timer) {
            this.#timer = setTimeout(() => {
                this.#timer = 0;
                this.#wake();
            }, PageSound.tail);
        }
        if (this.#sounding === (this.#timer !== 0)) return;
        this.#sounding = !this.#sounding;
        this.update();
    }

    stop() {
        this.#sounding = false;
        this.update();
    }

    update() {
        if (!this.#sounding || document.hidden) {
            this.#context?.suspend();
        } else if (navigator.userActivation?.hasBeenActive !== false) {
            this.#context?.resume();
        }
    }
}
