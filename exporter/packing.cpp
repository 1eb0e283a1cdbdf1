#include "exporter/packing.hpp"

#include <inkmine/base/error.hpp>

#include <zip.h>
#include <zlib.h>

#include <ctime>
#include <memory>

namespace inkmine::exporter {

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t index = 0; index < 3; ++index)
            bits = bits << 8 | (index < group.size() ? static_cast<unsigned char>(group[index]) : 0U);
        for (std::size_t index = 0; index < 4; ++index)
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 63] : '=';
    }
    return text;
}

std::string deflated(std::string_view bytes) {
    uLongf size = compressBound(static_cast<uLong>(bytes.size()));
    std::string packed(size, '\0');
    const int result =
        compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 static_cast<uLong>(bytes.size()));
    if (result != Z_OK) fail("cannot compress the world: {}", zError(result));
    packed.resize(size);
    return packed;
}

std::string zipped(const std::vector<ExportFile>& files) {
    const auto require = [](bool done) {
        if (!done) fail("cannot make the zip file");
    };
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory{
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free};
    require(memory != nullptr);
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive{
        zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard};
    require(archive != nullptr);
    zip_source_keep(memory.get());  // The archive has taken our reference.

    std::tm earliest{.tm_hour = 12, .tm_mday = 1, .tm_year = 80};  // Zip files hold local time.
    for (const ExportFile& file : files) {
        zip_source_t* const bytes = zip_source_buffer(archive.get(), file.bytes.data(), file.bytes.size(), 0);
        const zip_int64_t index = zip_file_add(archive.get(), file.name.c_str(), bytes, ZIP_FL_ENC_UTF_8);
        if (index < 0) zip_source_free(bytes);
        require(index >= 0 && zip_file_set_mtime(archive.get(), index, std::mktime(&earliest), 0) == 0);
    }
    require(zip_close(archive.get()) == 0);
    static_cast<void>(archive.release());  // NOLINT(bugprone-unused-return-value): closing has freed it.

    zip_stat_t facts{};
    require(zip_source_stat(memory.get(), &facts) == 0 && zip_source_open(memory.get()) == 0);
    std::string zip(facts.size, '\0');
    require(zip_source_read(memory.get(), zip.data(), zip.size()) == std::ssize(zip));
    return zip;
}

}  // namespace inkmine::exporter
