#include <inkmine/base/error.hpp>
#include <inkmine/base/text.hpp>
#include <inkmine/import/containers.hpp>
#include <inkmine/import/games.hpp>

#include <algorithm>

namespace inkmine {
namespace {

/// The file's name without its folder and extension, as valid UTF-8.
std::string title_from(std::string_view file_name) {
    file_name.remove_prefix(file_name.find_last_of("/\\") + 1);
    return to_utf8(to_characters(file_name.substr(0, file_name.rfind('.'))));
}

}  // namespace

Import import_game(std::string_view bytes, std::string_view file_name) {
    using namespace importer;
    const Contents contents = read_container(bytes, file_name);
    for (const Memory& memory : contents.memories) {
        for (const Classic& game : {manic_miner, jet_set_willy}) {
            if (!game.recognises(memory)) continue;
            Import result = game.convert(memory);
            result.world.name = title_from(file_name);
            std::size_t items = 0;
            for (const Room& room : result.world.rooms) items += room.items.size();
            result.notes.insert(
                result.notes.begin(),
                fmt::format("Recognised a {} game in a {}: {} and {}", game.name, contents.kind,
                            count_of(result.world.rooms.size(), "room"), count_of(items, "item")));
            return result;
        }
    }
    if (contents.protected_tape) {
        fail("the tape is protected or has its own loader, so its blocks do not say where they load; {}",
             take_a_snapshot);
    }
    fail(
        "this {} holds no Manic Miner or 48K Jet Set Willy rooms; if it is such a game it may be packed, "
        "so {}",
        contents.kind, take_a_snapshot);
}

}  // namespace inkmine
