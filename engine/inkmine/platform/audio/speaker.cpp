#include <inkmine/base/error.hpp>
#include <inkmine/platform/clock.hpp>
#include <inkmine/platform/sdl.hpp>
#include <inkmine/platform/speaker.hpp>
#include <inkmine/sound/stream.hpp>

#include <SDL.h>

#include <mutex>
#include <optional>

namespace inkmine {
namespace {

/// Long enough for the volume to reach zero and for that to be heard.
constexpr Uint32 fade_out_milliseconds = 45;
/// How long to wait before trying again for a missing device.
constexpr Seconds retry_interval{2};

/// The default device, calling `pull` for as long as it lives. Throws an Error if there is none. SDL's audio
/// must have started.
class AudioDevice {
public:
    AudioDevice(SDL_AudioCallback pull, void* context) {
        const SDL_AudioSpec wanted{.freq = Synth::default_rate,
                                   .format = AUDIO_F32SYS,
                                   .channels = 1,
                                   .samples = Stream::buffer_size * INKMINE_AUDIO_BUFFER_SCALE,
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
    SDL_AudioDeviceID id_ = 0;
};

/// Starts SDL's events, which its audio needs, without letting them take over Ctrl+C. SDL would turn that
/// into an event, which a program with no window never reads.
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

    void open_device() {
        try {
            if (!audio) audio.emplace(SdlSubsystem::Kind::audio);
            // SDL keeps this count up to date. Asking ALSA for a missing card would fill standard error.
            if (SDL_GetNumAudioDevices(0) != 0) device.emplace(pull, this);
        } catch (const Error&) {
            // There may be one at the next try.
        }
        next_try = time.elapsed() + retry_interval;
    }

    /// SDL's audio is stopped too, in case it is connected to a sound server that has gone.
    void close_lost_device() {
        device.reset();
        audio.reset();
        locked([](Stream& sound, Seconds now) { sound.lose_device(now); });
        next_try = time.elapsed() + retry_interval;
    }

    void update() {
        if (device && device->lost()) close_lost_device();
        if (!device && time.elapsed() >= next_try.value_or(Seconds::zero())) open_device();
    }

    void update_on_use() {
        if (next_try || opening == Opening::on_use) update();
    }

    Opening opening = Opening::on_use;
    SdlSubsystem events = events_without_signals();
    std::mutex mutex;
    Stopwatch time;
    Stream stream;
    std::optional<Seconds> next_try;  ///< Nothing until the first try.
    std::optional<SdlSubsystem> audio;
    std::optional<AudioDevice> device;  ///< Last, so that it stops calling `pull` before the rest go.
};

Speaker::Speaker(Opening opening) : state_{std::make_unique<State>()} {
    state_->opening = opening;
}

Speaker::~Speaker() {
    set_volume(0);
    if (state_->device) SDL_Delay(fade_out_milliseconds);
}

void Speaker::update() {
    state_->update();
}

void Speaker::play(Score score, Looping looping, int from_step) {
    state_->update_on_use();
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
    state_->update_on_use();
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

bool Speaker::silent() const {
    return state_->locked([](Stream& sound, Seconds now) { return sound.synth(now).silent(); });
}

TunePosition Speaker::position() const {
    state_->update_on_use();
    return state_->locked([](Stream& sound, Seconds now) { return sound.position(now); });
}

Speaker::Device Speaker::device() const {
    if (state_->device) return Device::open;
    return state_->next_try ? Device::none : Device::opening;
}

}  // namespace inkmine
