#pragma once
#include "editor/document/document.hpp"

namespace inkmine::test {

/// The simplest edit.
inline void set_lives(editor::Document& document, int lives) {
    document.edit("lives", [lives](editor::Edit& edit) { edit.field(&World::lives) = lives; });
}

}  // namespace inkmine::test
