#include <inkmine/base/error.hpp>
#include <inkmine/formats/png.hpp>

#include <png.h>

#include <algorithm>
#include <array>
#include <csetjmp>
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

/// Reads with libpng's full interface. The simplified one gives wrong pixels for interlaced 16-bit files.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : unread_{bytes},
          png_{png_create_read_struct(PNG_LIBPNG_VER_STRING, this, on_error,
                                      [](png_structp, png_const_charp) {})},
          info_{png_create_info_struct(png_)} {}
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    [[nodiscard]] Size read_size() {
        if (info_ == nullptr) fail("cannot start libpng");
        checked([this] {
            png_set_read_fn(png_, this, on_read);
            png_read_info(png_, info_);
        });
        return {static_cast<int>(png_get_image_width(png_, info_)),
                static_cast<int>(png_get_image_height(png_, info_))};
    }

    /// `image` must have the size that `read_size` gave.
    void read_pixels(Image& image) {
        checked([&] {
            ask_for_rgb_over_black();
            const int passes = png_set_interlace_handling(png_);
            png_read_update_info(png_, info_);
            if (png_get_rowbytes(png_, info_) != image.size.width * sizeof(Rgb))
                png_error(png_, "its pixels cannot be converted to RGB");
            for (int pass = 0; pass < passes; ++pass) {
                for (int y = 0; y < image.size.height; ++y)
                    png_read_row(png_, reinterpret_cast<png_bytep>(&image.at({0, y})), nullptr);
            }
        });
    }

private:
    void ask_for_rgb_over_black() {
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_alpha_mode_fixed(png_, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
        if ((png_get_color_type(png_, info_) & PNG_COLOR_MASK_ALPHA) != 0 ||
            png_get_valid(png_, info_, PNG_INFO_tRNS) != 0) {
            const png_color_16 black{};
            png_set_background_fixed(png_, &black, PNG_BACKGROUND_GAMMA_SCREEN, 0, 0);
        }
    }

    /// libpng reports an error by jumping back here, so `calls` must hold nothing that has a destructor.
    void checked(const auto& calls) {
        if (setjmp(png_jmpbuf(png_)) != 0) fail("the PNG picture is damaged: {}", message_.data());
        calls();
    }

    [[noreturn]] static void on_error(png_structp png, png_const_charp message) {
        auto& kept = static_cast<PngReader*>(png_get_error_ptr(png))->message_;
        std::string_view{message}.copy(kept.data(), kept.size() - 1);
        png_longjmp(png, 1);
    }

    static void on_read(png_structp png, png_bytep bytes, std::size_t count) {
        std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size()) png_error(png, "the file is cut short");
        unread.remove_prefix(unread.copy(reinterpret_cast<char*>(bytes), count));
    }

    std::string_view unread_;
    std::array<char, 128> message_{};
    png_structp png_;
    png_infop info_;
};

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
    PngReader reader{bytes};
    const Size size = reader.read_size();
    if (static_cast<std::uint64_t>(size.width) * size.height > max_png_pixels) {
        fail("the PNG picture is {}×{}, above the limit of {} pixels", size.width, size.height,
             max_png_pixels);
    }
    Image image{size};
    reader.read_pixels(image);
    return image;
}

}  // namespace inkmine
