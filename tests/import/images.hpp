#pragma once
// The project's own games, to be patched and put in each kind of file.

#include <inkmine/import/import.hpp>

#include <initializer_list>

namespace inkmine::test {

/// A 48K .sna file.
struct Snapshot {
    std::string file;

    [[nodiscard]] static Snapshot caverns();  ///< For Manic Miner.
    [[nodiscard]] static Snapshot rooms();    ///< For Jet Set Willy.
    [[nodiscard]] static Snapshot ending();   ///< For Jet Set Willy: three rooms that can be won.

    [[nodiscard]] std::string read(int address, int count) const;
    void poke(int address, std::initializer_list<int> bytes);
    void fill(int address, int count, int byte);
    [[nodiscard]] Import import() const { return import_game(file, "game.sna"); }
};

/// A file to import.
struct Container {
    std::string name, bytes;

    [[nodiscard]] Import import() const { return import_game(bytes, name); }
};

/// The game in each format and variant of a format that a 48K Spectrum's memory comes in.
[[nodiscard]] std::vector<Container> in_48k_files(const Snapshot& game);

/// The game in each 128K format, with its top 16K in page `home` and page `switched_in` in their place.
[[nodiscard]] std::vector<Container> in_128k_files(const Snapshot& game, int home, int switched_in);

/// Blocks of a .tap file.
[[nodiscard]] std::string tape_block(int flag, const std::string& data);
[[nodiscard]] std::string tape_header(int type, int length, int address);
[[nodiscard]] std::string tape_code(int address, const std::string& data);

/// The blocks of a .tap file as a .tzx file, with a title and a pause.
[[nodiscard]] std::string as_tzx(std::string_view tap);

}  // namespace inkmine::test
