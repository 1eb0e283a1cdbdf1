#pragma once
#include <inkmine/world/guardians/patroller.hpp>

namespace inkmine {

/// Every guardian kind. See actor.hpp for how to add one.
using Guardian = std::variant<Patroller>;

}  // namespace inkmine
