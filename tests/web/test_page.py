"""The page as a file: what it holds, and how it starts or says why it cannot."""
import base64
import io
import zipfile

from PIL import Image

from browser import ROOT, SAMPLES, eventually, inkmine, sample_file
from playing import PlayTest, route, route_file


class Page(PlayTest):
    def message(self):
        return eventually(lambda: self.browser.value(
            'document.getElementById("message").hidden ? "" : document.getElementById("reason").textContent'))

    def test_each_sample_is_one_small_file_and_a_zip_of_it(self):
        for sample in SAMPLES:
            page = self.export(sample, into=sample)
            self.assertLessEqual(page.stat().st_size, 1_000_000)
            archive, = set(page.parent.iterdir()) - {page}
            with zipfile.ZipFile(archive) as zipped:
                self.assertEqual({name: zipped.read(name) for name in zipped.namelist()}, {'index.html': page.read_bytes()})

    def test_it_asks_for_nothing_but_itself_and_complains_of_nothing(self):
        self.export()
        site = self.serve()
        self.open(site.url('game/'))
        self.browser.press('Enter')
        self.expect_play()
        self.assertEqual(site.requests, ['/game/'])
        self.assertEqual(self.browser.value('performance.getEntriesByType("resource")'), [])
        self.assertFalse(self.browser.value('crossOriginIsolated'))
        self.assertEqual(self.browser.complaints(), [])

    def test_any_name_stays_text(self):
        name = '</script></title>"><b id=x> <!--data--> &amp; \'Zoë\''
        self.open(self.export(name=name, author='</script><script>window.ran = 1</script>', story='<!--<script>'))
        self.assertEqual(self.browser.value('[document.title, document.querySelector("#message h1").textContent]'), [name, name])
        self.assertEqual(self.browser.value('[document.getElementById("x"), window.ran]'), [None, None])

    def test_the_icon_is_the_hero(self):
        icons = []
        for ink in ['yellow', 'cyan']:
            self.open(self.export(into=ink, **{'player-ink': ink}))
            address = self.browser.value('document.querySelector("link[rel=icon]").href')
            icons.append(Image.open(io.BytesIO(base64.b64decode(address.split(',')[1]))).convert('RGB'))
        self.assertEqual([{colour for _, colour in icon.getcolors()} for icon in icons],
                         [{(0, 0, 0), (255, 255, 0)}, {(0, 0, 0), (0, 255, 255)}])

    def test_the_title_screen_has_the_licences_and_no_way_to_quit(self):
        self.open(self.export())
        self.browser.press('Escape', 'ArrowLeft')
        self.expect('Title screen: Licences')
        self.browser.press('Enter')
        text = eventually(lambda: self.browser.value('document.querySelector("dialog[open]")?.innerText'))
        for holder in ['Inkmine', 'Sam Lantinga', 'Emscripten', 'Rich Felker', 'Niels Lohmann', 'Victor Zverovich']:
            self.assertIn(holder, text)
        self.browser.press('ArrowRight', 'Escape')
        eventually(lambda: self.browser.value('!document.querySelector("dialog[open]")'))
        self.browser.press('ArrowLeft')
        self.expect('Title screen: Options')

    def test_it_says_so_without_webgl_2(self):
        self.start_browser('--disable-3d-apis')
        self.browser.driver.get(self.export().as_uri())
        self.assertIn('needs WebGL 2', self.message())

    def test_it_says_so_without_webassembly(self):
        self.browser.before_each_page('delete window.WebAssembly')
        self.browser.driver.get(self.export().as_uri())
        self.assertIn('needs WebAssembly', self.message())

    def test_the_runtime_alone_says_that_it_holds_no_game(self):
        self.browser.driver.get((ROOT / 'build/inkmine-runtime.html').as_uri())
        self.assertIn('holds no game', self.message())

    def test_each_route_gives_the_native_trace(self):
        self.browser.driver.get((ROOT / 'build-web/test-trace.html').as_uri())
        for sample in SAMPLES:
            self.browser.run('localStorage.clear(); for (const name in arguments[0]) localStorage[`inkmine/${name}`] = arguments[0][name]',
                             {'world': sample_file(sample).read_text(), 'recording': route_file(sample).read_text()})
            self.browser.driver.refresh()
            trace = eventually(lambda: self.browser.value('localStorage["inkmine/trace"]'))
            self.assertGreater(trace.count('\n'), len(route(sample)))
            self.assertTrue(trace == inkmine('replay', sample_file(sample), route_file(sample), '--trace'), sample)

    def test_each_sample_shows_the_reference_picture(self):
        self.stop_the_clock()
        for sample in SAMPLES:
            self.ticks, self.held, keys = 0, '', route(sample)[:25]
            self.open(self.export(sample, into=sample))
            self.browser.press('Enter')
            self.run_frame()
            self.play(keys)
            self.assertTrue(self.shows(self.reference(sample, keys)), sample)
            self.assertFalse(self.shows(self.reference(sample, keys[:-1])), sample)


class Programs(PlayTest):
    def test_a_demo_draws_what_it_does_on_a_desktop(self):
        self.stop_the_clock()
        self.browser.driver.get((ROOT / 'build-web/cards.html').as_uri())
        eventually(lambda: self.browser.value('document.title') != 'Inkmine')
        for frame in range(1, 41):
            self.browser.run('advanceTo(arguments[0])', frame * 20)
        self.ticks = 800 / (1000 / 11)
        inkmine('demo', 'cards', '--frame', '40', '-o', self.folder / 'cards.png')
        with Image.open(self.folder / 'cards.png') as reference:
            self.assertTrue(self.shows(reference.convert('RGB')))

    def test_the_variables_of_main_live_on_and_the_end_is_told(self):
        self.browser.driver.get((ROOT / 'build-web/test-counter.html').as_uri())
        for channel in [2, 0, 1]:
            eventually(lambda: self.browser.screenshot().getpixel((5, 5)), lambda colour: sum(colour) == colour[channel] > 0)
            self.browser.press('Escape', 'Space')
        eventually(lambda: self.browser.value('document.getElementById("message").innerText'),
                   lambda text: 'has ended' in text)
        self.assertEqual(self.browser.complaints(), [])
