// Gives a page made-up time, which moves only when the test calls `advanceTo`.
(() => {
    let now = 0, frames = [];
    performance.now = () => now;
    window.requestAnimationFrame = (frame) => frames.push(frame);
    window.advanceTo = (milliseconds) => {
        now = milliseconds;
        dispatchEvent(new MouseEvent('mouseup', {button: 4}));  // Any input asks for a frame.
        for (const frame of frames.splice(0)) frame(now);
    };
})();
