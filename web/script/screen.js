// The canvas: its size, its WebGL context and full screen.

class PageScreen {
    canvas = document.getElementById('canvas');
    /// Null if the browser has no WebGL 2. SDL is given this same context when it asks for one.
    context = this.canvas.getContext('webgl2', {antialias: false, depth: false});
    // The stage, in whole pixels of the screen.
    left = 0;
    top = 0;
    width = 0;
    height = 0;
    #stage = document.getElementById('stage');
    #placed = '';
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

    /// Puts the canvas in the middle of the stage, with each of its pixels on one of the screen's.
    place() {
        const {width, height} = this.canvas;
        const left = this.left + (this.width - width >> 1), top = this.top + (this.height - height >> 1);
        // A browser rounds a box's edges in its own way, but it follows a transform exactly.
        const style = `width: ${width}px; height: ${height}px; ` +
                      `transform: scale(${1 / devicePixelRatio}) translate(${left}px, ${top}px)`;
        if (style !== this.#placed) this.canvas.style.cssText = this.#placed = style;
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

    #measure() {
        const box = this.#stage.getBoundingClientRect(), scale = devicePixelRatio;
        const slack = 0.05;  // The box's edges have been rounded to a 64th of a CSS pixel.
        this.left = Math.ceil(box.left * scale - slack);
        this.top = Math.ceil(box.top * scale - slack);
        this.width = Math.max(1, Math.floor(box.right * scale + slack) - this.left);
        this.height = Math.max(1, Math.floor(box.bottom * scale + slack) - this.top);
        this.#tell(News.resized);
    }
}
