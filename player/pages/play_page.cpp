#include "player/pages/play_page.hpp"

#include <inkmine/base/error.hpp>
#include <inkmine/game/sounds.hpp>

#include "player/pages/options_page.hpp"
#include "player/pages/result_page.hpp"
#include "player/ui/dialog.hpp"
#include "player/ui/shown_name.hpp"

namespace inkmine::player {
namespace {

class PauseMenu final : public Dialog {
public:
    PauseMenu(PageStack& stack, std::vector<Entry> answers)
        : Dialog{stack, "Paused", "", std::move(answers)} {}

    void press(Button button) override { Dialog::press(button == Button::pause ? Button::back : button); }

private:
    /// It stays open beneath whatever an answer opens.
    void choose(const Entry& entry) override { entry.choose ? entry.choose() : go_back(); }
};

}  // namespace

PlayPage::PlayPage(PageStack& stack, std::shared_ptr<const Game> game, const GameState& start,
                   PlaySetup setup)
    : Page{stack},
      game_{std::move(game)},
      setup_{std::move(setup)},
      start_{setup_.saves ? new_game(*game_) : start},
      high_score_{setup_.saves ? setup_.saves->high_score() : 0},
      session_{*game_, start, high_score_},
      clock_{ticks_per_second, stack.now()} {
    autosave();
}

void PlayPage::begin(const GameState& start) {
    session_ = Session{*game_, start, high_score_};
    session_.set_look(look_);
    autosave();
}

void PlayPage::show() {
    clock_ = TickClock{ticks_per_second * stack().settings().speed / 100.0, stack().now()};
    stack().play_controls().forget_taps();
    stale_jump_ = stack().play_controls().held().has(Button::jump);
    stack().speaker().set_paused(false);
    match_tune();
}

bool PlayPage::intercept(const Event& event) {
    stale_jump_ = stale_jump_ && stack().play_controls().held().has(Button::jump);
    if (std::holds_alternative<FocusLost>(event)) pause();
    return false;
}

void PlayPage::press(Button /*button*/) {
    pause();
}

void PlayPage::advance() {
    for (int due = clock_.take(stack().now()); due > 0 && tick();) --due;
}

std::optional<Input> PlayPage::take_input() {
    const Buttons buttons = stack().play_controls().take();
    const Input input{buttons.has(Button::left), buttons.has(Button::right),
                      buttons.has(Button::jump) && !stale_jump_};
    return setup_.replace_input && !session_.pausing() ? setup_.replace_input(input) : input;
}

bool PlayPage::tick() {
    const std::optional<Input> input = take_input();
    if (!input) {
        leave();
        return false;
    }
    const GameState& state = session_.state();
    const auto progress = [&] { return std::tuple{state.respawn.stage, state.respawn.seeking, state.lives}; };
    const auto before = progress();
    session_.tick(*input);
    for (const Effect& effect : sounds_of(session_)) stack().sound(effect);
    won_ = won_ || is_win(session_.event());
    match_tune();
    if (before != progress() || session_.cues().has(Cue::checkpoint) || is_win(session_.event())) autosave();

    const bool ended = session_.over() || (won_ && !session_.pausing());
    if (ended) finish();
    return !ended;
}

void PlayPage::match_tune() {
    const GameState& state = session_.state();
    const int wanted = state.phase == Phase::playing && !won_ ? game_->stage(state).tune : Stage::none;
    if (tune_ != wanted) stack().speaker().play(score_of(*game_, tune_.emplace(wanted)));
}

void PlayPage::pause() {
    if (session_.state().phase != Phase::playing) return;
    stack().speaker().set_paused(true);
    stack().sound(effect_of(Blip::pause));
    autosave();
    std::vector<Entry> answers{{"Resume"}, {"Options", [this] { stack().open<OptionsPage>(); }}};
    // Not offered while recording or replaying, since a recording holds only keys.
    if (!setup_.replace_input && game_->rules.safe_respawn) {
        answers.push_back({"Back to entrance", [this] {
                               session_.return_to_entrance();
                               autosave();
                               stack().close(*pause_menu_);
                           }});
    }
    if (setup_.saves) {
        answers.push_back({"Save and leave", [this] {
                               if (save_or_ask([this] { leave(); })) leave();
                           }});
    } else {
        answers.push_back({"Leave", [this] { leave(); }});
    }
    pause_menu_ = &stack().open<PauseMenu>(std::move(answers));
}

void PlayPage::finish() {
    const GameState& state = session_.state();
    const Result result{.won = std::exchange(won_, false),
                        .state = state,
                        .high_score = setup_.saves ? std::optional{high_score_} : std::nullopt};
    high_score_ = std::max(high_score_, state.score);
    tune_.reset();

    std::vector<Entry> answers;
    if (!session_.over()) {
        answers.push_back({"Play on"});
    } else if (!setup_.replace_input) {
        answers.push_back({"Play again", [this] { begin(start_); }});
    }
    answers.push_back({setup_.saves ? "Title screen" : "Leave", [this] { leave(); }});
    stack().open<ResultPage>(game_, result, std::move(answers));
}

void PlayPage::leave() {
    stack().speaker().stop();
    stack().close(*this);
}

bool PlayPage::may_quit() {
    // A game that is over has nothing left to lose.
    return session_.state().phase != Phase::playing || save_or_ask([this] { stack().quit(); });
}

void PlayPage::save() const {
    if (!setup_.saves) return;
    const GameState& state = session_.state();
    if (state.phase == Phase::playing) {
        setup_.saves->save_game(SavedGame::of(*game_, state));
    } else {
        setup_.saves->discard_game();
    }
    setup_.saves->offer_score(state.score);
}

void PlayPage::autosave() {
    try {
        save();
    } catch (const Error& error) {
        // Warn only once, since the notice covers the top of the room.
        if (!std::exchange(warned_, true)) stack().notify(fmt::format("Not saved: {}", error.what()));
    }
}

bool PlayPage::save_or_ask(std::function<void()> anyway) {
    try {
        save();
        return true;
    } catch (const Error& error) {
        stack().open<Dialog>("The game is not saved", sentence(error),
                             std::vector<Entry>{{"Stay"}, {"Leave anyway", std::move(anyway)}});
        return false;
    }
}

void PlayPage::draw(Display& display) {
    // The options may be changed while this shows beneath the pause menu.
    const SessionLook wanted{stack().settings().clash, stack().settings().reduced_flashing};
    if (wanted != std::exchange(look_, wanted)) session_.set_look(wanted);
    display.palette() = spectrum_palette;
    display.canvas() = session_.screen();
    display.border().fill(session_.border());
}

std::string PlayPage::caption() const {
    return shown_name(game_->name);
}

}  // namespace inkmine::player
