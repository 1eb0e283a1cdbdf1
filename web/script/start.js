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
    element('message').hidden = false;
}

/// The bytes that an element holds, deflated and in base 64. The runtime alone has only a slot for its data.
function unpack(id, type) {
    const held = element(id).textContent;
    if (held === '' || held.startsWith('<')) return new Response('');
    const bytes = Uint8Array.fromBase64?.(held) ?? Uint8Array.from(atob(held), (letter) => letter.charCodeAt(0));
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream('deflate'));
    return new Response(stream, {headers: {'Content-Type': type}});
}

async function start() {
    element('again').onclick = () => location.reload();
    element('show-notices').onclick = () => element('notices').showModal();
    const lacks = (what, advice) => showMessage(`This game needs ${what}, which this browser does not offer. ${advice}`);
    const newer = 'A current Firefox, Chrome, Edge or Safari will play it.';
    if (!window.WebAssembly?.Exception) return lacks('WebAssembly', newer);
    if (!window.DecompressionStream) return lacks('compression streams', newer);

    const unpacking = Promise.all([WebAssembly.compileStreaming(unpack('program', 'application/wasm')),
                                   unpack('data', 'text/plain').arrayBuffer()]);
    const page = new Page();
    if (!page.screen.context) return lacks('WebGL 2', 'Turn on hardware acceleration in its settings, or try another browser.');
    watchInput(page);
    const [compiled, data] = await unpacking;
    page.data = new Uint8Array(data);
    const program = await new Promise((resolve, reject) => {
        const instantiateWasm = (imports, done) => WebAssembly.instantiate(compiled, imports).then(done, reject);
        loadProgram({page, instantiateWasm, canvas: page.screen.canvas, SDL2: page.sound.forSdl()}).then(resolve, reject);
    });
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
