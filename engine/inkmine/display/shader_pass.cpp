#include <inkmine/base/error.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/display/shader_pass.hpp>

namespace inkmine {
namespace {

constexpr std::size_t largest_shader = 1 << 20;

/// When the file was last written. A missing file gives the earliest possible time.
std::filesystem::file_time_type time_written(const std::filesystem::path& file) {
    std::error_code ignored;
    return std::filesystem::last_write_time(file, ignored);
}

}  // namespace

ShaderSource::ShaderSource(const std::filesystem::path& file)
    : name_{path_text(file)}, file_{file}, written_{time_written(file)} {
    text_ = read_file(file, largest_shader);
}

void ShaderSource::reload() {
    if (file_.empty()) return;
    const auto written = time_written(file_);
    // File times are coarse, so a file that was written just now may change again and keep its time.
    const auto now = std::filesystem::file_time_type::clock::now();
    const bool fresh = written <= now && written > now - std::chrono::seconds{2};
    if (written == written_ && !fresh) return;
    written_ = written;
    try {
        std::string text = read_file(file_, largest_shader);
        if (text == text_) return;
        text_ = std::move(text);
        ++revision_;
    } catch (const Error&) {
        written_ = std::filesystem::file_time_type::min();  // Try again when it is back.
    }
}

ShaderPass ShaderPass::from_text(Plane plane, std::string_view glsl, std::string_view name) {
    return {plane, std::make_shared<ShaderSource>(std::string{name}, std::string{glsl})};
}

ShaderPass ShaderPass::from_file(Plane plane, const std::filesystem::path& file) {
    return {plane, std::make_shared<ShaderSource>(file)};
}

ShaderPass& ShaderPass::set(std::string_view name, std::span<const double> values) {
    auto found = uniforms_.find(name);
    if (found == uniforms_.end()) found = uniforms_.try_emplace(std::string{name}).first;
    found->second.assign(values.begin(), values.end());
    return *this;
}

}  // namespace inkmine
