#include "samples/samples.hpp"

#include <inkmine/base/embedded.hpp>
#include <inkmine/world/world_file.hpp>

namespace inkmine {

std::span<const EmbeddedFile> sample_files();

std::vector<std::string_view> sample_names() {
    std::vector<std::string_view> names;
    for (const EmbeddedFile& file : sample_files()) {
        names.push_back(file.name.substr(0, file.name.size() - world_extension.size()));
    }
    const auto rank = [](std::string_view name) {
        constexpr std::array<std::string_view, 3> first{"down-tools", "crumbleigh-hall", "last-post"};
        return std::pair{name == starter_name, std::ranges::find(first, name) - first.begin()};
    };
    std::stable_sort(names.begin(), names.end(), [&](auto a, auto b) { return rank(a) < rank(b); });
    return names;
}

std::optional<World> find_sample(std::string_view name) {
    const std::string_view text = find_embedded(sample_files(), std::string{name}.append(world_extension));
    if (text.empty()) return {};
    return parse_world(text);
}

World starter_world() {
    return find_sample(starter_name).value();
}

}  // namespace inkmine
