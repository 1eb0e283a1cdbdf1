#include "editor/core/editor.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/game/step.hpp>

#include <cassert>
#include <utility>

namespace inkmine::editor {
namespace {

/// How long previews go on moving with no input.
constexpr Seconds preview_idle_limit{8};

}  // namespace

Editor::Editor(World world, const Preferences& preferences)
    : document_{std::move(world)}, preferences_{preferences} {
    verdicts_.set_enabled(preferences_.find_routes);
    replace_missing();
}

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

void Editor::replace_world(World world, const std::filesystem::path& path) {
    const bool same_file = !path.empty() && path == document_.path();
    document_.reset(std::move(world), path);
    ++world_serial_;
    selection_ = {};
    spotlight_.reset();
    play_from_ = {};
    if (tab_ == Tab::playtest) tab_ = Tab::room;
    if (same_file) return;
    art_sprite_.reset();
    const Room* first = document_.world().first_room();
    go_to_room((first != nullptr ? *first : document_.world().rooms[0]).id);
}

void Editor::play(PlayFrom from) {
    play_from_ = std::move(from);
    tab_ = Tab::playtest;
}

void Editor::go_to_room(RoomId id) {
    later([this, id](Document& document) {
        if (id == room_) return;
        document.end_gesture();
        room_ = id;
        selection_ = {};
        spotlight_.reset();
    });
}

const Game& Editor::room_game() {
    const std::pair key{room_, document_.revision(room_)};
    if (key != room_game_key_) room_game_.emplace(world(), room());
    room_game_key_ = key;
    return *room_game_;
}

void Editor::point_out(RoomId id, std::optional<Cell> cell) {
    go_to_room(id);
    later([this, cell](Document&) {
        tab_ = Tab::room;
        spotlight_ = cell;
    });
}

void Editor::import_art(std::filesystem::path file) {
    art_import_ = std::move(file);
    tab_ = Tab::art;
}

void Editor::toggle(bool Preferences::*which) {
    preferences_.*which = !(preferences_.*which);
    verdicts_.set_enabled(preferences_.find_routes);
}

const Command& Editor::command(std::string_view name) const {
    const auto found = std::ranges::find(commands_, name, &Command::name);
    assert(found != commands_.end());
    return *found;
}

void Editor::run(const Command& command) {
    if (command.enabled) later([work = command.run](Document&) { work(); });
}

bool Editor::pressed(Key key) const {
    return std::ranges::any_of(events_, [key](const Event& event) {
        const auto* down = std::get_if<KeyDown>(&event);
        return down != nullptr && down->key == key;
    });
}

int Editor::animation_ticks() {
    const double ticks = animation_time_.count() * ticks_per_second;
    const int whole = static_cast<int>(ticks);
    if (idle_time() < preview_idle_limit) wake_in(Seconds{(whole + 1 - ticks) / ticks_per_second});
    return whole;
}

void Editor::stop_sound() {
    if (!speaker_) return;
    speaker_->stop();
    speaker_->stop_effects();
}

void Editor::begin_frame(Seconds time, std::vector<Event> events) {
    if (time - last_input_ < preview_idle_limit) animation_time_ += time - now_;
    now_ = time;
    events_ = std::move(events);
    if (!events_.empty()) last_input_ = now_;
    commands_.clear();
    hint_.clear();
    wake_at_ = Seconds::max();
    if (const Seconds due = verdicts_.update(document_, world_serial_, room_, now_); due != Seconds::max())
        wake_in(due);
}

bool Editor::run_queue() {
    const bool any = !queue_.empty();
    // Work that queues more work has it carried out at once, before the next piece of this queue.
    for (const auto& work : std::exchange(queue_, {})) {
        try {
            work(document_);
        } catch (const Error& error) {
            show_error(error.what());
        }
        if (!run_queue()) replace_missing();
    }
    return any;
}

void Editor::replace_missing() {
    if (world().find_room(room_) == nullptr) {
        const auto& rooms = world().rooms;
        const auto next = std::ranges::lower_bound(rooms, room_, {}, &Room::id);
        room_ = (next == rooms.begin() ? *next : *(next - 1)).id;
        selection_ = {};
    }
    if (!find_thing(room(), selection_)) selection_ = {};
    if (art_sprite_ && world().find_sprite(*art_sprite_) == nullptr) art_sprite_.reset();
    if (world().find_tile(room(), brush_) != nullptr) return;
    for (const auto* tiles : {&room().tiles, &world().tiles}) {
        const auto visible =
            std::ranges::find_if(*tiles, [](const Tile& tile) { return !tile.traits.has(Trait::empty); });
        if (visible == tiles->end()) continue;
        brush_ = visible->symbol;
        return;
    }
}

}  // namespace inkmine::editor
