#include "app/menu/demo_pages.hpp"

#include <inkmine/base/error.hpp>

#include "player/ui/dialog.hpp"
#include "samples/demos.hpp"

namespace inkmine::menu {
namespace {

using namespace player;

/// Runs a demo on the stack's display, and leaves that as it found it.
class DemoPage final : public Page {
public:
    DemoPage(PageStack& stack, Program program)
        : Page{stack},
          program_{std::move(program)},
          playback_{program_, stack.display()},
          clock_{program_.rate, stack.now()} {}

    void show() override {
        stack().display() = Display{};
        stack().speaker().play(program_.tune);
        run(1);
    }

    bool intercept(const Event& event) override {
        if (std::holds_alternative<Quit>(event)) return false;
        playback_.feed(event);
        const auto* change = std::get_if<PadButtonChanged>(&event);
        if (playback_.finished() || (change != nullptr && change->down && change->button == PadButton::b))
            end();
        // The rest is for the demo alone.
        return !std::holds_alternative<PointerMoved>(event);
    }

    void point(Point pixel, bool /*clicked*/) override { pointer_ = pixel; }
    void advance() override { run(clock_.take(stack().now())); }
    void draw(Display& /*display*/) override {}
    [[nodiscard]] Seconds idle_time() const override { return clock_.until_next(stack().now()); }
    [[nodiscard]] std::string caption() const override {
        return program_.title + " (Esc or pad B goes back)";
    }

private:
    void run(int frames) {
        try {
            for (; frames > 0 && !playback_.finished(); --frames)
                playback_.step(pointer_, stack().speaker().position());
            if (playback_.finished()) end();
        } catch (const Error& error) {
            end();
            stack().open<Dialog>("The demo stopped", sentence(error));
        }
    }

    void end() {
        stack().display() = Display{};
        stack().speaker().stop();
        stack().close(*this);
    }

    Program program_;
    Playback playback_;
    TickClock clock_;
    std::optional<Point> pointer_;
};

/// The one of the sixteen colours that is nearest.
Attribute flat_colour(Rgb rgb) {
    constexpr int half = 108, brighter = 235;
    const Colour colour =
        colour_number((rgb.blue > half ? 1 : 0) + (rgb.red > half ? 2 : 0) + (rgb.green > half ? 4 : 0));
    return Attribute::of(colour, colour, std::max({rgb.red, rgb.green, rgb.blue}) > brighter);
}

}  // namespace

DemoList::Preview::Preview(Program demo, Seconds now)
    : program{std::move(demo)}, playback{program, display}, clock{program.rate, now} {
    playback.step();
}

DemoList::DemoList(PageStack& stack)
    : FrontPage{stack,
                "Each demo is one short C++ file in samples/demos, written to be read.   "
                "Enter or pad A runs one, and Escape or pad B comes back."} {
    std::vector<Entry> list;
    for (const Demo& demo : all_demos()) {
        const auto start = [&stack, make = demo.make] { stack.open<DemoPage>(make()); };
        list.push_back({demo.make().title, start, fmt::format("samples/demos/\n{}.cpp", demo.name)});
    }
    list.push_back({"Back", [this] { go_back(); }, "", Colour::green});
    set_entries(std::move(list));
}

void DemoList::selection_changed() {
    if (selected() < std::ssize(all_demos())) preview_.emplace(all_demos()[selected()].make(), stack().now());
}

void DemoList::advance() {
    for (int due = preview_->clock.take(stack().now()); due > 0; --due) preview_->playback.step();
}

void DemoList::draw_picture(Canvas& canvas) {
    if (preview_->display.needs_gpu()) {
        const Rect box = picture_box;
        return write_block(canvas, "The graphics card draws this one. Run it to see.",
                           {box.x + 8, box.y + 34, box.width - 16, 30}, Colour::white, Align::centre);
    }
    const Image image = to_image(preview_->display, stack().flash());
    const Point first{(image.size.width - picture_box.width) / 2,
                      (image.size.height - picture_box.height) / 2};
    for (int x = 0; x < picture_box.width; ++x) {
        for (int y = 0; y < picture_box.height; ++y)
            canvas.attribute(picture_box.corner() + Point{x, y}) = flat_colour(image.at(first + Point{x, y}));
    }
}

}  // namespace inkmine::menu
