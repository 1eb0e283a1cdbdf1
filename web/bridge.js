// Joins the program to its page: each function of platform/browser/bridge.hpp calls a part of `Module.page`.
// Emscripten reads this file when it links.

addToLibrary({
    // SDL's audio uses dynCall, and does not say so.
    page_run__deps: ['$getWasmTableEntry', '$dynCall'],
    page_run: (frame, application) => Module.page.loop.start((now) => getWasmTableEntry(frame)(application, now)),
    page_fail__deps: ['$UTF8ToString'],
    page_fail: (message) => Module.page.fail(UTF8ToString(message)),
    page_show_notices: () => Module.page.showNotices(),

    page_take_news: () => Module.page.news.take(),
    page_touched: () => Module.page.news.detail,
    page_has_touch_buttons: () => Module.page.touch.shown,
    page_set_buttons: (upAndDown, inMenu) => Module.page.touch.setButtons(upAndDown !== 0, inMenu !== 0),

    page_width: () => Module.page.screen.width,
    page_height: () => Module.page.screen.height,
    page_place_canvas: () => Module.page.screen.place(),
    page_has_context: () => !Module.page.screen.context.isContextLost(),
    page_can_fill_screen: () => document.fullscreenEnabled === true,
    page_fills_screen: () => Boolean(document.fullscreenElement),
    page_fill_screen: (fill) => Module.page.screen.fill(fill !== 0),

    page_set_caption: (caption) => Module.page.screen.setCaption(UTF8ToString(caption)),
    page_keep_awake: (awake) => Module.page.screen.keepAwake(awake !== 0),
    page_set_sounding: (sounding) => Module.page.sound.setSounding(sounding !== 0),

    page_get_data: () => Module.page.offer(Module.page.data),
    page_get_path: () => Module.page.offer(location.pathname.replace(/[/]index[.]html$/, '/')),
    page_get_stored: (name) => Module.page.offer(Module.page.storage.get(UTF8ToString(name))),
    page_copy_result: (bytes) => HEAPU8.set(Module.page.offered, bytes),
    page_store: (name, text, length) => Module.page.storage.set(UTF8ToString(name), UTF8ToString(text, length)),
    page_remove_stored: (name) => Module.page.storage.set(UTF8ToString(name), null),
});
