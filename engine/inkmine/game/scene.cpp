#include <inkmine/display/scopes.hpp>
#include <inkmine/game/movement.hpp>
#include <inkmine/game/respawn.hpp>
#include <inkmine/game/scene.hpp>

namespace inkmine {

Actor* Scene::spawn(const Actor& model) {
    RoomState& room = state_.room;
    if (room.actor_count == max_actors) return nullptr;
    tops_before_[room.actor_count] = model.at.y;
    return &(room.actors[room.actor_count++] = model);
}

void Scene::remove(Actor& actor) {
    assert(number_of(actor) >= std::ssize(stage_.guardians));
    actor.removed = true;
}

[[gnu::noinline]] void Scene::drop_removed_actors() {
    RoomState& room = state_.room;
    const std::span<Actor> spawned = room.actors_in_use().subspan(stage_.guardians.size());
    const auto kept_end =
        std::remove_if(spawned.begin(), spawned.end(), [](const Actor& actor) { return actor.removed; });
    std::fill(kept_end, spawned.end(), Actor{});
    room.actor_count -= static_cast<int>(spawned.end() - kept_end);
}

[[gnu::noinline]] void Scene::draw_bare_room() {
    const RoomState& room = state_.room;
    *picture_ = stage_.picture;
    for (const Cell cell : stage_.animated) {
        picture_->pixels().set_lines(cell, stage_.tiles[stage_.at(cell).tile].lines_at(room.ticks));
    }
    // Held here, because a write to the picture would otherwise make the compiler fetch them again.
    std::uint8_t* const lines = picture_->pixels().strip(0);
    Attribute* const attributes = &picture_->attribute({});
    const Stage::Live* const places = stage_.live.data();
    const StageTiles::Look* const looks = stage_.tiles.looks().data();
    const int rows = stage_.rows;
    room.changed.for_each(static_cast<int>(stage_.live.size()), [&](int index) {
        const LiveCell& live = room.live[index];
        const StageTiles::Look look = looks[live.tile];
        const int place = places[index].cell.column * rows + places[index].cell.row;
        store_lines(lines + 8 * place, look.animated && live.wear == 0
                                           ? stage_.tiles[live.tile].lines_at(room.ticks)
                                           : live.lines);
        attributes[place] = look.attribute;
    });
}

[[gnu::flatten, gnu::noinline]] void Scene::draw_player() {
    const Player& player = state_.player;
    const LiveTerrain room = terrain();
    drawn_player_ = game_.sheets[stage_.player_sheet].as_player(room.drawn_at(player), player.facing);

    const Tint tint = Tint::of(player_ink(game_, state_));
    const Rect box = intersection(drawn_player_.box(), picture_->bounds());
    Attribute* const attributes = &picture_->attribute({});
    const int rows = stage_.rows, top = box.y >> 3, end = (box.bottom() + 7) >> 3;
    for (int column = box.x >> 3; column * 8 < box.right(); ++column) {
        for (int row = top; row < end; ++row) {
            Attribute& attribute = attributes[column * rows + row];
            if (room.traits({column, row}).has(Trait::empty)) attribute = tint.over(attribute);
        }
    }
    picture_->draw(*drawn_player_.sprite, drawn_player_.at, Tint{}, Mode::merge);
}

[[gnu::flatten]] bool Scene::draw_guardian(const Sprite& sprite, Point at, const Colours& colours, Mode mode,
                                           Colouring colouring) {
    const Rect box = Rect::at(at, sprite.size());
    if (!rules().colour_matters && drawn_count_ < max_actors) {
        drawn_[drawn_count_++] = {box.x >> 3, box.y >> 3, (box.right() - 1) >> 3, (box.bottom() - 1) >> 3};
    }
    Tint tint = colours.tint();
    if (rules().guardians_spread_paper && picture_->bounds().contains(at)) {
        tint = Tint::all(tint.over(Attribute::of(Colour::black, picture_->attribute(at).paper())));
    }
    if (colouring == Colouring::three_rows && rules().three_row_colouring && (box.bottom() & 7) == 0) {
        picture_->colour({box.x, box.bottom(), box.width, 8}, tint);
    }
    return picture_->draw(sprite, at, tint, mode);
}

bool Scene::squash(Actor& actor, const Stomp& stomp, Placed placed, const Colours& colours) {
    const Rect box = placed.box();
    if (actor.squashed == 0) {
        if (!player_present()) return false;
        Player& player = state_.player;
        const bool from_above = rules().fair_landings && player.airborne() && player.reaches_down_to(box) &&
                                feet_before_ <= tops_before_[number_of(actor)];
        if (!from_above && !player.lands_on(box)) return false;
        player.bounce();
        if (claim_prize_of(actor)) add_score(stomp.points);
        cue(Cue::stomp);
    }
    if (actor.squashed >= Stomp::ticks) return true;
    const int age = actor.squashed++;
    const ClipScope clip{*picture_, box};
    if (stomp.squashed) {
        const Sheet& pictures = sheet(*stomp.squashed);
        const Sprite& sprite = pictures.frame(age * pictures.count() / Stomp::ticks);
        picture_->draw(sprite, {box.x, box.bottom() - sprite.height()}, colours.tint(), Mode::merge);
        return true;
    }
    constexpr std::array<int, Stomp::ticks> sixteenths{11, 7, 4, 5, 3, 1};
    const int height = std::max(1, box.height * sixteenths[age] / 16);
    for (int y = 0; y < box.height; ++y) {
        for (int x = 0; x < box.width; ++x) {
            if (placed.sprite->pixel({x, y}))
                picture_->fill({box.x + x, box.bottom() - height + y * height / box.height, 1, 1},
                               colours.tint(), Mode::merge);
        }
    }
    return true;
}

void Scene::set_flag(const FlagRef& flag, bool on) {
    if (state_.flags.test(flag.index) == on) return;
    if (on) cue(Cue::key);
    if (stage_.fateful_flags.test(flag.index)) pass_point_of_no_return(state_);
    state_.flags.set(flag.index, on);
}

void Scene::start_running() {
    if (rules().safe_respawn && !state_.running) pass_point_of_no_return(state_);
    state_.running = true;
}

void Scene::hurt() {
    if (state_.grace > 0 || !player_present()) return;
    if (state_.health <= 1) return kill();
    --state_.health;
    state_.grace = recovery_ticks;
    state_.unmoved = false;
    cue(Cue::hurt);
}

bool Scene::pull_player(Point to) {
    Player& player = state_.player;
    if (!rules().solid_walls || can_slide(player, to, terrain())) {
        player.at = to;
        return true;
    }
    if (player.holding()) {
        player.let_go();
        player.start_falling();
    }
    return false;
}

void Scene::note_heights() {
    feet_before_ = state_.player.at.y + 16;
    for (int i = 0; i < state_.room.actor_count; ++i) tops_before_[i] = state_.room.actors[i].at.y;
}

bool Scene::claim(Prize prize) {
    if (prize.bit < 0) return prize.bit == Prize::every_time;
    if (dead_ || state_.collected.test(prize.bit)) return false;
    state_.collected.set(prize.bit);
    return true;
}

void Scene::fill_air() {
    // Slow guardians keep time by whether the air is odd.
    if (stage_.air) state_.room.air = *stage_.air - ((*stage_.air ^ state_.room.air) & 1);
}

void Scene::give(Gift gift) {
    cue(gift == Gift::life ? Cue::extra_life : Cue::power_up);
    switch (gift) {
        case Gift::life: ++state_.lives; break;
        case Gift::health: state_.health = game_.health; break;
        case Gift::high_jump: state_.player.can_jump_high = true; break;
        case Gift::air: fill_air(); break;
    }
}

void Scene::set_respawn(Cell cell) {
    if (!respawns_at(cell)) cue(Cue::checkpoint);
    take_checkpoint(game_, state_, cell);
}

bool Scene::respawns_at(Cell cell) const {
    if (state_.checkpoint) return *state_.checkpoint == cell;
    return state_.respawn.stage == state_.room.stage &&
           state_.respawn.player.at == stage_.player_on_pad(cell).at;
}

bool Scene::guardian_in(Cell cell) const {
    return std::any_of(drawn_.begin(), drawn_.begin() + drawn_count_, [&](const Box& box) {
        return cell.column >= box.left && cell.column <= box.right && cell.row >= box.top &&
               cell.row <= box.bottom;
    });
}

bool Scene::meets_player(Rect area) const {
    if (drawn_player_.sprite == nullptr) return false;
    area = intersection(area, drawn_player_.box());
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (drawn_player_.sprite->pixel(Point{x, y} - drawn_player_.at)) return true;
        }
    }
    return false;
}

