"""Playing on a phone or a tablet."""
import math
import time

from browser import eventually
from playing import PlayTest, route

SCREENS = [(390, 844, 3), (844, 390, 3), (320, 568, 2), (568, 320, 2), (412, 915, 2.625), (1180, 820, 2), (820, 1180, 2)]


class Touch(PlayTest):
    def setUp(self):
        super().setUp()
        self.browser.set_screen(*SCREENS[0], touch=True)

    def buttons_shown(self):
        return self.browser.box('#jump')['width'] > 0

    def hold_buttons(self, letters):
        """One thumb slides between Left and Right, and the other jumps."""
        def fingers(held):
            return {'b' if letter == 'J' else 'a': self.places[letter] for letter in held}
        before, after = fingers(self.held), fingers(letters)
        staying = {name: after[name] for name in before if name in after}
        if lifted := {name: before[name] for name in before if name not in after}:
            self.browser.touch('End', **lifted)
        if any(before[name] != place for name, place in staying.items()):
            self.browser.touch('Move', **staying)
        if staying != after:
            self.browser.touch('Start', **after)
        if before != after:
            eventually(lambda: self.browser.value('[...document.querySelectorAll(".held")].map((each) => each.id[0]).sort()'),
                       lambda held: held == sorted(letters.lower()))

    def test_a_route_is_played_exactly_with_two_thumbs_either_way_up(self):
        keys = route('lantern-lane')[:100]
        self.assertTrue({'LJ', 'RJ'} & set(keys))
        self.assertTrue(any('L' in one + other and 'R' in one + other for one, other in zip(keys, keys[1:])))
        self.stop_the_clock()
        for index, screen in enumerate(SCREENS[:2]):
            self.ticks, self.held = 0, ''
            self.browser.set_screen(*screen, touch=True)
            self.open(self.export(name=f'Game {index}', into=str(index)))
            self.browser.tap(self.place_of(64, 177))
            self.run_frame()
            self.expect_play()
            self.places = {name[0].upper(): self.browser.middle(f'#{name} i') for name in ['left', 'right', 'jump']}
            self.play(keys, self.hold_buttons)
            self.hold_buttons('')
            self.assertTrue(self.shows(self.reference('lantern-lane', keys)))

    def test_the_buttons_are_large_on_the_screen_and_never_over_the_picture(self):
        self.open(self.export())
        for width, height, scale in SCREENS:
            self.browser.set_screen(width, height, scale, touch=True)
            eventually(lambda: self.browser.value('innerWidth') == width and
                       math.dist(self.browser.middle('#canvas'), self.browser.middle('#stage')) < 1)
            names = ['left', 'right', 'jump', 'up', 'down', 'pause']
            boxes = [self.browser.box('#canvas')] + [self.browser.box(f'#{name} i') for name in names]
            self.assertGreaterEqual(min(boxes[0]['width'], boxes[0]['height'] * 4 / 3), 288)
            for index, box in enumerate(boxes):
                self.assertTrue(0 <= box['left'] and box['right'] <= width and 0 <= box['top'] and box['bottom'] <= height, box)
                self.assertGreaterEqual(min(box['width'], box['height']), 64 if index <= 3 else 40)
                for other in boxes[:index]:
                    self.assertTrue(box['left'] >= other['right'] or box['right'] <= other['left'] or
                                    box['top'] >= other['bottom'] or box['bottom'] <= other['top'], (width, box, other))

    def test_menus_work_by_tapping_and_by_the_buttons(self):
        self.open(self.export())
        self.browser.tap(self.place_of(128, 177))
        self.expect('Options')
        self.browser.tap(self.place_of(128, 43))
        self.expect('Options: Music 9')
        for button, caption in [('left', 'Options: Music 8'), ('down', 'Options: Effects'), ('up', 'Options: Music'),
                                ('up', 'Options: Keys'), ('jump', 'Keys and pad'), ('jump', 'Press a key'),
                                ('pause', 'Keys and pad'), ('up', 'Keys and pad: Back'), ('jump', 'Options'),
                                ('up', 'Options: Back'), ('jump', 'Title screen'), ('left', 'Title screen: Play'),
                                ('jump', 'Lantern Lane'), ('pause', 'Paused'), ('pause', 'Lantern Lane')]:
            self.browser.tap(self.browser.middle(f'#{button} i'))
            self.expect(caption)
        self.assertEqual(self.browser.box('#up')['width'], 0)

    def test_a_long_press_or_a_pinch_does_nothing_to_the_page(self):
        self.browser.before_each_page('window.menus = []; addEventListener("contextmenu", (event) => menus.push(event))')
        self.open(self.export())
        self.browser.touch('Start', a=self.browser.middle('#left i'))
        time.sleep(1.2)
        self.assertEqual(self.browser.value('document.querySelector(".held")?.id'), 'left')
        self.browser.touch('End')
        self.browser.touch('Start', a=(180, 200), b=(210, 200))
        for spread in range(10, 160, 10):
            self.browser.touch('Move', a=(180 - spread, 200), b=(210 + spread, 200))
        self.browser.touch('End')
        self.assertEqual(self.browser.value(
            '[visualViewport.scale, String(getSelection()), menus.filter((event) => !event.defaultPrevented).length]'), [1, '', 0])

    def test_the_buttons_appear_only_for_touch(self):
        self.browser.set_screen(800, 600)
        self.open(self.export())
        self.assertFalse(self.buttons_shown())
        # The first tap acts on what was under it, though the buttons then move the picture.
        self.browser.tap(self.place_of(128, 177))
        self.expect('Options')
        eventually(self.buttons_shown)
        self.browser.press('ArrowDown')
        eventually(lambda: not self.buttons_shown())
