#include <inkmine/base/error.hpp>
#include <inkmine/formats/png.hpp>

#include <png.h>

#include <algorithm>
#include <memory>
#include <optional>

namespace inkmine {
namespace {

static_assert(sizeof(Rgb) == 3, "libpng reads and writes arrays of Rgb directly");

struct Png : png_image {
    Png() : png_image{} { version = PNG_IMAGE_VERSION; }
    Png(const Png&) = delete;
    Png& operator=(const Png&) = delete;
    ~Png() { png_image_free(this); }
};

struct Indexed {
    std::vector<Rgb> colours;
    std::vector<std::uint8_t> pixels;
};

/// Nothing if the image has more than 256 colours.
std::optional<Indexed> index_colours(const Image& image) {
    Indexed indexed{{image.pixels.front()}, {}};
    std::vector<Rgb>& colours = indexed.colours;
    indexed.pixels.reserve(image.pixels.size());
    std::size_t index = 0;
    for (const Rgb pixel : image.pixels) {
        if (pixel != colours[index]) {
            index = std::find(colours.begin(), colours.end(), pixel) - colours.begin();
            if (index == 256) return {};
            if (index == colours.size()) colours.push_back(pixel);
        }
        indexed.pixels.push_back(static_cast<std::uint8_t>(index));
    }
    return indexed;
}

}  // namespace

std::string encode_png(const Image& image) {
    if (image.pixels.empty()) fail("a PNG picture cannot be {}×{}", image.size.width, image.size.height);
    const std::optional<Indexed> indexed = index_colours(image);
    Png png;
    png.width = image.size.width;
    png.height = image.size.height;
    png.format = indexed ? PNG_FORMAT_RGB_COLORMAP : PNG_FORMAT_RGB;
    png.colormap_entries = indexed ? static_cast<png_uint_32>(indexed->colours.size()) : 0;
    const void* const pixels =
        indexed ? static_cast<const void*>(indexed->pixels.data()) : image.pixels.data();

    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    // The worst case is far larger than the usual one, and memory that is never written costs nothing.
    const auto bytes = std::make_unique_for_overwrite<char[]>(size);  // NOLINT(*-avoid-c-arrays)
    if (png_image_write_to_memory(&png, bytes.get(), &size, 0, pixels, 0,
                                  indexed ? indexed->colours.data() : nullptr) == 0) {
        fail("cannot make a PNG picture: {}", png.message);
    }
    return {bytes.get(), size};
}

Image decode_png(std::string_view bytes) {
    if (!bytes.starts_with("\x89PNG")) fail("this is not a PNG picture");
    Png png;
    const auto check = [&png](int succeeded) {
        if (succeeded == 0) fail("the PNG picture is damaged: {}", png.message);
    };
    check(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()));
    if (std::uint64_t{png.width} * png.height > max_png_pixels) {
        fail("the PNG picture is {}×{}, above the limit of {} pixels", png.width, png.height, max_png_pixels);
    }
    png.format = PNG_FORMAT_RGB;
    png.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // Otherwise 16-bit files count as linear and come out pale.
    Image image{{static_cast<int>(png.width), static_cast<int>(png.height)}};
    const png_color black{};
    check(png_image_finish_read(&png, &black, image.pixels.data(), 0, nullptr));
    return image;
}

}  // namespace inkmine