void Scene::drain_air(int amount) {
    if (!stage_.air) return;
    int& air = state_.room.air;
    air -= amount;
    if (air < 0) air = rules().air_wraps ? air + 64 : 0;
}

void Scene::win() {
    state_.phase = Phase::won;
    state_.clock &= ~255;  // The goal's animation starts from its first frame.
}

void Scene::add_score(int points) {
    constexpr int highest = 2'000'000'000;
    if (dead_ || state_.score > highest) return;
    const int every = rules().extra_life_points;
    if (every > 0 && (state_.score + points) / every > state_.score / every) {
        ++state_.lives;
        state_.celebration = 8;
        cue(Cue::extra_life);
    }
    state_.score += points;
}

bool Scene::would_wall_in(Area area, TileSymbol symbol) const {
    return rules().solid_walls && player_present() &&
           stage_.tiles[stage_.tile_index(symbol)].traits.has(Trait::wall) &&
           !intersection(area.box(), state_.player.body().box()).empty();
}

void Scene::wear(Cell cell) {
    LiveCell* live = change(cell);
    if (live == nullptr) return;
    if (live->health == Tile::health_from_artwork) {
        live->wear = static_cast<std::uint8_t>(std::min(live->wear + 1, 255));
        live->lines <<= 8;
        if (live->lines >> 56 == 0) erase(cell);
        return;
    }
    // The artwork sinks out of the cell over the block's whole life.
    const int sunk = live->wear * 8 / live->health;
    ++live->wear;
    for (int line = sunk; line < live->wear * 8 / live->health; ++line) live->lines <<= 8;
    if (live->wear >= live->health) erase(cell);
}

void Scene::erase(Cell cell) {
    if (LiveCell* live = change(cell)) {
        const StageTile& background = stage_.tiles[0];
        *live = {rules().erasing_leaves_pixels ? live->lines : background.frames[0], 0, background.health};
    }
}

void Scene::set_tile(Cell cell, TileSymbol symbol) {
    if (LiveCell* live = change(cell)) {
        const std::uint16_t tile = stage_.tile_index(symbol);
        *live = {stage_.tiles[tile].frames[0], tile, stage_.tiles[tile].health};
    }
}

void Scene::roll(const Strip& strip) {
    const LiveCell* first = change(strip.cell);
    if (first == nullptr) return;
    const int turn = 2 * sign_of(strip.facing);
    const Lines rolled = Lines{std::rotr(static_cast<std::uint8_t>(first->lines), turn)} |
                         Lines{std::rotl(static_cast<std::uint8_t>(first->lines >> 16), turn)} << 16;
    strip.for_each(stage_.columns, [&](Cell cell) {
        if (LiveCell* live = change(cell)) live->lines = (live->lines & ~Lines{0xFF00FF}) | rolled;
    });
}

}  // namespace inkmine
