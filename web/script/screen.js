// The canvas: its size, its WebGL context and full screen.

class PageScreen {
    canvas = document.getElementById('canvas');
    /// Null if the browser has no WebGL 2. SDL is given this same context when it asks for one.
    context = this.canvas.getContext('webgl2', {alpha: false, antialias: false, depth: false});
    width = 0;  // In the screen's own pixels.
    height = 0;
    #stage = document.getElementById('stage');
    #caption = '';
    #awake = false;
    #wakeLock = null;
    #tell;

    /// `tell` passes news to the program.
    constructor(tell) {
        this.#tell = tell;
        this.#watchScale();
        new ResizeObserver(() => this.#measure()).observe(this.#stage);
        addEventListener('resize', () => this.#measure());
        document.addEventListener('fullscreenchange', () => tell(News.resized));
        this.canvas.addEventListener('webglcontextlost', (event) => {
            event.preventDefault();  // Otherwise it is never restored.
            tell(News.left);
        });
        this.canvas.addEventListener('webglcontextrestored', () => tell(News.contextRestored));
    }

    /// The whole page fills the screen, and not only the canvas, so that the touch buttons stay.
    fill(fill) {
        if (!document.fullscreenEnabled) return;
        const change = fill ? document.documentElement.requestFullscreen() : document.exitFullscreen();
        change.catch(() => {});  // A browser refuses unless the user has just pressed something.
    }

    /// Says what the picture shows, for screen readers.
    setCaption(caption) {
        if (caption === this.#caption) return;
        this.#caption = caption;
        this.canvas.setAttribute('aria-label', caption || document.title);
    }

    /// Keeps a phone's screen on, as when it is played with a pad.
    keepAwake(awake) {
        if (awake === this.#awake) return;
        this.#awake = awake;
        this.#wakeLock?.then((lock) => lock?.release());
        this.#wakeLock = awake ? navigator.wakeLock?.request('screen').catch(() => null) : null;
    }

    /// Zooming, or moving to another monitor, can change the scale and nothing else.
    #watchScale() {
        this.#measure();
        matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', () => this.#watchScale(), {once: true});
    }

    /// Gives the canvas the whole screen pixels of the stage, so that the browser need not scale it.
    #measure() {
        const box = this.#stage.getBoundingClientRect(), scale = devicePixelRatio;
        const slack = 0.05;  // The box's edges have been rounded to a 64th of a CSS pixel.
        const left = Math.ceil(box.left * scale - slack), top = Math.ceil(box.top * scale - slack);
        this.width = Math.max(1, Math.floor(box.right * scale + slack) - left);
        this.height = Math.max(1, Math.floor(box.bottom * scale + slack) - top);
        // A browser rounds a box's edges in its own way, but it follows a transform exactly.
        const transform = `scale(${1 / scale}) translate(${left}px, ${top}px)`;
        Object.assign(this.canvas.style, {width: `${this.width}px`, height: `${this.height}px`, transform});
        this.#tell(News.resized);
    }
}
