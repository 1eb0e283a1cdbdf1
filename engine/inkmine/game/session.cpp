#include <inkmine/display/scopes.hpp>
#include <inkmine/game/session.hpp>
#include <inkmine/game/status.hpp>

namespace inkmine {
namespace {

/// In ticks: one that shows the death or the portal as it happened, and then one in each of the eight
/// colours.
constexpr int pause_length = 9;

}  // namespace

Session::Session(const Game& game, const GameState& state, int high_score)
    : game_{&game}, state_{state}, high_score_{high_score}, camera_{camera_of(game, state)} {
    set_look({});
}

void Session::set_look(SessionLook look) {
    look_ = look;
    screen_.set_cell_size(look.clash && !scrolls(*game_) ? CellSize::eight_by_eight : CellSize::one_by_one);
    if (!pausing()) redraw();
}

bool Session::over() const {
    return pause_ticks_ == 0 && state_.phase != Phase::playing;
}

void Session::tick(Input input) {
    cues_ = {};
    event_ = TickEvent::none;
    if (pause_ticks_ > 0) return show_pause();
    const bool celebrating = state_.celebration > 0;
    event_ = step(*game_, state_, input, picture_);
    cues_ = state_.cues;
    if (state_.phase != Phase::playing) high_score_ = std::max(high_score_, state_.score);
    if (event_ == TickEvent::edge) {
        camera_ = camera_of(*game_, state_);
    } else if (event_ == TickEvent::none) {
        camera_ = follow(camera_, *game_, state_);
        if (look_.reduced_flashing && (celebrating || state_.celebration > 0)) return redraw();
        show_picture();
    } else {
        // The state has moved on to another life or room, so the status area is left as it was.
        if (look_.clash) show_room(screen_, picture_, camera_);
        pause_cause_ = event_;
        pause_ticks_ = pause_length;
    }
}

void Session::return_to_entrance() {
    inkmine::return_to_entrance(*game_, state_);
    pause_ticks_ = 0;
    camera_ = camera_of(*game_, state_);
    redraw();
}

void Session::redraw() {
    draw_room(*game_, state_, picture_, over() ? ShowPlayer::no : ShowPlayer::yes);
    show_picture();
}

void Session::show_picture() {
    if (look_.clash) {
        show_room(screen_, picture_, camera_);
    } else {
        painter_.paint(screen_, *game_, state_, camera_, over() ? ShowPlayer::no : ShowPlayer::yes);
    }
    draw_status(*game_, state_, high_score_, status_);
    const ClipScope below{screen_,
                          {0, play_area.bottom(), screen_size.width, screen_size.height - play_area.height}};
    screen_.paste(status_, {});
    border_ = game_->stage(state_).border;
}

void Session::show_pause() {
    if (--pause_ticks_ == 0) {
        camera_ = camera_of(*game_, state_);
        return redraw();
    }
    const Colour ink = look_.reduced_flashing ? Colour::white : colour_number(pause_ticks_ - 1);
    const Colour paper = pause_cause_ == TickEvent::dead ? Colour::black : Colour::blue;
    screen_.colour(play_area, Tint::all(Attribute::of(ink, paper, !look_.reduced_flashing)));
}

void draw_banner(Canvas& screen, std::string_view title, std::string_view hint, const Font& font) {
    const int text_width = std::max(font.measure(title).width, font.measure(hint).width);
    const int columns = std::min(32, (text_width + 15) / 16 * 2 + 4);
    const Area area{{16 - columns / 2, 4}, columns, 7};
    const Rect frame = area.box();
    area.for_each([&](Cell cell) { screen.pixels().set_lines(cell, 0); });
    screen.colour(frame, Tint::all(Attribute::of(Colour::cyan, Colour::blue, true)));
    for (int x = frame.x + 3; x < frame.right() - 3; ++x) {
        for (const int y : {frame.y + 3, frame.bottom() - 4}) screen.pixels().set_pixel({x, y});
    }
    for (int y = frame.y + 3; y < frame.bottom() - 3; ++y) {
        for (const int x : {frame.x + 3, frame.right() - 4}) screen.pixels().set_pixel({x, y});
    }
    print_centred(screen, title, 6, {.ink = Colour::yellow}, font);
    print_centred(screen, hint, 8, {.ink = Colour::white}, font);
}

}  // namespace inkmine
