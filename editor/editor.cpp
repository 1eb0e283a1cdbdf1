#include "editor/editor.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/game/step.hpp>

#include <cassert>
#include <utility>

namespace inkmine::editor {
namespace {

/// How long previews go on moving with no input.
constexpr Seconds attention_span{8};

}  // namespace

void Editor::submit(std::string label, EditBody body) {
    later([label = std::move(label), body = std::move(body)](Document& document) {
        document.edit(label, body);
    });
}

void Editor::submit_gesture(std::string label, EditBody body) {
    later([label = std::move(label), body = std::move(body)](Document& document) {
        document.gesture(label, body);
    });
}

void Editor::go_to_room(RoomId id) {
    later([this, id](Document& document) {
        if (id == room_) return;
        document.end_gesture();
        room_ = id;
        selection = {};
        spotlight.reset();
    });
}

const Game& Editor::room_game() {
    const std::pair key{room_, document_.revision(room_)};
    if (key != room_game_key_) room_game_.emplace(world(), room());
    room_game_key_ = key;
    return *room_game_;
}

const Command& Editor::command(std::string_view name) const {
    const auto found = std::ranges::find(commands, name, &Command::name);
    assert(found != commands.end());
    return *found;
}

void Editor::run(const Command& command) {
    if (command.enabled) later([work = command.run](Document&) { work(); });
}

bool Editor::pressed(Key key) const {
    return std::ranges::any_of(events, [key](const Event& event) {
        const auto* down = std::get_if<KeyDown>(&event);
        return down != nullptr && down->key == key;
    });
}

int Editor::animation_ticks() {
    const double ticks = animation_time_.count() * ticks_per_second;
    const int whole = static_cast<int>(ticks);
    if (now - last_input_ < attention_span) wake_in(Seconds{(whole + 1 - ticks) / ticks_per_second});
    return whole;
}

void Editor::begin_frame(Seconds time, std::vector<Event> frame_events) {
    if (time - last_input_ < attention_span) animation_time_ += time - now;
    now = time;
    events = std::move(frame_events);
    if (!events.empty()) last_input_ = now;
    commands.clear();
    hint.clear();
    wake_at_ = Seconds::max();
    if (const Seconds due = verdicts.update(document_, generation, room_, now); due != Seconds::max())
        wake_in(due);
}

bool Editor::run_queue() {
    const bool any = !queue_.empty();
    // What one piece of work submits is carried out straight after it.
    for (const auto& work : std::exchange(queue_, {})) {
        try {
            work(document_);
        } catch (const Error& error) {
            complain(error.what());
        }
        if (!run_queue()) settle();
    }
    return any;
}

void Editor::settle() {
    if (world().find_room(room_) == nullptr) {
        const auto& rooms = world().rooms;
        const auto next = std::ranges::lower_bound(rooms, room_, {}, &Room::id);
        room_ = (next == rooms.begin() ? *next : *(next - 1)).id;
        selection = {};
    }
    if (!find_thing(room(), selection)) selection = {};
    if (art_sprite && world().find_sprite(*art_sprite) == nullptr) art_sprite.reset();
    if (world().find_tile(room(), brush) != nullptr) return;
    for (const auto* tiles : {&room().tiles, &world().tiles}) {
        const auto visible =
            std::ranges::find_if(*tiles, [](const Tile& tile) { return !tile.traits.has(Trait::empty); });
        if (visible == tiles->end()) continue;
        brush = visible->symbol;
        return;
    }
}

}  // namespace inkmine::editor
