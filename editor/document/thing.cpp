#include "editor/document/thing.hpp"

namespace inkmine::editor {

std::string free_patroller_name(const Room& room, int index, const std::string& wanted) {
    const auto taken = [&](const std::string& name) {
        for (int i = 0; i < std::ssize(room.guardians); ++i) {
            const auto* other = std::get_if<Patroller>(&room.guardians[i]);
            if (i != index && other != nullptr && other->name == name) return true;
        }
        return false;
    };
    std::string name = wanted;
    for (int number = 2; taken(name); ++number) name = wanted + " " + std::to_string(number);
    return name;
}

std::string patroller_name(const Room& room, int index) {
    const std::string& own = std::get<Patroller>(room.guardians[index]).name;
    return own.empty() ? free_patroller_name(room, index, "patroller " + std::to_string(index + 1)) : own;
}

}  // namespace inkmine::editor
