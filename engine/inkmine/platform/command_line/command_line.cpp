#include <inkmine/base/error.hpp>
#include <inkmine/base/printable.hpp>
#include <inkmine/platform/command_line.hpp>
#include <inkmine/platform/error_box.hpp>
#include <inkmine/platform/program.hpp>

#include <CLI/CLI.hpp>

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace inkmine {

namespace {

/// Leaves out CLI11's notes on each option's type, range and needs. The option's own words say what matters.
class PlainHelp : public CLI::Formatter {
public:
    std::string make_option_name(const CLI::Option* option, bool positional) const override {
        const std::string name = Formatter::make_option_name(option, positional);
        return name.substr(0, name.find('{'));
    }
    std::string make_option_opts(const CLI::Option* option) const override {
        if (option->get_positional() || option->get_items_expected_max() == 0) return {};
        return option->get_type_name().starts_with("TEXT") ? " NAME" : " N";
    }
};

}  // namespace

void use_plain_help(CLI::App& app) {
    app.formatter(std::make_shared<PlainHelp>());
    app.allow_windows_style_options(false);  // Or on Windows a path that begins with a slash would be one.
}

void add_view_options(CLI::App& command, ViewOptions& view) {
    CLI::Option* fit =
        command.add_flag("--fit", view.fit, "Fill the window, rather than scale by a whole number");
    CLI::Option* crt = command.add_flag("--crt", view.crt, "Look like a television");
    CLI::Option* full =
        command.add_flag("--full-screen", view.full_screen, "Start in full screen (Alt+Enter toggles it)");
    command.add_flag("--terminal", view.terminal, "Show it in this terminal, not in a window")
        ->excludes(fit, crt, full);
}

void add_picture_options(CLI::App& command, int& scale, BorderWidth& border) {
    command.add_option("--scale", scale, "Enlarge by a whole number")->check(CLI::Range(1, 32));
    const std::map<std::string, BorderWidth> widths{{"none", BorderWidth::none},
                                                    {"narrow", BorderWidth::narrow},
                                                    {"standard", BorderWidth::standard},
                                                    {"full", BorderWidth::full}};
    command.add_flag("--border{standard}", border, "Add the border; also --border=narrow or --border=full")
        ->transform(CLI::CheckedTransformer(widths, CLI::ignore_case).description(""));
}

void add_run_options(CLI::App& command, RunOptions& options) {
    add_view_options(command, options.view);
    CLI::Option* output =
        command.add_option("-o,--output", options.output, "Write one frame to this .png file")
            ->excludes("--terminal");
    command.add_option("--frame", options.frame, "The frame to write, counted from 0")
        ->check(CLI::Range(0, 1'000'000).description(""));
    add_picture_options(command, options.scale, options.border);
    command.add_flag("--force", options.force, "Replace the file even if it is not a PNG picture");
    for (const char* name : {"--frame", "--scale", "--border", "--force"})
        command.get_option(name)->needs(output);
}

int with_view_options(int argc, char** argv, const std::string& description, std::string_view error_title,
                      const std::function<void(const ViewOptions&)>& work) {
    CLI::App app{description};
    ViewOptions view;
    add_view_options(app, view);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (app.exit(error) == 0) return 0;
        show_error_box_if_unseen(error_title, error.what());
        return exit_bad_input;
    }
    work(view);
    return 0;
}

int with_checked_output(const std::function<int()>& command) {
    constexpr std::string_view failure = "cannot write to standard output";
    int exit_code = 0;
    try {
        exit_code = command();
    } catch (const std::system_error& error) {
        // This is how fmt::print fails, and its message does not say which file it means.
        if (std::ferror(stdout) != 0) fail("{}: {}", failure, error.code().message());
        throw;
    }
    if (std::fflush(stdout) != 0) fail("{}: {}", failure, std::generic_category().message(errno));
    if (std::ferror(stdout) != 0) fail("{}", failure);
    return exit_code;
}

int run(int argc, char** argv, const Program& program) noexcept {
    RunOptions options;
    try {
        CLI::App app{program.title};
        use_plain_help(app);
        add_run_options(app, options);
        return with_checked_output([&] {
            try {
                app.parse(argc, argv);
            } catch (const CLI::ParseError& error) {
                return app.exit(error) == 0 ? 0 : exit_bad_input;
            }
            run(program, options);
            return 0;
        });
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", program.title.c_str(), printable_lines(error.what()).c_str());
        if (!options.output && !options.view.terminal) show_error_box_if_unseen(program.title, error.what());
        return exit_bad_input;
    }
}

}  // namespace inkmine
