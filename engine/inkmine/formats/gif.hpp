#pragma once
#include <inkmine/display/image.hpp>

#include <chrono>
#include <memory>
#include <string>

namespace inkmine {

/// Builds a looping animated GIF. Frames store only what changed.
class GifWriter {
public:
    /// A frame with colours outside the palette is stored whole, with the first 240 of them; any more become
    /// the nearest. Throws an Error if a side is above 65,535.
    explicit GifWriter(Size size, const Palette& palette = spectrum_palette);
    GifWriter(GifWriter&&) noexcept;
    GifWriter& operator=(GifWriter&&) noexcept;
    ~GifWriter();

    /// Shows an image of the writer's size for `duration`. GIF counts in hundredths of a second, and viewers
    /// slow down frames shorter than two, so delays are rounded and brief frames dropped in such a way that
    /// the total stays true.
    void add(const Image& image, std::chrono::duration<double> duration);

    /// The file's bytes. Throws an Error if there are no frames.
    [[nodiscard]] std::string finish() &&;

private:
    struct Encoder;
    std::unique_ptr<Encoder> encoder_;
};

}  // namespace inkmine
