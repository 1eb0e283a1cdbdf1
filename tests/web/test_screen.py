"""The picture, the time and the sound, as the browser changes them."""
import time

from browser import eventually
from playing import PlayTest, route

WATCH_SOUND = """
    const make = AudioContext.prototype.createScriptProcessor;
    AudioContext.prototype.createScriptProcessor = function(...options) {
        const node = make.apply(this, options);
        window.audio = this;
        setTimeout(() => node.addEventListener('audioprocess', (event) => {
            window.loudest = Math.max(window.loudest ?? 0, ...event.outputBuffer.getChannelData(0));
        }));
        return node;
    };"""
COUNT_FRAMES = """
    const request = requestAnimationFrame;
    window.frames = 0;
    window.requestAnimationFrame = (frame) => (++window.frames, request(frame));"""


class Picture(PlayTest):
    def test_pixels_are_even_and_sharp_at_any_scale_and_after_any_change(self):
        self.begin_by_keys(self.export())
        reference = self.reference('lantern-lane', [])
        for screen in [(641, 483, 1.25), (777, 555, 1.5), (777, 555, 1.1), (1001, 703, 0.9), (412, 915, 2.625, True),
                       (915, 412, 2.625, True), (393, 851, 2.75, True), (640, 480, 1)]:
            self.browser.set_screen(*screen)
            if len(screen) == 4:
                self.browser.tap((200, 100))
            eventually(lambda: self.browser.value('innerWidth') == screen[0] and self.shows(reference), seconds=10)

    def test_they_are_so_on_a_desktop_that_is_really_scaled(self):
        # Chromium lays out an emulated screen in another way.
        for scale in [1.25, 1.75]:
            self.start_browser(f'--force-device-scale-factor={scale}', '--window-size=803,707')
            self.browser.command('Emulation.clearDeviceMetricsOverride')
            self.begin_by_keys(self.export())
            self.assertEqual(self.browser.value('devicePixelRatio'), scale)
            reference = self.reference('lantern-lane', [])
            eventually(lambda: self.shows(reference), seconds=10)

    def test_it_comes_back_after_a_lost_context(self):
        self.begin_by_keys(self.export())
        keys = route('lantern-lane')[:10]
        self.play(keys)
        self.hold_keys('')
        self.browser.run('(window.loser = canvas.getContext("webgl2").getExtension("WEBGL_lose_context")).loseContext()')
        eventually(lambda: self.run_frame() or self.browser.caption().startswith('Paused'))
        self.browser.press('Enter')
        self.run_frame()
        self.browser.run('loser.restoreContext()')
        reference = self.reference('lantern-lane', keys)
        eventually(lambda: self.shows(reference))

    def test_the_television_look_and_filling_work_in_webgl(self):
        self.browser.set_screen(1000, 700)
        self.open(self.export())
        self.browser.press('ArrowRight', 'Enter', 'ArrowUp', 'ArrowUp')
        for option in ['Television look on', 'Scaling fill']:
            self.browser.press('ArrowUp', 'Enter')
            self.expect(f'Options: {option}')
            self.assertGreater(len(self.browser.screenshot().getcolors(1 << 24)), 32)
        self.assertEqual(self.browser.complaints(), [])


class Time(PlayTest):
    def ticks_played(self):
        self.browser.press('Escape')
        self.browser.run('advanceTo(performance.now())')
        self.expect('Paused')
        return int(self.saved_game().split('\nticks ')[1].split()[0])

    def test_speed_does_not_follow_the_monitor_and_a_stall_brings_no_burst(self):
        self.stop_the_clock()
        self.browser.set_screen(320, 240)
        for hertz in [48, 60, 144]:
            self.open(self.export(name=f'{hertz} Hz', into=str(hertz)))
            self.browser.press('Enter')
            self.browser.run("""
                for (let frame = 0; frame <= 2 * arguments[0]; ++frame) advanceTo(1000 * frame / arguments[0]);
                advanceTo(60_000);""", hertz)
            self.assertEqual(self.ticks_played(), 2 * 11 + 1)

    def test_a_paused_game_is_idle(self):
        self.browser.before_each_page(WATCH_SOUND + COUNT_FRAMES)
        self.open(self.export())
        self.browser.press('Enter')
        self.expect_play()
        eventually(lambda: self.browser.value('window.audio?.state === "running"'))
        self.browser.press('Escape')
        eventually(lambda: self.browser.value('audio.state === "suspended"'))
        before = self.browser.value('window.frames')
        time.sleep(2)
        self.assertEqual(self.browser.value('window.frames'), before)
        self.browser.press('Enter')
        eventually(lambda: self.browser.value('audio.state === "running"'))

    def test_sound_starts_at_the_first_key_and_hiding_stops_it_and_pauses(self):
        self.browser.before_each_page(WATCH_SOUND + """
            document.addEventListener('visibilitychange', () => document.hidden && setTimeout(() => {
                localStorage.whileHidden = `${audio.state}, ${canvas.ariaLabel}`;
            }, 500));""")
        self.open(self.export())
        self.assertEqual(eventually(lambda: self.browser.value('window.audio?.state')), 'suspended')
        self.browser.press('Enter')
        eventually(lambda: self.browser.value('window.loudest > 0.01'))
        self.expect_play()
        self.browser.driver.switch_to.new_window('tab')
        self.browser.driver.get(self.export(into='other').as_uri())
        self.assertEqual(eventually(lambda: self.browser.value('localStorage.whileHidden')), 'suspended, Paused: Resume')

    def test_sound_starts_at_the_first_touch(self):
        self.browser.before_each_page(WATCH_SOUND)
        self.browser.set_screen(390, 844, 1, touch=True)
        self.open(self.export('down-tools'))
        self.browser.tap((200, 100))
        eventually(lambda: self.browser.value('window.loudest > 0.01'))
