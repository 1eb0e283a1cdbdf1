#pragma once
#include <cstdint>

namespace inkmine {

/// Keeps one part of SDL running for as long as it lives. SDL counts the users of each part, so every class
/// that needs one holds its own guard. Use it on the main thread only.
class SdlSubsystem {
public:
    enum class Kind : std::uint8_t { events, video, audio, pads };

    /// Throws an Error that names the part and gives SDL's reason if it cannot start.
    explicit SdlSubsystem(Kind kind);
    ~SdlSubsystem();
    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;

private:
    Kind kind_;
};

}  // namespace inkmine
