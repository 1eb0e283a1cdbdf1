#include <inkmine/display/screen_memory.hpp>
#include <inkmine/game/mechanics.hpp>
#include <inkmine/game/trace.hpp>

#include <fmt/format.h>
#include <zlib.h>

namespace inkmine {

std::uint32_t screen_checksum(const Canvas& picture) {
    if (picture.size().width > screen_size.width || picture.size().height > 128) {
        const Sprite& pixels = picture.pixels();
        const auto colours = std::as_bytes(picture.attributes());
        return static_cast<std::uint32_t>(
            crc32_z(crc32(0, pixels.strip(0), pixels.strips() * pixels.height()),
                    reinterpret_cast<const Bytef*>(colours.data()), colours.size()));
    }
    const std::string scr = screen_memory(picture);
    const auto* bytes = reinterpret_cast<const Bytef*>(scr.data());
    return static_cast<std::uint32_t>(crc32(crc32(0, bytes, 4096), bytes + scr_bitmap_size, 512));
}

Tracer::Tracer(const Game& game, const GameState& start) : game_{game}, state_{start} {
    draw_room(game, state_, picture_);
}

void Tracer::step(Input input, std::string& text) {
    const auto out = std::back_inserter(text);
    const TickEvent event = inkmine::step(game_, state_, input, picture_);
    fmt::format_to(out, "{}\t{}\t", ++ticks_, keys_text(input));

    constexpr auto event_names = name_list("-", "-", "dead", "exit", "win", "win");
    const std::string_view event_name = event_names[static_cast<int>(event)];
    if (event == TickEvent::dead || event == TickEvent::portal || event == TickEvent::last_portal) {
        fmt::format_to(out, "*\t*\t*\t*\t*\t*\t{}\t*\t*\n", event_name);
        return;
    }
    const Stage& stage = game_.stage(state_);
    const Player& player = state_.player;
    fmt::format_to(
        out, "{}\t{}\t{}\t{}\t{}\t{}\t{}\t", number_of(stage.id), player.at.x,
        LiveTerrain{stage, state_.room}.drawn_at(player).y, player.facing == Facing::left ? 'L' : 'R',
        player.holding() ? "rope" : name_of(player.motion), game_.item_count - state_.items_left, event_name);
    append_guardians(text);
    fmt::format_to(out, "\t{:08x}\n", screen_checksum(picture_));
}

void Tracer::append_guardians(std::string& text) const {
    const std::size_t empty = text.size();
    for (const Actor& actor : state_.room.actors_in_use()) {
        const Guardian& guardian = game_.stage(state_).guardians[actor.guardian].guardian;
        if (const std::optional<Point> at = traced_position(guardian, actor)) {
            fmt::format_to(std::back_inserter(text), "{}{}:{}", text.size() == empty ? "" : ",", at->x,
                           at->y);
        }
    }
    if (text.size() == empty) text += '-';
}

}  // namespace inkmine
