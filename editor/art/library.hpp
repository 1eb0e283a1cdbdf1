#pragma once
#include "editor/art/open_artwork.hpp"

namespace inkmine::editor::art {

/// The lists of tiles and sprites, marked "art/tile/SYMBOL" and "art/sprite/NAME", and the ways to add to
/// them and delete from them.
class Library {
public:
    Library(Editor& editor, OpenArtwork& open) : editor_{editor}, open_{open} {}

    void add_commands();
    void draw();
    void draw_dialogs();
    void close_dialogs() { new_sprite_.reset(), deletion_.reset(); }

private:
    struct NewSprite {
        std::string name;
        Size size{16, 16};
    };
    struct Deletion {
        Artwork artwork;
        std::string title;
        Usage usage;
        std::optional<std::string> replacement;
    };

    void new_tile();
    void duplicate();
    void ask_to_delete();
    void submit_deletion(const Deletion& deletion);
    void draw_tiles(std::optional<RoomId> room, bool reveal);
    void draw_sprites(bool reveal);
    void draw_new_sprite();
    void draw_deletion();
    void choose(Artwork artwork);

    Editor& editor_;
    OpenArtwork& open_;
    std::optional<NewSprite> new_sprite_;
    std::optional<Deletion> deletion_;
    int revealed_ = 0;
};

}  // namespace inkmine::editor::art
