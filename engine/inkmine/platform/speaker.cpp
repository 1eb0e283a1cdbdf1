#include <inkmine/base/error.hpp>
#include <inkmine/platform/clock.hpp>
#include <inkmine/platform/sdl.hpp>
#include <inkmine/platform/speaker.hpp>
#include <inkmine/sound/stream.hpp>

#include <SDL.h>

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace inkmine {
namespace {

/// Long enough for the volume to reach zero and for that to be heard.
constexpr std::chrono::milliseconds fade_out{45};
/// How often an open device is checked, and how long to wait before trying again for a missing one.
constexpr std::chrono::milliseconds check_interval{250}, retry_interval{2000};

bool comes_within(const std::future<void>& signal, std::chrono::milliseconds time) {
    return signal.wait_for(time) == std::future_status::ready;
}

/// ALSA reports a missing card on standard error, at length, unless it is given somewhere else to report to.
class QuietAlsa {
public:
    QuietAlsa() { set_handler(ignore); }
    ~QuietAlsa() { set_handler(nullptr); }
    QuietAlsa(const QuietAlsa&) = delete;
    QuietAlsa& operator=(const QuietAlsa&) = delete;

private:
    using Handler = void (*)(const char*, int, const char*, int, const char*, ...);

    static void ignore(const char*, int, const char*, int, const char*, ...) {}

    void set_handler(Handler handler) const {
        void* setter = library_ ? SDL_LoadFunction(library_.get(), "snd_lib_error_set_handler") : nullptr;
        if (setter != nullptr) reinterpret_cast<int (*)(Handler)>(setter)(handler);
    }

    std::unique_ptr<void, decltype(&SDL_UnloadObject)> library_{SDL_LoadObject("libasound.so.2"),
                                                                SDL_UnloadObject};
};

/// The default device, calling `pull` for as long as it lives. Throws an Error if there is none.
class AudioDevice {
public:
    AudioDevice(SDL_AudioCallback pull, void* context) {
        const SDL_AudioSpec wanted{.freq = Synth::default_rate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 1,
                                   .samples = Stream::buffer_size,
                                   .callback = pull,
                                   .userdata = context};
        id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
        if (id_ == 0) fail("cannot open the audio device: {}", SDL_GetError());
        SDL_PauseAudioDevice(id_, 0);
    }
    ~AudioDevice() { SDL_CloseAudioDevice(id_); }
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    /// SDL never plays on a device again once it has been unplugged, or its sound server has stopped.
    [[nodiscard]] bool lost() const { return SDL_GetAudioDeviceStatus(id_) == SDL_AUDIO_STOPPED; }

private:
    QuietAlsa quiet_;
    SdlSubsystem audio_{SdlSubsystem::Kind::audio};
    SDL_AudioDeviceID id_ = 0;
};

/// SDL's sound needs its events, which turn Ctrl+C into an event when they first start. A program with no
/// window would never read it.
SdlSubsystem events_without_signals() {
    struct Hint {
        Hint() { SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); }
        ~Hint() { SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "0"); }
    } const hint;
    return SdlSubsystem{SdlSubsystem::Kind::events};
}

}  // namespace

struct Speaker::State {
    /// Calls `work` with the stream and the time, while the device's thread is kept out.
    auto locked(auto&& work) {
        const std::lock_guard lock{mutex};
        return work(stream, time.elapsed());
    }
    void tell(auto&& order) {
        locked([&](Stream& sound, Seconds now) { order(sound.synth(now)); });
    }

    static void pull(void* context, Uint8* bytes, int size) {
        const std::span samples{reinterpret_cast<float*>(bytes), size / sizeof(float)};
        static_cast<State*>(context)->locked([&](Stream& sound, Seconds now) { sound.pull(samples, now); });
    }

    /// Plays on the default device until it is lost or the speaker is closed. Returns at once if there is
    /// none.
    void use_device(const std::future<void>& closed) {
        try {
            const AudioDevice open{pull, this};
            device = Device::open;
            while (!comes_within(closed, check_interval)) {
                if (open.lost()) return;
            }
            std::this_thread::sleep_for(fade_out);
        } catch (const Error&) {
            // There may be one at the next try.
        }
    }

    /// Opens and closes every device on one thread, as some systems demand.
    void keep_device(const std::future<void>& closed) {
        do {
            use_device(closed);
            locked([](Stream& sound, Seconds now) { sound.lose_device(now); });
            device = Device::none;
        } while (!comes_within(closed, retry_interval));
        SDL_TLSCleanup();  // SDL frees its error buffer only in threads that it made itself.
    }

    SdlSubsystem events = events_without_signals();
    std::mutex mutex;
    Stopwatch time;
    Stream stream;
    std::atomic<Device> device = Device::opening;
    std::promise<void> closing;
    std::thread keeper{&State::keep_device, this, closing.get_future()};
};

Speaker::Speaker() : state_{std::make_unique<State>()} {}

Speaker::~Speaker() {
    set_volume(0);
    state_->closing.set_value();
    state_->keeper.join();
}

void Speaker::play(Score score, Looping looping, int from_step) {
    state_->tell([&](Synth& synth) { synth.play(std::move(score), looping, from_step); });
}

void Speaker::revise(Score score) {
    state_->tell([&](Synth& synth) { synth.revise(std::move(score)); });
}

void Speaker::stop() {
    state_->tell([](Synth& synth) { synth.stop(); });
}

void Speaker::set_paused(bool paused) {
    state_->tell([&](Synth& synth) { synth.set_paused(paused); });
}

void Speaker::play(const Effect& effect) {
    play(std::span{&effect, 1});
}

void Speaker::play(std::span<const Effect> effects) {
    state_->tell([&](Synth& synth) {
        for (const Effect& effect : effects) synth.play(effect);
    });
}

void Speaker::stop_effects() {
    state_->tell([](Synth& synth) { synth.stop_effects(); });
}

void Speaker::set_volume(double volume) {
    state_->tell([&](Synth& synth) { synth.set_volume(volume); });
}

void Speaker::set_tune_volume(double volume) {
    state_->tell([&](Synth& synth) { synth.set_tune_volume(volume); });
}

void Speaker::set_effect_volume(double volume) {
    state_->tell([&](Synth& synth) { synth.set_effect_volume(volume); });
}

TunePosition Speaker::position() const {
    return state_->locked([](Stream& sound, Seconds now) { return sound.position(now); });
}

Speaker::Device Speaker::device() const {
    return state_->device;
}

}  // namespace inkmine
