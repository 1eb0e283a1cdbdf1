#include <inkmine/base/error.hpp>
#include <inkmine/formats/gif.hpp>

#include <cgif.h>

#include <algorithm>
#include <cassert>
#include <cmath>

namespace inkmine {

struct GifWriter::Encoder {
    struct Close {
        void operator()(CGIF* open) const { cgif_close(open); }
    };

    Size size;
    Palette palette;
    std::string bytes;
    std::unique_ptr<CGIF, Close> gif;
    Image pending;  ///< The latest image. It is written when another replaces it, so its length is known.
    std::vector<std::uint8_t> indices;
    double seconds = 0;
    long long hundredths_written = 0;

    [[nodiscard]] long long hundredths_owed() const {
        return std::llround(seconds * 100) - hundredths_written;
    }

    [[nodiscard]] static std::uint8_t nearest(const std::vector<Rgb>& colours, Rgb colour) {
        const auto distance = [colour](Rgb other) {
            return std::abs(colour.red - other.red) + std::abs(colour.green - other.green) +
                   std::abs(colour.blue - other.blue);
        };
        return static_cast<std::uint8_t>(std::ranges::min_element(colours, {}, distance) - colours.begin());
    }

    /// Fills `indices` with what `index_of` gives for each pixel's colour.
    void index_pending(auto index_of) {
        indices.resize(pending.pixels.size());
        // Most pixels repeat the one before, or the last other colour: ink and paper alternate.
        using Known = std::pair<Rgb, std::uint8_t>;
        Known last{pending.pixels[0], index_of(pending.pixels[0])}, other = last;
        for (std::size_t i = 0; i < indices.size(); ++i) {
            if (const Rgb colour = pending.pixels[i]; colour != last.first) {
                std::swap(last, other);
                if (colour != last.first) last = {colour, index_of(colour)};
            }
            indices[i] = last.second;
        }
    }

    void write_pending() {
        constexpr std::size_t most_colours = 256;
        std::vector<Rgb> colours{palette.begin(), palette.end()};
        index_pending([&](Rgb colour) {
            const auto index = std::ranges::find(colours, colour) - colours.begin();
            if (index == std::ssize(colours)) {
                if (colours.size() == most_colours) return nearest(colours, colour);
                colours.push_back(colour);
            }
            return static_cast<std::uint8_t>(index);
        });
        do {
            CGIF_FrameConfig frame{};
            frame.pImageData = indices.data();
            frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
            if (colours.size() > palette.size()) {
                frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
                frame.pLocalPalette = reinterpret_cast<std::uint8_t*>(colours.data());
                frame.numLocalPaletteEntries = static_cast<std::uint16_t>(colours.size());
            }
            frame.delay = static_cast<std::uint16_t>(std::min<long long>(hundredths_owed(), 60'000));
            hundredths_written += frame.delay;
            if (cgif_addframe(gif.get(), &frame) != CGIF_OK) fail("cannot encode the GIF");
        } while (hundredths_owed() > 0);
    }
};

GifWriter::GifWriter(Size size, const Palette& palette) : encoder_{new Encoder{size, palette}} {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > 65'535) {
        fail("a GIF cannot be {}×{}", size.width, size.height);
    }
    static_assert(sizeof(Palette) == 3 * std::tuple_size_v<Palette>);
    CGIF_Config config{};
    // With a spare entry, the index that cgif picks for unchanged pixels lies inside the table, as strict
    // readers require.
    std::array<Rgb, std::tuple_size_v<Palette> + 1> table{};
    std::ranges::copy(palette, table.begin());
    config.pGlobalPalette = reinterpret_cast<std::uint8_t*>(table.data());
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(table.size());
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(size.width);
    config.height = static_cast<std::uint16_t>(size.height);
    config.pContext = &encoder_->bytes;
    config.pWriteFn = [](void* bytes, const std::uint8_t* data, std::size_t count) {
        static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), count);
        return 0;
    };
    encoder_->gif.reset(cgif_newgif(&config));
    if (!encoder_->gif) fail("cannot encode the GIF");
}

GifWriter::GifWriter(GifWriter&&) noexcept = default;
GifWriter& GifWriter::operator=(GifWriter&&) noexcept = default;
GifWriter::~GifWriter() = default;

void GifWriter::add(const Image& image, std::chrono::duration<double> duration) {
    Encoder& encoder = *encoder_;
    assert(image.size == encoder.size);
    if (image != encoder.pending) {
        if (encoder.hundredths_owed() >= 2) encoder.write_pending();
        encoder.pending = image;
    }
    encoder.seconds += duration.count();
}

std::string GifWriter::finish() && {
    if (encoder_->pending.pixels.empty()) fail("a GIF needs at least one frame");
    encoder_->write_pending();
    if (cgif_close(encoder_->gif.release()) != CGIF_OK) fail("cannot encode the GIF");
    return std::move(encoder_->bytes);
}

}  // namespace inkmine
