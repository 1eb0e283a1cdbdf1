#pragma once
#include <inkmine/game/mechanics/behaviour.hpp>

namespace inkmine {

template <>
struct Behaviour<Keeper> : StillGuardianDefaults {
    static constexpr Turn turn = Turn::early;

    static GuardianAbilities abilities(const Keeper& keeper) {
        return {.range = box_around({keeper.at}), .follows_clock = true};
    }

    static Actor start(const Keeper& keeper) { return {keeper.at}; }

    static int frame_shown(const Keeper& keeper, Scene& scene) {
        const int y = scene.player().at.y;
        if (y == keeper.floor_y) return FrameRange{2}.frame_at(scene.clock(), 2);
        return y >= keeper.near_y ? 2 : 3;
    }

    static void draw(const Keeper& keeper, Actor& actor, Scene& scene) {
        if (scene.world_items_left() == 0) return;
        const Sprite& picture = scene.sheet(keeper.sprite).frame(frame_shown(keeper, scene));
        scene.draw_deadly(picture, actor.at, keeper.colours);
        if (!keeper.lower) return;
        scene.picture().colour({actor.at.x, actor.at.y + 8, picture.width(), picture.height() - 8},
                               keeper.lower->tint());
    }
};

}  // namespace inkmine
