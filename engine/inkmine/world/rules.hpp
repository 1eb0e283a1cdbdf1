#pragma once
#include <inkmine/world/vocabulary.hpp>

namespace inkmine {

enum class Preset : std::uint8_t { modern, manic_miner, jet_set_willy };
constexpr auto names_of(Preset /*unused*/) {
    return name_list("modern", "manic-miner", "jet-set-willy");
}

/// How an item's ink changes.
enum class ItemInk : std::uint8_t {
    steady,     ///< An item with an ink keeps it. One without follows the clock.
    own_cycle,  ///< Yellow, cyan, green, magenta, starting from its own ink when the room is set up.
    clock,      ///< Magenta, green, cyan, yellow, by the game's clock and the item's phase.
};

enum class StatusStyle : std::uint8_t { modern, score, clock };

/// The switches in which the presets differ. The defaults are the modern ones.
struct Rules {
    /// Whether a wall beside the player's head stops him going left. It always does going right.
    bool head_walls_block_left = true;
    /// White ink collects items and arms arrows, and beams read attributes.
    bool colour_matters = false;
    /// Guardians kill, and ropes catch, on meeting any set pixel rather than only the player's.
    bool any_pixel_collides = false;
    /// A guardian spreads the paper of its top left cell over all its cells, and clears bright and flash.
    bool guardians_spread_paper = false;
    /// Guardians that move up and down colour three rows even when they fill two.
    bool three_row_colouring = false;
    /// An erased cell keeps whatever pixels it had left.
    bool erasing_leaves_pixels = false;
    /// The player is never inside a wall, whatever moves him: a jump, a ramp, a rope, an exit or a teleport.
    bool solid_walls = true;
    /// The movement of a lift or a guardian never spoils a landing on it.
    bool fair_landings = true;
    /// A life begins on firm ground, with a moment's safety, and with the room's triggers as they were when
    /// he stood there. See game/respawn.hpp.
    bool safe_respawn = true;
    /// Keys and checkpoints work each time they are touched, and not just once each time a room is set up.
    bool fixtures_repeat = true;
    /// Each source of points or lives pays once a game, and not again each time its room is set up.
    bool prizes_pay_once = true;
    /// Dying or taking a portal puts back the room's items and clears every flag.
    bool rooms_restart = false;
    /// Air drained past zero by a beam comes back as 63.
    bool air_wraps = false;
    /// A world with no portal and no winning trigger is won by collecting the last item.
    bool last_item_can_win = true;
    ItemInk item_ink = ItemInk::steady;
    StatusStyle status = StatusStyle::modern;
    int extra_life_points = 10'000;  ///< 0 for never.
    int time_limit = 0;              ///< In ticks; 0 for none.
};

[[nodiscard]] constexpr Rules rules_of(Preset preset) {
    Rules rules;
    if (preset == Preset::modern) return rules;

    rules.colour_matters = rules.any_pixel_collides = rules.erasing_leaves_pixels = rules.air_wraps = true;
    rules.solid_walls = rules.fair_landings = rules.safe_respawn = false;
    rules.fixtures_repeat = rules.prizes_pay_once = rules.last_item_can_win = false;
    if (preset == Preset::manic_miner) {
        rules.three_row_colouring = rules.rooms_restart = true;
        rules.item_ink = ItemInk::own_cycle;
        rules.status = StatusStyle::score;
    } else {
        rules.head_walls_block_left = false;
        rules.guardians_spread_paper = true;
        rules.item_ink = ItemInk::clock;
        rules.status = StatusStyle::clock;
        rules.extra_life_points = 0;
        rules.time_limit = 276'480;
    }
    return rules;
}

}  // namespace inkmine
