#include "import/images.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>

#include "support/folders.hpp"

#include <libspectrum.h>

#include <cstring>
#include <memory>

namespace inkmine::test {
namespace {

using namespace std::string_literals;
constexpr int page_size = 16384;

constexpr int offset_of(int address) {
    return address - 16384 + 27;
}

Snapshot load(const std::string& name) {
    return {read_file(source_path("tests/data/classics/" + name), max_import_bytes)};
}

std::string word_bytes(std::size_t value) {
    return {static_cast<char>(value), static_cast<char>(value >> 8)};
}

/// A snapshot as libspectrum, and so the Fuse emulator, writes it.
std::string written(const Snapshot& game, libspectrum_machine machine, int home, int switched_in,
                    libspectrum_id_t format, int flags = 0) {
    const std::unique_ptr<libspectrum_snap, decltype(&libspectrum_snap_free)> snap{libspectrum_snap_alloc(),
                                                                                   libspectrum_snap_free};
    libspectrum_snap_set_machine(snap.get(), machine);
    libspectrum_snap_set_sp(snap.get(), 24000);
    libspectrum_snap_set_out_128_memoryport(snap.get(), static_cast<libspectrum_byte>(switched_in));
    for (int page = 0; page < 8; ++page) {
        const int address = page == 5 ? 16384 : page == 2 ? 32768 : page == home ? 49152 : 0;
        if (address == 0 && machine == LIBSPECTRUM_MACHINE_48) continue;
        auto* bytes = static_cast<libspectrum_byte*>(libspectrum_malloc0_n(page_size, 1));
        if (address != 0) std::memcpy(bytes, &game.file[offset_of(address)], page_size);
        libspectrum_snap_set_pages(snap.get(), page, bytes);
    }
    libspectrum_byte* buffer = nullptr;
    std::size_t length = 0;
    int lost = 0;
    if (libspectrum_snap_write(&buffer, &length, &lost, snap.get(), format, nullptr, flags) !=
        LIBSPECTRUM_ERROR_NONE)
        fail("libspectrum could not write a snapshot");
    std::string file(buffer, buffer + length);
    libspectrum_free(buffer);
    return file;
}

std::string z80_version_1(const Snapshot& game, bool packed) {
    std::string file(30, '\0');
    file[7] = '\x84';  // Later versions have a program counter of 0 here.
    file[12] = packed ? 32 : 0;
    const std::string memory = game.read(16384, 3 * page_size);
    if (!packed) return file + memory;
    for (std::size_t i = 0; i < memory.size();) {
        const std::size_t run =
            std::min({memory.find_first_not_of(memory[i], i), memory.size(), i + 255}) - i;
        file += run >= 5 || memory[i] == '\xED' ? "\xED\xED"s + static_cast<char>(run) + memory[i]
                                                : memory.substr(i, run);
        i += run;
    }
    return file + "\0\xED\xED\0"s;
}

}  // namespace

Snapshot Snapshot::caverns() {
    return load("manic-miner/inkmine-caverns.sna");
}
Snapshot Snapshot::rooms() {
    return load("jet-set-willy/rooms.sna");
}
Snapshot Snapshot::ending() {
    return load("jet-set-willy/ending.sna");
}

std::string Snapshot::read(int address, int count) const {
    return file.substr(offset_of(address), count);
}
void Snapshot::poke(int address, std::initializer_list<int> bytes) {
    for (const int byte : bytes) fill(address++, 1, byte);
}
void Snapshot::fill(int address, int count, int byte) {
    file.replace(offset_of(address), count, count, static_cast<char>(byte));
}

std::vector<Container> in_48k_files(const Snapshot& game) {
    const auto snapshot = [&](libspectrum_id_t format, int flags) {
        return written(game, LIBSPECTRUM_MACHINE_48, 0, 0, format, flags);
    };
    // A BASIC loader, a picture, and the game in two parts, the upper one first.
    const std::string tap =
        tape_header(0, 5, 10) + tape_block(255, "basic") + tape_code(16384, game.read(16384, 6912)) +
        tape_code(50000, game.read(50000, 15536)) + tape_code(32768, game.read(32768, 17232));
    return {{"game.sna", game.file},
            {"game.z80", z80_version_1(game, false)},
            {"game.z80", z80_version_1(game, true)},
            {"game.z80", snapshot(LIBSPECTRUM_ID_SNAPSHOT_Z80, 0)},
            {"game.Z80", snapshot(LIBSPECTRUM_ID_SNAPSHOT_Z80, LIBSPECTRUM_FLAG_SNAPSHOT_NO_COMPRESSION)},
            {"game.szx", snapshot(LIBSPECTRUM_ID_SNAPSHOT_SZX, 0)},
            {"game.szx", snapshot(LIBSPECTRUM_ID_SNAPSHOT_SZX, LIBSPECTRUM_FLAG_SNAPSHOT_NO_COMPRESSION)},
            {"game.tap", tap},
            {"game.tzx", as_tzx(tap)}};
}

std::vector<Container> in_128k_files(const Snapshot& game, int home, int switched_in) {
    const auto snapshot = [&](libspectrum_id_t format) {
        return written(game, LIBSPECTRUM_MACHINE_128, home, switched_in, format);
    };
    return {{"game.sna", snapshot(LIBSPECTRUM_ID_SNAPSHOT_SNA)},
            {"game.z80", snapshot(LIBSPECTRUM_ID_SNAPSHOT_Z80)},
            {"game.szx", snapshot(LIBSPECTRUM_ID_SNAPSHOT_SZX)}};
}

std::string tape_block(int flag, const std::string& data) {
    int sum = flag;
    for (const char byte : data) sum ^= byte;
    return word_bytes(data.size() + 2) + static_cast<char>(flag) + data + static_cast<char>(sum);
}

std::string tape_header(int type, int length, int address) {
    return tape_block(0, static_cast<char>(type) + "inkmine   "s + word_bytes(length) + word_bytes(address) +
                             word_bytes(32768));
}

std::string tape_code(int address, const std::string& data) {
    return tape_header(3, static_cast<int>(data.size()), address) + tape_block(255, data);
}

std::string as_tzx(std::string_view tap) {
    std::string file = "ZXTape!\x1A\1\x14"s + "\x30\5title"s + '\x20' + word_bytes(500);
    while (!tap.empty()) {
        const std::size_t length =
            2 + static_cast<std::uint8_t>(tap[0]) + 256 * static_cast<std::uint8_t>(tap[1]);
        file.append('\x10' + word_bytes(1000)).append(tap.substr(0, length));
        tap.remove_prefix(length);
    }
    return file;
}

}  // namespace inkmine::test
