#pragma once
#include <inkmine/display/blit.hpp>
#include <inkmine/world/guardians/actor.hpp>

namespace inkmine {

struct Ornament {
    static constexpr std::string_view kind = "ornament",
                                      about = "A harmless animated picture, such as a goal.";
    static constexpr Turn turn = Turn::early;

    std::string name;
    SpriteRef sprite;
    Point at;
    std::optional<SpriteRef> when_won;
    int ticks_per_frame = 1;
    Colours colours;

    static void describe(auto&& field) {
        field(&Ornament::name, common::name);
        field(&Ornament::sprite, common::sprite);
        field(&Ornament::at, common::at);
        field(&Ornament::when_won, {"when-won", "Its pictures once the game is won."});
        field(&Ornament::ticks_per_frame, {"ticks-per-frame", "How long each frame shows.", {1, 255}});
        field(&Ornament::colours, {});
    }
    friend bool operator==(const Ornament&, const Ornament&) = default;

    [[nodiscard]] Actor start() const { return {.at = at}; }
    [[nodiscard]] static std::optional<Point> where(const Actor& /*actor*/) { return {}; }

    void move(Actor& /*actor*/, auto& /*scene*/) const {}

    void draw(Actor& /*actor*/, auto& scene) const {
        const auto& sheet = scene.sheet(when_won && scene.won() ? *when_won : sprite);
        scene.draw_harmless(sheet.frame_at(scene.clock(), ticks_per_frame), at, colours, Mode::merge);
    }
};

}  // namespace inkmine
