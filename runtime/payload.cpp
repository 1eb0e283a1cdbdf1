#include "runtime/payload.hpp"

#include <inkmine/world/world_file.hpp>

#include <fmt/core.h>

#include <charconv>
#include <fstream>

namespace inkmine::runtime {
namespace {

constexpr std::string_view signature = "\ninkmine-game 1 ";
constexpr std::size_t size_digits = 12, footer_size = signature.size() + size_digits;
constexpr std::size_t max_payload_bytes = max_world_bytes + 4096;

/// The `size` bytes that start `from_end` before the end. Empty if the file is too short.
std::string read_back(std::ifstream& file, std::size_t from_end, std::size_t size) {
    if (!file.seekg(-static_cast<std::streamoff>(from_end), std::ios::end)) return {};
    std::string bytes(size, '\0');
    if (!file.read(bytes.data(), static_cast<std::streamsize>(size))) return {};
    return bytes;
}

}  // namespace

std::string packed(const Payload& payload) {
    const std::string body = payload.checksums + '\n' + payload.world;
    return fmt::format("{}{}{:0{}}", body, signature, body.size(), size_digits);
}

std::optional<Payload> payload_of(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return {};
    std::ifstream stream{file, std::ios::binary};
    const std::string footer = read_back(stream, footer_size, footer_size);
    if (!footer.starts_with(signature)) return {};
    std::size_t size = 0;
    const char* const end = footer.data() + footer.size();
    if (std::from_chars(end - size_digits, end, size).ptr != end || size > max_payload_bytes) return {};

    const std::string body = read_back(stream, footer_size + size, size);
    const std::size_t line_end = body.find('\n');
    if (line_end == std::string::npos) return {};
    return Payload{body.substr(line_end + 1), body.substr(0, line_end)};
}

}  // namespace inkmine::runtime
