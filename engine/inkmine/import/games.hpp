#pragma once
#include <inkmine/import/import.hpp>
#include <inkmine/import/memory.hpp>

namespace inkmine::importer {

/// A game whose data can be imported.
struct Classic {
    std::string_view name;
    /// Looks only at the data, never at the program.
    bool (*recognises)(const Memory&);
    /// Succeeds for any memory that is recognised.
    Import (*convert)(const Memory&);
};

extern const Classic manic_miner, jet_set_willy;

}  // namespace inkmine::importer
