// The buttons that a touch screen shows. Each finger presses whatever it is over, so it can slide between them.

class TouchButtons {
    /// In the order of inkmine::Button.
    static names = ['left', 'right', 'jump', 'up', 'down', 'pause', 'back', 'confirm'];

    shown = false;
    #fingers = new Map();  // The element under each, or null.
    #tell;

    constructor(tell) {
        this.#tell = tell;
        this.show(matchMedia('(pointer: coarse)').matches);
        const main = document.querySelector('main');
        main.addEventListener('pointerdown', (event) => {
            if (event.target.closest('.touch')) this.#move(event);
        });
        main.addEventListener('pointermove', (event) => {
            if (this.#fingers.has(event.pointerId)) this.#move(event);
        });
        for (const type of ['pointerup', 'pointercancel']) {
            addEventListener(type, (event) => {
                if (this.#fingers.delete(event.pointerId)) this.#report();
                if (event.pointerType === 'touch') this.show(true);
            });
        }
        // Safari ignores touch-action for a double tap and for its magnifying glass.
        main.addEventListener('touchstart', (event) => event.preventDefault(), {passive: false});
        main.addEventListener('contextmenu', (event) => event.preventDefault());
    }

    show(shown) {
        if (shown === this.shown) return;
        this.shown = shown;
        document.body.classList.toggle('touching', shown);
        if (!shown) this.release();
    }

    setButtons(upAndDown, inMenu) {
        document.body.classList.toggle('up-and-down', upAndDown);
        document.body.classList.toggle('in-menu', inMenu);
    }

    release() {
        this.#fingers.clear();
        this.#report();
    }

    #move(event) {
        const button = document.elementFromPoint(event.clientX, event.clientY)?.closest('[data-buttons]') ?? null;
        const before = this.#fingers.get(event.pointerId);
        // A thumb that slides off Jump must not pause the game.
        if (button === before || (button?.id === 'pause' && before !== undefined)) return;
        this.#fingers.set(event.pointerId, button);
        this.#report();
    }

    #report() {
        const held = new Set(this.#fingers.values());
        let bits = 0;
        for (const button of document.querySelectorAll('[data-buttons]')) {
            if (!button.classList.toggle('held', held.has(button))) continue;
            for (const name of button.dataset.buttons.split(' ')) bits |= 1 << TouchButtons.names.indexOf(name);
        }
        this.#tell(News.touch, bits);
    }
}
