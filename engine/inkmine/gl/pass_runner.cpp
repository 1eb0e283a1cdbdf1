#include <inkmine/base/error.hpp>
#include <inkmine/base/lines.hpp>
#include <inkmine/gl/pass_runner.hpp>

#include <algorithm>
#include <cstdio>

namespace inkmine::gl {
namespace {

Pass compile(const ShaderPass& pass) {
    const ShaderSource& source = *pass.source();
    constexpr std::array macros{"PAPER_PASS", "INK_PASS", "SPRITE_PASS"};
    const std::string text =
        fmt::format("#define {}\n{}\n#line 1\n{}\n", macros.at(static_cast<std::size_t>(pass.plane())),
                    shader_file("prelude.glsl").contents, without_mark(source.text()));
    return Pass{{source.name(), text}};
}

}  // namespace

Pass& PassRunner::up_to_date(const ShaderPass& pass) {
    ShaderSource& source = *pass.source();
    source.reload();
    const auto found = std::find_if(compiled_.begin(), compiled_.end(), [&](const Compiled& each) {
        return each.source.lock() == pass.source();
    });
    if (found == compiled_.end()) {
        compiled_.push_back({pass.source(), source.revision(), compile(pass)});
        return compiled_.back().pass;
    }
    if (found->revision != source.revision()) {
        found->revision = source.revision();
        try {
            found->pass = compile(pass);
            source.error.clear();
        } catch (const Error& error) {
            // Several passes may follow one file, and its mistake is reported once.
            const bool reported = std::any_of(compiled_.begin(), compiled_.end(), [&](const Compiled& each) {
                const auto other = each.source.lock();
                return other && other->error == error.what();
            });
            if (!reported) std::fprintf(stderr, "%s\n", error.what());
            source.error = error.what();
        }
    }
    return found->pass;
}

void PassRunner::run(const Display& display, Size cell_pixels, Clash& clash) {
    std::erase_if(compiled_, [](const Compiled& each) { return each.source.expired(); });
    const std::array planes{&clash.paper(), &clash.ink(), &clash.sprite()};
    for (const ShaderPass& each : display.passes()) {
        if (!each.enabled) continue;
        Pass& pass = up_to_date(each);
        Target& plane = *planes.at(static_cast<std::size_t>(each.plane()));
        Target& spare = spares_.at(static_cast<std::size_t>(each.plane()));
        spare.resize(plane.size());
        spare.draw_to();
        pass.set("inkmine_paper", clash.paper(), 0);
        pass.set("inkmine_ink", clash.ink(), 1);
        pass.set("inkmine_sprite", clash.sprite(), 2);
        const auto set_pair = [&pass](const char* name, Size size) {
            pass.set(name, static_cast<float>(size.width), static_cast<float>(size.height));
        };
        set_pair("resolution", clash.sprite().size());
        set_pair("cell_size", cell_pixels);
        pass.set("time", static_cast<float>(display.time().count()));
        for (const auto& [name, values] : each.uniforms()) pass.set_as_declared(name.c_str(), values);
        pass.draw();
        std::swap(plane, spare);
    }
}

}  // namespace inkmine::gl
