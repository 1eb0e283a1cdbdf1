#include <inkmine/base/embedded.hpp>
#include <inkmine/base/error.hpp>
#include <inkmine/base/file_name.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/world/world_file.hpp>

#include "exporter/executables.hpp"
#include "exporter/game_files.hpp"
#include "exporter/marks.hpp"
#include "exporter/read_me.hpp"
#include "runtime/payload.hpp"

#include <algorithm>
#include <array>

namespace inkmine::exporter {

std::span<const EmbeddedFile> notice_files();

namespace {

/// Windows keeps a few names for devices, whatever follows the dot.
bool is_device_name(std::string_view stem) {
    constexpr std::array plain{"con", "prn", "aux", "nul"};
    const bool port = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                      stem[3] >= '0' && stem[3] <= '9';
    return port || std::ranges::count(plain, stem) > 0;
}

std::string labelled_runtime(const GameParts& parts) {
    std::string program = read_file(parts.runtime, max_runtime_bytes);
    const bool whole = parts.system == System::windows
                           ? is_whole_windows_program(program) && label_windows_program(program, parts.world)
                           : is_whole_linux_program(program);
    if (!whole) fail("{}: this is not a whole program", path_text(parts.runtime));
    return program;
}

}  // namespace

std::vector<ExportFile> program_files(const GameParts& parts) {
    const std::string program = labelled_runtime(parts);
    std::string stem = file_stem_for(parts.world.name);
    if (is_device_name(stem)) stem += "-game";
    const std::string name = parts.system == System::windows ? stem + ".exe" : stem;
    std::string licences;
    for (const EmbeddedFile& notice : notice_files())
        licences.append(licences.empty() ? "" : "\n").append(notice.contents);
    std::vector<ExportFile> files{{read_me_name, read_me(parts.world, stem)}, {"LICENCES.txt", licences}};

    runtime::Payload payload{parts.world_text, file_mark(name) + source_mark(parts.source)};
    for (const ExportFile& text : files) payload.checksums += file_mark(text.name, text.bytes);
    files.push_back({name, program + packed(payload), true});
    return files;
}

std::optional<std::string> marks_of_program(const std::filesystem::path& file) {
    const std::optional<runtime::Payload> payload = runtime::payload_of(file);
    if (!payload) return {};
    try {
        return payload->checksums + world_marks(parse_world(payload->world));
    } catch (const Error&) {
        return payload->checksums;  // Such as a game from a later Inkmine.
    }
}

}  // namespace inkmine::exporter
