"""make_page.py PROGRAM.js [FOR_EXPORT]: joins Emscripten's output and this folder's files into PROGRAM.html.

With FOR_EXPORT, the slots for the name, the icon and the data stay empty, for exporter/web_page.cpp to fill.
"""
import base64
import html
import pathlib
import re
import sys
import zlib

web = pathlib.Path(__file__).resolve().parent
root = web.parent
program = pathlib.Path(sys.argv[1])


def read(path):
    return path.read_text(encoding='utf-8')


scripts = sorted((web / 'script').glob('*.js'), key=lambda path: (path.name == 'start.js', path.name))
script = read(program) + "\n(() => {\n'use strict';\n" + '\n'.join(map(read, scripts)) + '})();'
if re.search(r'</script|<!--', script, re.IGNORECASE):
    sys.exit('The script holds text that would end its element.')
notices = ['LICENSE', 'packaging/web-notices.txt', 'packaging/engine-notices.txt']
slots = {
    'style': read(web / 'page.css'),
    'script': script,
    'program': base64.b64encode(zlib.compress(program.with_suffix('.wasm').read_bytes(), 9)).decode(),
    'notices': html.escape('\n'.join(read(root / name) for name in ['packaging/game-notice.txt', *notices]), quote=False),
}
if sys.argv[2:] != ['FOR_EXPORT']:
    icon = base64.b64encode((root / 'packaging/inkmine.svg').read_bytes()).decode()
    slots.update(name='Inkmine', icon=f'data:image/svg+xml;base64,{icon}', data='')
page = re.sub(r'<!--(\w+)-->', lambda slot: slots.get(slot[1], slot[0]), read(web / 'page.html'))
program.with_suffix('.html').write_bytes(page.encode())
