// SDL takes the keys, the pointer and the pads. This keeps from it what belongs to the browser, and asks for a frame
// after each event. Start it before SDL, so that its listeners come first.

function watchKeys(page) {
    addEventListener('keydown', (event) => {
        const fullScreen = event.altKey && event.key === 'Enter';
        const shortcut = event.ctrlKey || event.metaKey || event.altKey || /^(F[0-9]+|Tab|Browser.*|Media.*|Audio.*)$/.test(event.key);
        // SDL cancels every key that it sees.
        if (shortcut || page.covered()) event.stopImmediatePropagation();
        if (fullScreen && !event.repeat) page.screen.fill(!document.fullscreenElement);
        // A Mac reports no release of other keys while Command is held.
        if (event.key === 'Meta') page.leave();
        if (!shortcut) page.touch.show(false);
        page.loop.wake();
    }, true);
    addEventListener('keyup', (event) => {
        if (event.key === 'Alt') event.stopImmediatePropagation();  // Its release opens the browser's menu.
        page.loop.wake();
    }, true);
    // A button is pressed when Space is released, and by Enter's keypress.
    for (const type of ['keyup', 'keypress']) {
        addEventListener(type, (event) => {
            if (event.target.closest?.('button')) event.stopImmediatePropagation();
        }, true);
    }
}

function watchPointer(page) {
    // SDL cancels a click, which would leave the keys with the page around an iframe.
    addEventListener('pointerdown', () => window.focus(), true);
    for (const type of ['mousedown', 'mouseup', 'mousemove', 'touchstart', 'touchmove', 'touchend', 'touchcancel']) {
        page.screen.canvas.addEventListener(type, () => page.loop.wake(), {passive: true});
    }
    addEventListener('mouseup', () => page.loop.wake());
    addEventListener('wheel', (event) => {
        // With Control it zooms. Until the game has been clicked, it scrolls the page around it.
        if (event.ctrlKey || !document.hasFocus()) event.stopImmediatePropagation();
        page.loop.wake();
    }, {capture: true, passive: true});
}

/// A pad sends no events, so while there is one it is looked at as often as the screen is drawn.
function watchPads(page) {
    // The page around an iframe can forbid pads, and SDL would then not start.
    const read = navigator.getGamepads?.bind(navigator);
    navigator.getGamepads = () => {
        try {
            return read();
        } catch {
            return [];
        }
    };
    let watching = false, last = '';
    const look = () => {
        const pads = [...navigator.getGamepads()].filter(Boolean);
        const now = pads.map((pad) => pad.timestamp).join();
        if (now !== last) page.loop.wake();
        if (pads.some((pad) => pad.buttons.some((button) => button.pressed))) {
            page.touch.show(false);
            page.sound.update();
        }
        last = now;
        watching = pads.length > 0;
        if (watching) requestAnimationFrame(look);
    };
    const start = () => watching || look();
    addEventListener('gamepadconnected', start);
    start();
}

function watchInput(page) {
    watchKeys(page);
    watchPointer(page);
    watchPads(page);
    addEventListener('blur', () => page.leave());
    addEventListener('pagehide', () => page.leave());
    document.addEventListener('visibilitychange', () => document.hidden ? page.leave() : page.loop.wake());
}
