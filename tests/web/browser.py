"""What the browser tests and the web benchmark share: exported pages, a web server, and headless Chromium."""
import base64
import functools
import http.server
import io
import json
import os
import pathlib
import shutil
import subprocess
import tempfile
import threading
import time
import unittest

from PIL import Image
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

ROOT = pathlib.Path(__file__).resolve().parents[2]
SAMPLES = sorted(path.name.removesuffix('.world.json') for path in (ROOT / 'samples/worlds').glob('*.world.json'))
KEY_CODES = {'ArrowLeft': 37, 'ArrowUp': 38, 'ArrowRight': 39, 'ArrowDown': 40, 'Space': 32, 'Enter': 13, 'Escape': 27,
             'Tab': 9, 'F5': 116, 'KeyL': 76}


def inkmine(*arguments):
    return subprocess.run([ROOT / 'build/inkmine', *arguments], check=True, capture_output=True, text=True).stdout


def sample_file(name):
    return ROOT / f'samples/worlds/{name}.world.json'


class Site:
    """Serves a folder on this machine, with no special headers, and lists the paths that are asked for."""

    def __init__(self, folder):
        self.requests = requests = []

        class Handler(http.server.SimpleHTTPRequestHandler):
            def log_message(self, *_):
                requests.append(self.path)

        self.server = http.server.ThreadingHTTPServer(('127.0.0.1', 0), functools.partial(Handler, directory=folder))
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def url(self, path, host='127.0.0.1'):
        return f'http://{host}:{self.server.server_port}/{path}'

    def close(self):
        self.server.shutdown()
        self.server.server_close()


class Browser:
    """Chromium with a new profile. Keys and touches go in as a user's do, so the page trusts them."""

    def __init__(self, *flags):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which('chromium')
        for flag in ['--headless=new', '--window-size=1000,900', '--enable-unsafe-swiftshader', '--no-first-run',
                     '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync',
                     '--autoplay-policy=document-user-activation-required', *flags]:
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument('--no-sandbox')
        options.set_capability('goog:loggingPrefs', {'browser': 'ALL'})
        self.driver = webdriver.Chrome(service=Service(shutil.which('chromedriver')), options=options)

    def close(self):
        self.driver.quit()

    def command(self, name, **parameters):
        return self.driver.execute_cdp_cmd(name, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def value(self, expression):
        return self.run(f'return {expression}')

    def before_each_page(self, script):
        self.command('Page.addScriptToEvaluateOnNewDocument', source=script)

    def set_screen(self, width, height, scale=1, touch=False):
        self.command('Emulation.setDeviceMetricsOverride', width=width, height=height, deviceScaleFactor=scale, mobile=touch)
        self.command('Emulation.setTouchEmulationEnabled', enabled=touch, maxTouchPoints=5)

    def key(self, code, down, modifiers=0):
        key = {'Space': ' ', 'KeyL': 'l'}.get(code, code)
        self.command('Input.dispatchKeyEvent', type='rawKeyDown' if down else 'keyUp', code=code, key=key,
                     windowsVirtualKeyCode=KEY_CODES[code], modifiers=modifiers)

    def press(self, *codes, modifiers=0):
        for code in codes:
            self.key(code, True, modifiers)
            self.key(code, False, modifiers)

    def click(self, x, y):
        self.command('Input.dispatchMouseEvent', type='mouseMoved', x=x, y=y)
        for kind in ['mousePressed', 'mouseReleased']:
            self.command('Input.dispatchMouseEvent', type=kind, x=x, y=y, button='left', clickCount=1)

    def touch(self, kind, **fingers):
        """`kind` is Start, Move or End, and each finger is given as a=(x, y). End lifts those named, or all."""
        points = [{'id': ord(name), 'x': x, 'y': y} for name, (x, y) in fingers.items()]
        self.command('Input.dispatchTouchEvent', type=f'touch{kind}', touchPoints=points)

    def tap(self, place):
        self.touch('Start', a=place)
        self.touch('End')

    def box(self, selector):
        return self.value(f'document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()')

    def middle(self, selector):
        box = self.box(selector)
        return box['x'] + box['width'] / 2, box['y'] + box['height'] / 2

    def caption(self):
        """What the picture shows, as a screen reader is told."""
        return self.value('document.getElementById("canvas")?.ariaLabel ?? ""')

    def screenshot(self):
        data = self.command('Page.captureScreenshot')['data']
        return Image.open(io.BytesIO(base64.b64decode(data))).convert('RGB')

    def complaints(self):
        """The errors and warnings in the console. The software renderer's notes on its own speed are left out."""
        return [entry['message'] for entry in self.driver.get_log('browser')
                if entry['level'] in ('SEVERE', 'WARNING') and not any(
                    known in entry['message'] for known in ('GPU stall', 'ScriptProcessorNode is deprecated'))]


def eventually(read, wanted=bool, seconds=30):
    """Waits until `wanted` accepts what `read` gives, and returns that."""
    deadline = time.monotonic() + seconds
    while not wanted(value := read()):
        if time.monotonic() > deadline:
            raise AssertionError(f'It stayed as {value!r:.400}')
        time.sleep(0.03)
    return value


class PageTest(unittest.TestCase):
    """Each test has a scratch folder and a browser of its own."""

    def setUp(self):
        self.folder = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory(prefix='inkmine żółć ')))
        self.start_browser()

    def start_browser(self, *flags):
        self.browser = Browser(*flags)
        self.addCleanup(self.browser.close)
        self.browser.set_screen(640, 480)

    def serve(self):
        site = Site(self.folder)
        self.addCleanup(site.close)
        return site

    def export(self, sample='lantern-lane', into='game', **changes):
        """Exports a sample, with `changes` to its top-level fields, and returns the page."""
        world = self.folder / f'{into}.world.json'
        world.write_text(json.dumps({**json.loads(sample_file(sample).read_text()), **changes}))
        inkmine('export', world, '--web', '-o', self.folder / into)
        return self.folder / into / 'index.html'

    def open(self, page, caption='Title screen'):
        self.browser.driver.get(page if isinstance(page, str) else page.as_uri())
        self.expect(caption)

    def expect(self, caption):
        eventually(self.browser.caption, lambda shown: shown.startswith(caption))

    def expect_play(self):
        eventually(lambda: self.browser.value('document.getElementById("canvas").ariaLabel === document.title'))

    def saved_game(self):
        return self.browser.value('Object.entries(localStorage).find(([name]) => name.endsWith(".save"))?.[1]')
