#pragma once
#include <inkmine/display/border.hpp>

#include <optional>
#include <string>

namespace inkmine {

/// Where and how a moving picture is shown.
struct ViewOptions {
    bool fit = false, crt = false, full_screen = false;
    bool terminal = false;  ///< Instead of a window. The others then do not apply.

    friend bool operator==(const ViewOptions&, const ViewOptions&) = default;
};

/// What a program's command line can ask for.
struct RunOptions {
    ViewOptions view;

    /// With a file to write, nothing is shown, and the rest say what goes in it.
    std::optional<std::string> output;
    int frame = 0;
    int scale = 1;
    BorderWidth border = BorderWidth::none;
    bool force = false;  ///< Replace the file even if it is not a PNG picture.
};

}  // namespace inkmine
