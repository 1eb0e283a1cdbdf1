#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/formats/png.hpp>
#include <inkmine/platform/capture.hpp>
#include <inkmine/system/system.hpp>

#include <cstdio>
#include <system_error>
#include <utility>

namespace inkmine {
namespace {

/// "Lantern Lane!" gives "lantern-lane".
std::string stem_of(std::string_view title) {
    std::string stem;
    for (const char letter : lower_case(title.substr(0, 60))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            stem += letter;
        } else if (!stem.empty() && stem.back() != '-') {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? "inkmine" : stem;
}

/// Makes an empty file, unless the name is taken. Of two programs that try at once, only one can succeed.
bool claim(const std::filesystem::path& path) {
    try {
        return std::fclose(os::open_file(path, "wbx")) == 0;
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::file_exists) return false;
        fail("{}: cannot write: {}", path_text(path), error.code().message());
    }
}

Image centred(const Image& picture, Size size) {
    Image result{size};
    const Point corner{(size.width - picture.size.width) / 2, (size.height - picture.size.height) / 2};
    const Rect shared = intersection(Rect::at(corner, picture.size), Rect::at({}, size));
    for (int y = shared.y; y < shared.bottom(); ++y) {
        for (int x = shared.x; x < shared.right(); ++x) result.at({x, y}) = picture.at(Point{x, y} - corner);
    }
    return result;
}

}  // namespace

Capture::Capture(std::string_view title, std::filesystem::path folder)
    : stem_{stem_of(title)}, folder_{std::move(folder)} {}

std::filesystem::path Capture::save(std::string_view extension, std::string_view bytes) const {
    for (int number = 1;; ++number) {
        std::filesystem::path path = folder_ / fmt::format("{}-{:03}.{}", stem_, number, extension);
        if (!claim(path)) continue;
        try {
            write_file(path, bytes);
        } catch (const Error&) {
            std::error_code ignored;
            std::filesystem::remove(path, ignored);
            throw;
        }
        return path;
    }
}

std::filesystem::path Capture::save_screenshot(const Image& picture) const {
    return save("png", encode_png(enlarged(picture, scale)));
}

void Capture::Recording::add_until(Seconds now) {
    gif.add(enlarged(showing, scale), now - std::exchange(since, now));
}

void Capture::record(const Image& picture, Seconds now) {
    if (!recording_) {
        recording_ =
            Recording{GifWriter{{picture.size.width * scale, picture.size.height * scale}}, picture, now};
    } else if (picture != recording_->showing) {
        recording_->add_until(now);
        recording_->showing = centred(picture, recording_->showing.size);
    }
}

std::filesystem::path Capture::finish_gif(Seconds now) {
    Recording last = std::exchange(recording_, std::nullopt).value();
    last.add_until(now);
    return save("gif", std::move(last.gif).finish());
}

}  // namespace inkmine
