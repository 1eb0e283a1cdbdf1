#pragma once
#include <inkmine/world/guardians/arrow.hpp>
#include <inkmine/world/guardians/beam.hpp>
#include <inkmine/world/guardians/beast.hpp>
#include <inkmine/world/guardians/bobber.hpp>
#include <inkmine/world/guardians/bouncer.hpp>
#include <inkmine/world/guardians/diagonal.hpp>
#include <inkmine/world/guardians/dropper.hpp>
#include <inkmine/world/guardians/keeper.hpp>
#include <inkmine/world/guardians/lift.hpp>
#include <inkmine/world/guardians/ornament.hpp>
#include <inkmine/world/guardians/patroller.hpp>
#include <inkmine/world/guardians/rope.hpp>
#include <inkmine/world/guardians/sentinel.hpp>

namespace inkmine {

/// Every guardian kind. See game/mechanics/behaviour.hpp for how to add one.
using Guardian = std::variant<Patroller, Bouncer, Bobber, Diagonal, Dropper, Sentinel, Arrow, Rope, Lift,
                              Beam, Beast, Keeper, Ornament>;

/// The place in `guardians` of the first patroller with this name.
[[nodiscard]] inline std::optional<int> find_patroller(const std::vector<Guardian>& guardians,
                                                       std::string_view name) {
    for (int i = 0; i < std::ssize(guardians); ++i) {
        const auto* patroller = std::get_if<Patroller>(&guardians[i]);
        if (patroller != nullptr && patroller->name == name) return i;
    }
    return {};
}

}  // namespace inkmine
