"""Playing by keys and pads, in a page of its own and in another site's iframe, and what is kept."""
import time

from browser import eventually
from playing import PlayTest, route

CONTROL, ALT = 2, 1


class Saving(PlayTest):
    def test_a_game_is_won_by_keys_and_its_score_is_kept(self):
        self.begin_by_keys(self.export('starter'))
        self.play(route('starter'))
        for _ in range(100):
            self.play([''])
        self.expect('You did it!')
        self.browser.driver.refresh()
        self.expect('Title screen: Play')
        score = self.browser.value('Object.entries(localStorage).find(([name]) => name.endsWith(".score"))[1]')
        self.assertGreater(int(score), 0)

    def test_a_reload_in_mid_game_loses_nothing(self):
        self.begin_by_keys(self.export())
        self.play(route('lantern-lane')[:120])
        self.browser.driver.refresh()
        self.expect('Title screen: Continue')
        saved = self.saved_game()
        self.assertIn('\nticks 120\n', saved)
        self.assertIn('  item ', saved)
        self.ticks = 0
        self.browser.press('Enter', 'Escape')
        self.run_frame()
        self.expect('Paused')
        self.assertEqual(self.saved_game(), saved)

    def test_options_are_kept(self):
        self.open(self.export())
        self.browser.press('ArrowRight', 'Enter', 'ArrowDown', 'ArrowLeft')
        self.expect('Options: Music 7')
        self.browser.driver.refresh()
        self.expect('Title screen')
        self.browser.press('ArrowRight', 'Enter', 'ArrowDown')
        self.expect('Options: Music 7')

    def test_games_on_one_site_have_their_own_saves(self):
        games = {'a': {'name': 'A', 'author': 'Me'}, 'b': {'name': 'B', 'author': 'Me'}, 'c': {'name': 'A', 'author': 'You'},
                 'd': {'name': 'A', 'author': ''}, 'e': {'name': 'A', 'author': ''}}
        site = self.serve()
        for folder, fields in games.items():
            self.export(into=folder, **fields)
            self.open(site.url(f'{folder}/'), 'Title screen: Play')
            self.browser.press('Enter')
            self.expect_play()
        # A new upload has a new address, and the same saves.
        self.export(into='a2', lives=9, **games['a'])
        for address in ['a2/', 'b/', 'c/', 'd/index.html', 'e/']:
            self.open(site.url(address), 'Title screen: Continue')

    def test_it_says_when_the_storage_is_full(self):
        self.open(self.export())
        self.browser.run("""
            for (let size = 1 << 22, index = 0; size > 0; ++index) {
                try { localStorage[index] = 'x'.repeat(size); } catch { size >>= 1; }
            }""")
        self.browser.press('Enter')
        self.expect("Not saved: the browser's storage is full")


class Framed(PlayTest):
    """The game is in a sandboxed iframe, on a long page from another origin."""

    def open_framed(self, sandbox, allow='fullscreen'):
        self.export()
        site = self.serve()
        (self.folder / 'host.html').write_text(f"""<link rel="icon" href="data:,"><body style="margin: 0; height: 5000px">
            <iframe src="{site.url('game/', 'localhost')}" sandbox="{sandbox}" allow="{allow}" width="640" height="480"
                    style="border: 0"></iframe><br><input autofocus>""")
        self.browser.set_screen(800, 600)
        self.browser.driver.get(site.url('host.html'))
        self.browser.driver.switch_to.frame(0)
        self.expect('Title screen')

    def on_host(self, expression):
        self.browser.driver.switch_to.default_content()
        value = self.browser.value(expression)
        self.browser.driver.switch_to.frame(0)
        return value

    def give_it_the_keys(self):
        def clicked():
            self.browser.click(320, 200)
            return self.browser.value('document.hasFocus()')
        eventually(clicked)

    def test_a_click_gives_it_the_keys_and_they_do_not_scroll_the_host(self):
        self.open_framed('allow-scripts allow-same-origin')
        self.assertFalse(self.browser.value('document.hasFocus()'))
        self.give_it_the_keys()
        self.browser.press('Enter')
        self.expect_play()
        self.browser.press('ArrowDown', 'Space', 'ArrowDown', 'ArrowRight', 'Escape')
        self.expect('Paused')
        time.sleep(0.3)
        self.assertEqual(self.on_host('scrollY'), 0)
        self.assertIn('inkmine-saved-game', self.saved_game())

    def test_it_pauses_when_the_host_takes_the_keys_back(self):
        self.open_framed('allow-scripts allow-same-origin')
        self.give_it_the_keys()
        self.browser.press('Enter')
        self.expect_play()
        self.browser.click(20, 495)
        self.expect('Paused')

    def test_it_plays_with_no_storage_pads_or_full_screen_and_says_that_it_cannot_save(self):
        self.open_framed('allow-scripts', allow="gamepad 'none'")
        self.give_it_the_keys()
        self.browser.press('ArrowRight', 'Enter', 'ArrowUp', 'ArrowUp')
        self.expect('Options: Television look')
        self.browser.press('Escape', 'ArrowLeft', 'Enter')
        self.expect('Not saved: the browser allows no storage here')
        self.expect_play()
        self.browser.press('Escape', 'ArrowUp', 'Enter')
        self.expect('The game is not saved')


class Devices(PlayTest):
    def test_the_browser_keeps_its_own_shortcuts(self):
        self.browser.before_each_page('window.events = []; addEventListener("keydown", (event) => events.push(event), true)')
        self.open(self.export())
        self.browser.press('KeyL', modifiers=CONTROL)
        self.browser.press('ArrowUp', modifiers=ALT)
        self.browser.press('ArrowDown', 'F5', 'Tab')
        self.assertEqual(self.browser.value('events.map((event) => event.defaultPrevented)'), [False, False, True, False, False])

    def test_full_screen_follows_alt_enter_and_the_option(self):
        self.open(self.export())
        self.browser.press('ArrowRight', 'Enter', 'ArrowUp', 'ArrowUp')
        self.expect('Options: Full screen off')
        for change, word in [({'modifiers': ALT}, 'on'), ({}, 'off'), ({}, 'on')]:
            self.browser.press('Enter', **change)
            eventually(lambda: self.browser.value('document.fullscreenElement !== null') == (word == 'on'))
            self.expect(f'Options: Full screen {word}')
        self.browser.driver.refresh()
        self.expect('Title screen')
        self.browser.press('ArrowRight', 'Enter', 'ArrowUp', 'ArrowUp')
        self.expect('Options: Full screen off')

    def test_a_pad_that_is_plugged_in_late_plays_and_resumes(self):
        # Chromium cannot emulate a pad, so this one is made up.
        self.browser.before_each_page("""
            const pad = {id: 'Pad', index: 0, connected: false, mapping: 'standard', timestamp: 1, axes: [0, 0, 0, 0],
                         buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
            navigator.getGamepads = () => [pad.connected ? pad : null];
            window.plug = () => { pad.connected = true; dispatchEvent(Object.assign(new Event('gamepadconnected'), {gamepad: pad})); };
            window.push = (button, pressed) => { pad.buttons[button] = {pressed, value: +pressed}; ++pad.timestamp; };""")
        self.open(self.export())
        self.browser.run('plug()')
        a, start = 0, 9
        for button, expect in [(a, self.expect_play), (start, lambda: self.expect('Paused')), (start, self.expect_play)]:
            time.sleep(0.5)
            self.browser.run('push(arguments[0], true)', button)
            expect()
            self.browser.run('push(arguments[0], false)', button)
