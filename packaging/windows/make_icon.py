"""make_icon.py inkmine.svg OUT.ico: draws Inkmine's icon, which is all boxes on a 16x16 grid, as a Windows icon.

Each size is a bitmap of 16 colours. exporter/executables.cpp finds them by their headers, and draws over them.
"""
import pathlib
import re
import struct
import sys

SIDES = [16, 32, 48, 256]
svg = pathlib.Path(sys.argv[1]).read_text()
colours = re.findall(r'fill="#(\w{6})"', svg)
grid = [[0] * 16 for _ in range(16)]
for colour, boxes in re.findall(r'<path fill="#(\w{6})" d="(.*?)"', svg):
    for x, y, width in re.findall(r'M(\d+) (\d+)h(\d+)v1', boxes):
        grid[int(y) + 1][int(x):int(x) + int(width)] = [colours.index(colour)] * int(width)


def bitmap(side):
    header = struct.pack('<IiiHH24x', 40, side, 2 * side, 1, 4)
    palette = b''.join(bytes.fromhex(colour)[::-1] + b'\0' for colour in colours).ljust(16 * 4, b'\0')
    rows = [[grid[y * 16 // side][x * 16 // side] for x in range(side)] for y in reversed(range(side))]
    pixels = bytes(row[x] << 4 | row[x + 1] for row in rows for x in range(0, side, 2))
    opaque = bytes((side + 31) // 32 * 4 * side)
    return header + palette + pixels + opaque


index, bitmaps = struct.pack('<3H', 0, 1, len(SIDES)), b''
for side in SIDES:
    index += struct.pack('<4B2H2I', side % 256, side % 256, 16, 0, 1, 4, len(bitmap(side)), 6 + 16 * len(SIDES) + len(bitmaps))
    bitmaps += bitmap(side)
pathlib.Path(sys.argv[2]).write_bytes(index + bitmaps)
