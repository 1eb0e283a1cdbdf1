"""Plays a page tick by tick on made-up time, and compares its picture with the one that the native program draws."""
from PIL import Image, ImageChops

from browser import ROOT, PageTest, inkmine, sample_file

TICK = 1000 / 11
PICTURE = (256, 192)
BORDERS = [(32, 24), (16, 12)]


def route_file(sample):
    return ROOT / f'tests/data/routes/{sample}.tsv'


def route(sample):
    """The keys held on each tick of a sample's winning route, as letters from LRJ."""
    rows = [line.split('\t') for line in route_file(sample).read_text().splitlines() if not line.startswith('#')]
    return [row[rows[0].index('keys')].strip('-') for row in rows[1:]]


class PlayTest(PageTest):
    def stop_the_clock(self):
        self.browser.before_each_page((ROOT / 'tests/web/clock.js').read_text())
        self.ticks = 0
        self.held = ''

    def run_frame(self):
        self.browser.run('advanceTo(arguments[0])', self.ticks * TICK)

    def hold_keys(self, letters):
        for letter, code in {'L': 'ArrowLeft', 'R': 'ArrowRight', 'J': 'Space'}.items():
            if (letter in letters) != (letter in self.held):
                self.browser.key(code, letter in letters)

    def play(self, keys, hold=None):
        for letters in keys:
            (hold or self.hold_keys)(letters)
            self.held = letters
            self.ticks += 1
            self.run_frame()

    def begin_by_keys(self, page):
        self.stop_the_clock()
        self.open(page)
        self.browser.press('Enter')
        self.run_frame()
        self.expect_play()

    def reference(self, sample, keys):
        recording, film = self.folder / 'keys.tsv', self.folder / 'film.gif'
        recording.write_text('keys\n' + ''.join(f'{letters or "-"}\n' for letters in keys))
        inkmine('replay', sample_file(sample), recording, '--gif', film, '--scale', '1')
        with Image.open(film) as frames:
            frames.seek(frames.n_frames - 1)
            return frames.convert('RGB').crop((16, 12, 16 + PICTURE[0], 12 + PICTURE[1]))

    def picture_place(self):
        """The picture's left, top and scale in the screen's pixels, if it is as large as whole pixels allow."""
        ratio, canvas = self.browser.value('devicePixelRatio'), self.browser.box('#canvas')
        left, top, width, height = (round(canvas[side] * ratio) for side in ('x', 'y', 'width', 'height'))
        across, down = (self.browser.box('#stage')[side] * ratio + 0.1 for side in ('width', 'height'))
        scale = int(max(min(across // (PICTURE[0] + 2 * x), down // (PICTURE[1] + 2 * y)) for x, y in BORDERS))
        return left + (width - PICTURE[0] * scale) // 2, top + (height - PICTURE[1] * scale) // 2, scale

    def place_of(self, x, y):
        """Where a pixel of the picture is in the page."""
        left, top, scale = self.picture_place()
        ratio = self.browser.value('devicePixelRatio')
        return (left + x * scale) / ratio, (top + y * scale) / ratio

    def shows(self, reference):
        """Whether every pixel of the screen is exactly that of the reference, enlarged by a whole number."""
        self.run_frame()
        left, top, scale = self.picture_place()
        size = (PICTURE[0] * scale, PICTURE[1] * scale)
        shown = self.browser.screenshot().crop((left, top, left + size[0], top + size[1]))
        return ImageChops.difference(shown, reference.resize(size, Image.NEAREST)).getbbox() is None
