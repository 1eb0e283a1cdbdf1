"""Checks the programs in an unpacked Windows zip, and a game that it has exported, with another reader of their format."""
import pathlib

import pefile

WINDOWS_OWN = {'advapi32', 'gdi32', 'imm32', 'kernel32', 'msvcrt', 'ole32', 'oleaut32', 'opengl32', 'setupapi', 'shell32',
               'user32', 'version', 'winmm'}
GUI, CONSOLE, ICON, MANIFEST = 2, 3, 3, 24


def resources(program, kind):
    folder, = [each for each in program.DIRECTORY_ENTRY_RESOURCE.entries if each.id == kind]
    places = [each.directory.entries[0].data.struct for each in folder.directory.entries]
    return [program.get_data(place.OffsetToData, place.Size) for place in places]


def description(program):
    table, = [each for each in program.FileInfo[0] if each.Key == b'StringFileInfo']
    return table.StringTable[0].entries[b'FileDescription'].decode()


game_file = pathlib.Path('new/hall/crumbleigh-hall.exe')
editor, console, game = map(pefile.PE, ['inkmine.exe', 'inkmine.com', game_file])
for program, subsystem in [(editor, GUI), (console, CONSOLE), (game, GUI)]:
    assert program.OPTIONAL_HEADER.Subsystem == subsystem
    libraries = {each.dll.decode().lower().removesuffix('.dll') for each in program.DIRECTORY_ENTRY_IMPORT}
    assert libraries <= WINDOWS_OWN, libraries - WINDOWS_OWN
for program in [editor, game]:
    assert b'PerMonitorV2' in resources(program, MANIFEST)[0]
assert (description(editor), description(game)) == ('Inkmine', 'Crumbleigh Hall')

assert len(resources(game, ICON)) == 4
for own, usual in zip(resources(game, ICON), resources(editor, ICON)):
    side = int.from_bytes(own[4:8], 'little')
    pixels = own[104:104 + side * side // 2]
    assert own != usual and len({half for byte in pixels for half in divmod(byte, 16)}) == 2

for part in [b'libspectrum', b'ImGui']:
    assert part in pathlib.Path('inkmine.exe').read_bytes() and part not in game_file.read_bytes()
