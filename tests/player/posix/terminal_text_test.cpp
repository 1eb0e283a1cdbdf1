#include <inkmine/base/text.hpp>
#include <inkmine/platform/terminal/text_screen.hpp>

#include "support/awkward.hpp"
#include "support/catch.hpp"

namespace inkmine::test {

TEST_CASE("The terminal's caption holds no control character") {
    terminal::TextScreen screen{Size{80, 1}};
    terminal::write_caption(screen, awkward);
    std::u32string line;
    for (const terminal::TextCell& cell : screen.cells) line += cell.glyph;
    CHECK_THAT(to_utf8(line), says("%s%n{}{0}##a###b?]0;x??[2J????\"\\../?"));
}

}  // namespace inkmine::test
