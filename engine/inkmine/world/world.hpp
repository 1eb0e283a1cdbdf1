#pragma once
#include <inkmine/world/room.hpp>
#include <inkmine/world/rules.hpp>
#include <inkmine/world/tune.hpp>

#include <map>

namespace inkmine {

inline constexpr int max_rooms = 10'000;
inline constexpr int max_items = 32'768;  ///< Coins and extra lives count towards this.
inline constexpr int max_flags = 2048;

/// The frames of one animation, all of one size.
struct SpriteSheet {
    static constexpr int max_side = 256;

    bool shifted = false;
    std::vector<Sprite> frames;

    static void describe(auto&& field) {
        field(&SpriteSheet::shifted,
              {"shifted",
               "For a walker whose frames are already moved by 0, 2, 4 and 6 pixels: four "
               "facing right, then optionally four facing left. Otherwise draw it in "
               "place, facing right, and it is moved and mirrored for you."});
        field(&SpriteSheet::frames, {"frames", "Its pictures, all of one size.", {1, 256}, Need::required});
    }
    friend bool operator==(const SpriteSheet&, const SpriteSheet&) = default;
};

/// Whether a sheet, which may be null, has a glyph for each of the 96 characters.
[[nodiscard]] inline bool is_font(const SpriteSheet* sheet) {
    return sheet != nullptr && sheet->frames.size() == 96;
}

using SpriteSheets = std::map<std::string, SpriteSheet, std::less<>>;

/// A whole game, as its author thinks of it. Any value of this type can be saved, drawn and played;
/// `find_problems` says whether it makes sense.
struct World {
    std::string name, author;
    Preset rules = Preset::modern;
    int lives = 5;
    int health = 1;
    std::optional<RoomId> start_room;
    SpriteRef player{"player"};
    Colour player_ink = Colour::white;
    std::optional<SpriteRef> font;
    std::string story, ending;
    std::optional<RoomId> title_room;
    std::optional<TuneRef> title_tune, tune, ending_tune;
    std::vector<Room> rooms;  ///< In order of number.
    std::vector<Tile> tiles;
    SpriteSheets sprites;
    std::vector<Tune> tunes;

    /// Each of these gives null if there is no such thing.
    [[nodiscard]] const Room* find_room(RoomId id) const;
    [[nodiscard]] Room* find_room(RoomId id);
    [[nodiscard]] const Room* first_room() const;
    [[nodiscard]] const Tile* find_tile(const Room& room, TileSymbol symbol) const;
    [[nodiscard]] const SpriteSheet* find_sprite(std::string_view sprite_name) const;
    [[nodiscard]] const Tune* find_tune(std::string_view tune_name) const;

    /// The room that a user means by a number, or by a name in any letter case. Throws an Error that lists
    /// the rooms if there is none.
    [[nodiscard]] const Room& room_called(std::string_view name_or_number) const;

    static void describe(auto&& field) {
        field(&World::name, {"name", "The game's title."});
        field(&World::author, {"author", "Who made it."});
        field(&World::story, {"story", "A few sentences that scroll across the title screen."});
        field(&World::ending, {"ending", "A few sentences for whoever wins."});
        field(&World::rules, {"rules", "Which rules it is played by."});
        field(&World::lives, {"lives", "How many lives a game begins with, the first included.", {1, 256}});
        field(&World::health, {"health", "How many touches from guardians end a life.", {1, 8}});
        field(&World::start_room, {"start-room", "Where a game begins. Without this, in the first room."});
        field(&World::title_room,
              {"title-room",
               "The room behind the title and in the menu. Without this, the one where a game begins."});
        field(&World::player, {"player", "The player's sprite. Drawn in place, it should be 10×16."});
        field(&World::player_ink, {"player-ink", "The player's colour. The classic rules always use white."});
        field(&World::font, {"font", "A sprite with 96 frames of 8×8, for the characters from space to ©."});
        field(&World::title_tune, {"title-tune", "The tune of the title screen."});
        field(&World::tune, {"tune", "The tune during play."});
        field(&World::ending_tune, {"ending-tune", "The tune for whoever wins."});
        field(&World::rooms, {"rooms", "The rooms, in order of number.", {0, max_rooms}, Need::required});
        field(&World::tiles, {"tiles", "Tiles that every room can use.", {0, 4096}});
        field(&World::tunes, {"tunes", "Music, in readable notes.", {0, 256}});
        field(&World::sprites, {"sprites", "The pictures of the player, items and guardians, by name."});
    }
    friend bool operator==(const World&, const World&);
};

/// How messages name a room: `room "Pump House"`, or `room 3` if it has no name.
[[nodiscard]] std::string room_label(const Room& room);

/// A tile's symbol as UTF-8.
[[nodiscard]] std::string symbol_text(TileSymbol symbol);

}  // namespace inkmine
