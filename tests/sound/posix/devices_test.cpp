#include <inkmine/base/files.hpp>
#include <inkmine/platform/clock.hpp>
#include <inkmine/platform/speaker.hpp>

#include "sound/listening.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"
#include "support/folders.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <thread>

using namespace inkmine;
using namespace inkmine::test;
using namespace std::chrono_literals;

namespace {

/// Sends standard error to a file for its lifetime.
class Diversion {
public:
    explicit Diversion(const std::filesystem::path& path) {
        const int file = creat(path.c_str(), 0600);
        dup2(file, STDERR_FILENO);
        close(file);
    }
    ~Diversion() {
        dup2(saved_, STDERR_FILENO);
        close(saved_);
    }
    Diversion(const Diversion&) = delete;
    Diversion& operator=(const Diversion&) = delete;

private:
    int saved_ = dup(STDERR_FILENO);
};

bool eventually(auto&& condition) {
    for (const Stopwatch time; !condition() && time.elapsed() < 30s;) std::this_thread::sleep_for(2ms);
    return condition();
}

}  // namespace

TEST_CASE("Late frames make no gaps in what reaches the device") {
    const ScratchFolder folder;
    const std::filesystem::path file = folder / "heard.raw";
    const Score score = score_from("A4 - - - - - - - - - - - - - - -", "", 20);
    {
        const Environment driver{"SDL_AUDIODRIVER", "disk"}, output{"SDL_DISKAUDIOFILE", file.c_str()};
        const Diversion quiet{folder / "errors"};
        Speaker speaker;
        speaker.play(score);
        REQUIRE(speaker.device() == Speaker::Device::open);
        // Every frame takes as long as nine buffers.
        while (speaker.position().steps < 0.25) std::this_thread::sleep_for(100ms);
    }
    const std::string bytes = read_file(file, 1 << 28);
    Samples heard(bytes.size() / sizeof(float));
    std::memcpy(heard.data(), bytes.data(), heard.size() * sizeof(float));
    heard.erase(heard.begin(), std::ranges::find_if(heard, [](float sample) { return sample != 0; }));

    REQUIRE(heard.size() > rate / 2);
    CHECK(frequency_in(between(heard, 0.01, 0.5)) == Approx(440).epsilon(0.0001));
    for (int slice = 1; slice < 500; ++slice)
        REQUIRE(peak(between(heard, slice / 1000.0, (slice + 1) / 1000.0)) > 0.05);
    CHECK(loudest_click(between(heard, 0, 0.5)) < 0.0003);
}

TEST_CASE("With no device a speaker says nothing, and its tune still moves") {
    const ScratchFolder folder;
    const char* const name = GENERATE("no-such-driver", "alsa");
    // With an empty configuration ALSA has no cards, whatever the machine has.
    const Environment driver{"SDL_AUDIODRIVER", name}, cards{"ALSA_CONFIG_PATH", "/dev/null"};
    {
        const Diversion diversion{folder / "errors"};
        Speaker speaker;
        speaker.play(score_from("C4 D4", "", 1200));
        CHECK(speaker.device() == Speaker::Device::none);
        CHECK(eventually([&] { return speaker.position().steps > 2; }));
    }
    CHECK(read_file(folder / "errors", 1 << 20).empty());
}

TEST_CASE("Sound comes when a device does, and returns when a lost one does") {
    namespace fs = std::filesystem;
    // SDL's disk driver cannot open a file in a missing folder, and loses its device when a write fails.
    const ScratchFolder folder;
    const fs::path card = folder / "card/out", heard = folder / "heard.raw";
    const Environment driver{"SDL_AUDIODRIVER", "disk"}, output{"SDL_DISKAUDIOFILE", card.c_str()};
    const Diversion quiet{folder / "errors"};
    const auto before = std::signal(SIGPIPE, SIG_IGN);
    {
        Speaker speaker;
        const auto becomes = [&](Speaker::Device state) {
            return eventually([&] {
                speaker.update();
                return speaker.device() == state;
            });
        };
        speaker.play(score_from("A4 C5", "", 1200));
        REQUIRE(becomes(Speaker::Device::none));

        fs::create_directory(folder / "new card");
        REQUIRE(mkfifo((folder / "new card/out").c_str(), 0600) == 0);
        const int listener = open((folder / "new card/out").c_str(), O_RDONLY | O_NONBLOCK);
        fs::rename(folder / "new card", folder / "card");
        REQUIRE(becomes(Speaker::Device::open));

        fs::remove_all(folder / "card");
        close(listener);
        REQUIRE(becomes(Speaker::Device::none));
        const double lost_at = speaker.position().steps;
        CHECK(eventually([&] { return speaker.position().steps > lost_at + 2; }));

        fs::create_directory(folder / "card");
        REQUIRE(becomes(Speaker::Device::open));
        REQUIRE(eventually([&] { return fs::file_size(card) > rate; }));
        fs::rename(card, heard);
    }
    std::signal(SIGPIPE, before);
    const std::string bytes = read_file(heard, 1 << 28);
    Samples samples(bytes.size() / sizeof(float));
    std::memcpy(samples.data(), bytes.data(), samples.size() * sizeof(float));
    CHECK(peak(samples) > 0.05);
}
