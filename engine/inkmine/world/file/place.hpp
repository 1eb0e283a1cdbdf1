#pragma once
#include <inkmine/world/fields.hpp>

#include <span>
#include <string>
#include <string_view>

namespace inkmine::file {

/// Where the reader is, such as `room "Pump House", guardian 2, "speed"`. It is put into words only when
/// something is wrong.
struct Place {
    const Place* outer = nullptr;
    std::string_view key;   ///< Of the field, or of the list that holds this element.
    int index = -1;         ///< From 0, for an element of a list.
    std::string_view name;  ///< An element's name, if it has one.

    [[nodiscard]] Place field(std::string_view field_key) const { return {this, field_key}; }
    [[nodiscard]] Place element(int element_index, std::string_view element_name = {}) const {
        return {outer, key, element_index, element_name};
    }

    /// Throws an Error with this place and the cause.
    [[noreturn]] void refuse(std::string_view cause) const;
    /// Refuses a word that is not one of `known`, suggesting the nearest.
    [[noreturn]] void refuse_unknown(std::string_view what, std::string_view word,
                                     std::span<const std::string_view> known) const;
};

}  // namespace inkmine::file
