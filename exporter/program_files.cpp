#include <inkmine/base/embedded.hpp>
#include <inkmine/base/error.hpp>
#include <inkmine/base/file_name.hpp>
#include <inkmine/base/files.hpp>
#include <inkmine/system/executable.hpp>
#include <inkmine/world/world_file.hpp>

#include "exporter/game_files.hpp"
#include "exporter/marks.hpp"
#include "exporter/read_me.hpp"
#include "runtime/payload.hpp"

namespace inkmine::exporter {

std::span<const EmbeddedFile> notice_files();

std::vector<ExportFile> program_files(const GameParts& parts) {
    const std::string program = read_file(parts.runtime, max_runtime_bytes);
    if (!os::is_whole_program(program)) fail("{}: this is not a whole program", path_text(parts.runtime));
    const std::string name = file_stem_for(parts.world.name);
    std::string licences;
    for (const EmbeddedFile& notice : notice_files())
        licences.append(licences.empty() ? "" : "\n").append(notice.contents);
    std::vector<ExportFile> files{{read_me_name, read_me(parts.world, name)}, {"LICENCES.txt", licences}};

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
