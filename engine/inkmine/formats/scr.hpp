#pragma once
#include <inkmine/display/screen_memory.hpp>

#include <string>
#include <string_view>

namespace inkmine {

/// A 256×192 canvas from 6,912 bytes, or from 6,144 without attributes, which shows as black ink on white
/// paper. A +3DOS header before them is skipped. Throws an Error for any other length.
[[nodiscard]] Canvas decode_scr(std::string_view bytes);

/// 6,912 bytes. A smaller canvas lies at the top left and the rest is zero; a larger one throws an Error.
/// Where cells are finer than 8×8, each square takes the colours of its top left pixel.
[[nodiscard]] std::string encode_scr(const Canvas& canvas);

}  // namespace inkmine
