"""Times the Windows build under Wine beside the Linux one. `tests/windows/run speed` runs it, on an idle machine.

Each figure is the median of seven runs, taken in turn. Start-up ends when the window's title names the first page, which
it does in the first frame. Wine's own start is taken off: that is `inkmine --version` for a check, and for start-up a
program that only opens an OpenGL window, less the time that the same takes on Linux.
"""
import os
import pathlib
import statistics
import subprocess
import sys
import time

ROOT = pathlib.Path(__file__).resolve().parents[2]
SYSTEMS = [lambda name: [ROOT / 'build' / name], lambda name: [ROOT / 'cmake/wine', ROOT / f'build-windows/{name}.exe']]
os.environ.update(SDL_AUDIODRIVER='dummy', XDG_DATA_HOME=os.environ['WINEPREFIX'])


def to_end(command):
    start = time.monotonic()
    subprocess.run(command, check=True, capture_output=True)
    return time.monotonic() - start


def to_title(command, title):
    start = time.monotonic()
    with subprocess.Popen(command) as program:
        while subprocess.run(['xdotool', 'search', '--name', title], capture_output=True, check=False).returncode != 0:
            assert program.poll() is None
            time.sleep(0.01)
        taken = time.monotonic() - start
        program.kill()
    time.sleep(0.3)
    return taken


def medians(measure, name, *arguments, **settings):
    runs = [[measure([*system(name), *arguments], **settings) for system in SYSTEMS] for _ in range(7)]
    return [statistics.median(column) * 1000 for column in zip(*runs)]


def compare(what, times, bare):
    linux, wine, wines_own = *times, bare[1] - bare[0]
    ratio = (wine - wines_own) / linux
    print(f'{what:26} Linux {linux:5.0f} ms   Wine {wine:5.0f} ms, of which {wines_own:4.0f} its own   {ratio:.2f}x (at most 1.5)',
          flush=True)
    return ratio <= 1.5


window, process = medians(to_title, 'titled-window', title='^Open$'), medians(to_end, 'inkmine', '--version')
met = [compare('play', medians(to_title, 'inkmine', 'play', 'crumbleigh-hall', title='Title screen'), window),
       compare('edit', medians(to_title, 'inkmine', 'edit', 'crumbleigh-hall', title=' - Inkmine$'), window)]
met += [compare(f'check {name}', medians(to_end, 'inkmine', 'check', name), process) for name in ['down-tools', 'last-post']]
sys.exit(0 if all(met) else 1)
