// Unpacks the program and starts it. This file comes last in the page's script.

class Page {
    news = new News();
    loop = new Loop(() => this.#end());
    screen = new PageScreen((kind) => this.#tell(kind));
    touch = new TouchButtons((kind, detail) => this.#tell(kind, detail));
    sound = new PageSound(() => this.loop.wake());
    storage = new PageStorage();
    data = null;     // What the page was exported with.
    offered = null;  // The bytes that the program is about to copy.

    /// Makes a text or some bytes ready for the program to copy, and returns their length, or -1 for null.
    offer(value) {
        this.offered = typeof value === 'string' ? new TextEncoder().encode(value) : value;
        return this.offered?.length ?? -1;
    }

    /// The user has turned to something else. A game pauses and saves now, since it may get no later frame.
    leave() {
        this.touch.release();
        this.news.add(News.left);
        this.loop.run();
    }

    covered() {
        return element('notices').open || !element('message').hidden;
    }

    showNotices() {
        element('notices').showModal();
    }

    fail(reason) {
        showMessage(`The game cannot run: ${reason}`);
    }

    #end() {
        this.sound.stop();
        if (element('message').hidden) showMessage('The program has ended.');
    }

    #tell(kind, detail) {
        this.news.add(kind, detail);
        this.loop.wake();
    }
}

function element(id) {
    return document.getElementById(id);
}

function showMessage(text) {
    element('reason').textContent = text;
    element('message').hidden = element('choices').hidden = false;
}

/// The bytes that an element holds, deflated and in base 64.
async function unpack(id) {
    // The runtime alone still has a slot there, as a comment.
    const held = element(id).textContent, text = held.startsWith('<') ? '' : atob(held);
    const bytes = new Uint8Array(text.length);
    if (text === '') return bytes;
    for (let index = 0; index < text.length; ++index) bytes[index] = text.charCodeAt(index);
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream('deflate'));
    return new Uint8Array(await new Response(stream).arrayBuffer());
}

async function start() {
    element('message').hidden = true;
    element('again').onclick = () => location.reload();
    element('show-notices').onclick = () => element('notices').showModal();
    const lacks = (what, advice) => showMessage(`This game needs ${what}, which this browser does not offer. ${advice}`);
    const newer = 'A current Firefox, Chrome, Edge or Safari will play it.';
    if (!window.WebAssembly?.Exception) return lacks('WebAssembly', newer);
    if (!window.DecompressionStream) return lacks('compression streams', newer);

    const unpacking = Promise.all([unpack('program'), unpack('data')]);
    const page = new Page();
    if (!page.screen.context) return lacks('WebGL 2', 'Turn on hardware acceleration in its settings, or try another browser.');
    watchInput(page);
    const [wasmBinary, data] = await unpacking;
    page.data = data;
    const program = await loadProgram({page, wasmBinary, canvas: page.screen.canvas, SDL2: page.sound.forSdl()});
    try {
        program.callMain([]);
    } catch (error) {
        // `run_loop` stops `main` with a trap, on purpose.
        if (!page.loop.started) throw error;
    }
    addEventListener('error', (event) => {
        if (event.error instanceof WebAssembly.RuntimeError) page.fail(event.error.message);
    });
    page.loop.run();
}

start().catch((error) => showMessage(`The game cannot run: ${error.message}`));
