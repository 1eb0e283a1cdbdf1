#pragma once
#include "editor/art/open_artwork.hpp"
#include "editor/common/file_browser.hpp"
#include "editor/document/art/art_import.hpp"

namespace inkmine::editor::art {

/// Imports a chosen or dropped file: a font at once, and a picture after a dialog marked "import/…".
class Importer {
public:
    Importer(Editor& editor, OpenArtwork& open) : editor_{editor}, open_{open}, browser_{editor} {}

    void add_commands();
    void draw_dialogs();
    void close_dialogs() { browser_.close(), sheet_.reset(); }

private:
    struct Sheet {
        Image picture;
        std::string name;
        bool as_tiles = false, shared = true, dark_ink = false;
        Size frame_size;
        // What those choices give.
        std::vector<Tile> tiles;
        Frames frames;
        std::string error;

        void cut();
    };

    void begin(const std::filesystem::path& path);
    void draw_choices();
    void draw_preview();
    void finish();

    Editor& editor_;
    OpenArtwork& open_;
    FileBrowser browser_;
    std::optional<Sheet> sheet_;
};

}  // namespace inkmine::editor::art
