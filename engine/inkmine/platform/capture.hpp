#pragma once
#include <inkmine/formats/gif.hpp>
#include <inkmine/platform/clock.hpp>

#include <filesystem>
#include <optional>

namespace inkmine {

/// Writes screenshots and GIFs, at twice the size of the pictures given. Files are named after a title and
/// numbered, as in `lantern-lane-001.png`, and never replace another. It reads no clock.
class Capture {
public:
    static constexpr int scale = 2;

    /// An empty folder means the current one.
    explicit Capture(std::string_view title, std::filesystem::path folder = {});

    /// Returns the new file. Throws an Error if it cannot be written, as does `finish_gif`.
    std::filesystem::path save_screenshot(const Image& picture) const;

    [[nodiscard]] bool recording() const { return recording_.has_value(); }
    /// Adds a picture to the GIF, starting one if need be. It shows from `now` until the next picture. The
    /// first picture sets the GIF's size, and any of another size is centred.
    void record(const Image& picture, Seconds now);
    /// Ends the recording, even if it throws, and returns the new file.
    std::filesystem::path finish_gif(Seconds now);

private:
    struct Recording {
        GifWriter gif;
        Image showing;
        Seconds since;

        void add_until(Seconds now);
    };

    [[nodiscard]] std::filesystem::path save(std::string_view extension, std::string_view bytes) const;

    std::string stem_;
    std::filesystem::path folder_;
    std::optional<Recording> recording_;
};

}  // namespace inkmine
