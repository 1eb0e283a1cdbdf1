#include <inkmine/base/error.hpp>
#include <inkmine/formats/gif.hpp>

#include <cgif.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstring>
#include <type_traits>
#include <utility>

namespace inkmine {
namespace {

/// Uses memcmp, which is many times faster than comparing the pixels one by one.
bool same_pixels(const Rgb* a, const Rgb* b, std::size_t count) {
    static_assert(std::has_unique_object_representations_v<Rgb>);
    return std::memcmp(a, b, count * sizeof(Rgb)) == 0;
}

/// The palette's spare entry, for a pixel that stays as it was.
constexpr std::uint8_t unchanged = std::tuple_size_v<Palette>;

}  // namespace

struct GifWriter::Encoder {
    struct Close {
        void operator()(CGIF* open) const { cgif_close(open); }
    };

    Size size;
    Palette palette;
    std::string bytes;
    std::unique_ptr<CGIF, Close> gif;
    Image pending;  ///< The latest image. It is written when another replaces it, so its length is known.
    Image written;  ///< The one before it, unless that had colours of its own.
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

    /// Fills `indices` with what differs from the last frame, which is usually little. Returns false if that
    /// cannot be done within the palette.
    bool index_changes() {
        if (written.pixels.empty()) return false;
        constexpr std::size_t run = 32;
        std::ranges::fill(indices, unchanged);
        for (std::size_t first = 0; first < indices.size(); first += run) {
            const std::size_t count = std::min(run, indices.size() - first);
            if (same_pixels(&pending.pixels[first], &written.pixels[first], count)) continue;
            for (std::size_t i = first; i < first + count; ++i) {
                if (pending.pixels[i] == written.pixels[i]) continue;
                indices[i] = static_cast<std::uint8_t>(std::ranges::find(palette, pending.pixels[i]) -
                                                       palette.begin());
                if (indices[i] == palette.size()) return false;
            }
        }
        return true;
    }

    /// Fills `indices` with the whole picture, and returns its colours, which begin with the palette.
    std::vector<Rgb> index_all() {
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
        return colours;
    }

    void write_pending() {
        const bool only_changes = index_changes();
        std::vector<Rgb> colours = only_changes ? std::vector<Rgb>{} : index_all();
        const bool own_colours = colours.size() > palette.size();
        do {
            CGIF_FrameConfig frame{};
            frame.pImageData = indices.data();
            if (only_changes) {
                frame.genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW;
                frame.attrFlags = CGIF_FRAME_ATTR_HAS_SET_TRANS;
                frame.transIndex = unchanged;
            } else if (own_colours) {
                frame.attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE;
                frame.pLocalPalette = reinterpret_cast<std::uint8_t*>(colours.data());
                frame.numLocalPaletteEntries = static_cast<std::uint16_t>(colours.size());
            }
            frame.delay = static_cast<std::uint16_t>(std::min<long long>(hundredths_owed(), 60'000));
            hundredths_written += frame.delay;
            if (cgif_addframe(gif.get(), &frame) != CGIF_OK) fail("cannot encode the GIF");
        } while (hundredths_owed() > 0);
        std::swap(written, pending);
        if (own_colours) written = {};
    }
};

GifWriter::GifWriter(Size size, const Palette& palette) : encoder_{new Encoder{size, palette}} {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > 65'535) {
        fail("a GIF cannot be {}×{}", size.width, size.height);
    }
    static_assert(sizeof(Palette) == 3 * std::tuple_size_v<Palette>);
    CGIF_Config config{};
    // With a spare entry, the index for unchanged pixels lies inside the table, as strict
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
    if (encoder.pending.pixels.empty() ||
        !same_pixels(image.pixels.data(), encoder.pending.pixels.data(), image.pixels.size())) {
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
