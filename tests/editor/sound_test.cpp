#include <inkmine/base/files.hpp>

#include "editor/driver.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/play.hpp"

#include <cstring>
#include <thread>

using namespace inkmine;
using namespace inkmine::test;

namespace {

/// What reaches the audio device, by way of SDL's driver that writes it to a file.
class Ear {
public:
    /// Waits until the device has taken so many more samples, and returns the loudest of them.
    [[nodiscard]] float listen(std::size_t count) const {
        const std::size_t from = bytes().size() / sizeof(float);
        std::vector<float> samples(count);
        const std::size_t end = (from + count) * sizeof(float);
        for (int tries = 0; tries < 3000 && bytes().size() < end; ++tries)
            std::this_thread::sleep_for(std::chrono::milliseconds{10});
        const std::string all = bytes();
        REQUIRE(all.size() >= end);
        std::memcpy(samples.data(), &all[from * sizeof(float)], count * sizeof(float));
        return std::ranges::max(samples);
    }
    /// Whether there is sound once a change has had time to arrive and fade.
    [[nodiscard]] bool hears() const {
        (void)listen(12'000);
        return listen(4000) > 0.001F;
    }
    [[nodiscard]] bool has_heard_anything() const {
        (void)listen(12'000);
        const std::string all = bytes();
        std::vector<float> samples(all.size() / sizeof(float));
        std::memcpy(samples.data(), all.data(), samples.size() * sizeof(float));
        return std::ranges::max(samples) > 0.001F;
    }

private:
    [[nodiscard]] std::string bytes() const { return exists(file_) ? read_file(file_, 1 << 28) : ""; }

    ScratchFolder folder_;
    std::filesystem::path file_ = folder_ / "heard.raw";
    Environment driver_{"SDL_AUDIODRIVER", "disk"}, output_{"SDL_DISKAUDIOFILE", file_.c_str()};
};

World silent_world() {
    return one_room({".M..........*...", "################"});
}

}  // namespace

TEST_CASE("A playtest's tune is heard unless it is muted, paused or left") {
    World world = silent_world();
    world.tunes = {{.name = "drone", .tempo = 20, .melody = {"A4 - - - - - - - - - - - - - - -"}}};
    world.rooms[0].tune = TuneRef{"drone"};
    const Ear ear;
    Driver driver{world};
    driver.tap(Key::f5);
    CHECK(ear.hears());
    driver.control(Key::m);
    CHECK_FALSE(ear.hears());
    driver.click("playtest/mute");
    CHECK(ear.hears());
    driver.tap(GENERATE(Key::enter, Key::escape));
    CHECK_FALSE(ear.hears());
}

TEST_CASE("A jump in a playtest is heard unless it is muted") {
    const bool muted = GENERATE(false, true);
    const Ear ear;
    Driver driver{silent_world()};
    driver.tap(Key::f5);
    if (muted) driver.control(Key::m);
    CHECK_FALSE(ear.has_heard_anything());
    driver.tap(Key::space);
    driver.wait(Seconds{0.5});
    CHECK(ear.has_heard_anything() == !muted);
}
