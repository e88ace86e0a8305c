#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include <algorithm>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/core/text.h"
#include "engine/platform/data_folder.h"
#include "engine/platform/user_folders.h"
#include "generators/levels/registry.h"

namespace undercroft {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_input = 2;

/// Adds options to a parser. Values stay text here, and are checked where they are used, so that a
/// flag and a recipe give the same message for the same mistake.
class Options {
public:
    Options(CLI::App& parser, Arguments& arguments) : parser_(parser), arguments_(arguments) {}

    using Text = std::optional<std::string> Arguments::*;

    Options& text(const char* name, Text member, const char* shape, const std::string& help,
                  bool required = false) {
        std::optional<std::string>& target = arguments_.*member;
        parser_
            .add_option_function<std::string>(
                name, [&target](const std::string& value) { target = value; }, help)
            ->type_name(shape)
            ->required(required)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
        return *this;
    }

    /// One that may be given many times.
    Options& texts(const char* name, std::vector<std::string> Arguments::*member, const char* shape,
                   const char* help) {
        parser_.add_option(name, arguments_.*member, help)
            ->type_name(shape)
            ->allow_extra_args(false);
        return *this;
    }

    Options& flag(const char* name, bool Arguments::*member, const char* help) {
        parser_.add_flag(name, arguments_.*member, help);
        return *this;
    }

    Options& level() {
        text("level", &Arguments::source, "",
             "A generator (" + join(generator_names(), ", ") +
                 "), or a recipe, layout or screenshot");
        text("--seed", &Arguments::seed, "S", "A 64-bit number or any text; random if left out");
        text("--revision", &Arguments::revision, "N",
             "Take that revision's defaults; a generator's newest if left out");
        text("--preset", &Arguments::preset, "NAME", "Start from one of the generator's presets");
        texts("--set", &Arguments::sets, "KEY=VALUE",
              "Set a parameter, or look.KEY; 'undercroft list' shows them");
        text("--edits", &Arguments::edits, "JSON", "A list of edits, in place of the recipe's");
        text("--kit", &Arguments::kit, "PATH",
             "A folder of models, a kit manifest, or a built-in kit's name");
        text("--kit-id", &Arguments::kit_id, "ID",
             "In a copied command: finds its kit on the machine where it was copied");
        return text("--threads", &Arguments::threads, "N",
                    "Worker threads; one a core if left out");
    }

    Options& camera() {
        text("--view", &Arguments::view, "NAME", join(view_names(), ", "));
        return text(
            "--camera", &Arguments::camera, "X,Y,Z,YAW,PITCH",
            "In metres and degrees; yaw 0 looks along +Z, 90 along +X. A sixth number is an "
            "orbit's distance");
    }

    Options& view() {
        camera();
        text("--quality", &Arguments::quality, "NAME", join(quality_names(), ", "));
        return text("--size", &Arguments::size, "WxH", "In pixels");
    }

    Options& force() {
        return flag("--force", &Arguments::force,
                    "Replace a file even if it is not an earlier output");
    }

    Options& stats() { return flag("--stats", &Arguments::stats, "Print measured values as JSON"); }

private:
    CLI::App& parser_;
    Arguments& arguments_;
};

struct Command {
    std::string name;
    const char* summary;
    void (*describe)(Options&);
    RunCommand run;
};

void describe_export(Options& options) {
    options.level()
        .text("-o,--output", &Arguments::output, "FILE",
              "A .glb, .obj, .svg, .png, .dd2vtt, .json or .r16 file", true)
        .force()
        .text("--as", &Arguments::as, "KIND",
              "map (the default) or player-map for a .png or .svg, and heightmap for a .png; "
              "player-map (the default) or map for a .dd2vtt")
        .flag("--instancing", &Arguments::instancing,
              "GLB: one node for each mesh, by EXT_mesh_gpu_instancing")
        .flag("--collision", &Arguments::collision, "GLB: add merged collision meshes")
        .text("--floor", &Arguments::floor, "N", "Maps and tabletops: only this floor, from 1")
        .text("--square", &Arguments::square, "METRES",
              "Maps and tabletops: the side of a 5 ft square; 2 by default")
        .text("--square-pixels", &Arguments::pixels, "N", "Maps and tabletops: pixels to a square")
        .flag("--no-grid", &Arguments::no_grid, "Maps: leave the squares out")
        .text("--height-range", &Arguments::height_range, "MIN,MAX",
              "The metres of a height map's 0 and 65535; the land's own by default")
        .text("--region", &Arguments::region, "X0,Z0,X1,Z1",
              "In metres; needed for an endless level");
}

void describe_search(Options& options) {
    options.level()
        .text("--seeds", &Arguments::seeds, "A..B", "Try every seed from A to B", true)
        .texts("--where", &Arguments::wheres, "CONDITION",
               "Such as 'loops>=3', or playable; all must hold")
        .text("--sort", &Arguments::sort, "METRIC", "List the highest first")
        .flag("--ascending", &Arguments::ascending, "List the lowest first")
        .text("--limit", &Arguments::limit, "N", "List and draw no more than N")
        .text("--sheet", &Arguments::output, "FILE.png",
              "Draw a contact sheet; of the first 24 unless --limit is given")
        .force()
        .text("--region", &Arguments::region, "X0,Z0,X1,Z1",
              "What is measured of an endless level; the part round its start if left out");
}

/// The one with no name comes last, and takes whatever the others do not.
const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        {"shot", "Render a PNG without a display.",
         [](Options& options) {
             options.level()
                 .view()
                 .stats()
                 .text("--supersample", &Arguments::supersample, "N",
                       "Draw N times as large, from 1 to 4, and shrink")
                 .flag("--transparent", &Arguments::transparent, "Leave the background clear")
                 .flag("--opaque", &Arguments::opaque,
                       "Fill the background, even of a screenshot that had it clear")
                 .text("-o,--output", &Arguments::output, "FILE.png",
                       "A new file in this folder if left out")
                 .force();
         },
         run_shot},
        {"export",
         "Write a level as a model, a map, a tabletop scene, layout JSON or a height map.",
         describe_export, run_export},
        {"recipe", "Print a level's full recipe.",
         [](Options& options) {
             options.level().camera().flag("--command", &Arguments::command,
                                           "Print it as a command of one line");
         },
         run_recipe},
        {"search", "Find the seeds whose plans meet some conditions.", describe_search, run_search},
        {"check", "Verify a finished level's guarantees, and print its metrics.",
         [](Options& options) {
             options.level()
                 .text("--seeds", &Arguments::seeds, "A..B", "Check every seed from A to B")
                 .text("--region", &Arguments::region, "X0,Z0,X1,Z1",
                       "In metres; needed for an endless level");
         },
         run_check},
        {"walk", "Walk by autopilot, to the exit or on a tour, with real collision and rendering.",
         [](Options& options) {
             options.level()
                 .view()
                 .stats()
                 .text("--distance", &Arguments::distance, "METRES",
                       "How far to walk at the most; needed if the level has no exit")
                 .text("--stride", &Arguments::stride, "METRES",
                       "How far to walk between frames; 1 if left out")
                 .text("-o,--output", &Arguments::output, "FILE.png",
                       "Take a screenshot at the end")
                 .force();
         },
         run_walk},
        {"list", "List the generators and their parameters.",
         [](Options& options) {
             options.text("generator", &Arguments::source, "", "Only this one")
                 .flag("--json", &Arguments::json, "Print JSON")
                 .flag("--names", &Arguments::names,
                       "Print only names: of the generators, or of one's presets and KEY=");
         },
         run_list},
        {"kit import", "Write a manifest for a folder of models, and say what was guessed.",
         [](Options& options) {
             options
                 .text("folder", &Arguments::source, "FOLDER",
                       "OBJ, glTF or GLB models, in any subfolders", true)
                 .text("-o,--output", &Arguments::output, "KIT.json",
                       "Standard output if left out");
         },
         run_kit_import},
        {"kit inspect", "Print a model's triangle count, area and bounds as JSON.",
         [](Options& options) {
             options.text("model", &Arguments::source, "MODEL", "An .obj, .gltf or .glb file",
                          true);
         },
         run_kit_inspect},
        {"", "Generate 3D levels from a seed. With no command, open the window.",
         [](Options& options) { options.level().view().stats(); }, nullptr},
    };
    return all;
}

/// Takes the command's name off the front of `words`.
const Command& take_command(std::vector<std::string>& words) {
    for (const Command& command : commands()) {
        const std::vector<std::string_view> name = split(command.name, ' ');
        if (!command.name.empty() && words.size() >= name.size() &&
            std::equal(name.begin(), name.end(), words.begin())) {
            words.erase(words.begin(), words.begin() + static_cast<std::ptrdiff_t>(name.size()));
            return command;
        }
    }

    if (!words.empty() && !words.front().starts_with('-') && !names_a_file(words.front())) {
        std::vector<std::string> names = generator_names();
        for (const Command& command : std::span(commands()).first(commands().size() - 1)) {
            names.push_back(command.name);
        }
        std::ignore = Setting(words.front(), "command or generator").choice(names);
    }
    return commands().back();
}

std::string command_summaries() {
    std::string text = "Commands, each with its own --help:";
    for (const Command& command : commands()) {
        text +=
            command.name.empty() ? "" : fmt::format("\n  {:<13}{}", command.name, command.summary);
    }
    return text;
}

/// Nothing if they only asked for help or the version, which has been printed.
std::optional<Arguments> parse_for(const Command& command, std::vector<std::string> words) {
    const std::string program(trim("undercroft " + command.name));
    CLI::App parser(command.summary, program);
    if (command.name.empty()) {
        parser.set_version_flag("--version", "undercroft " UNDERCROFT_VERSION);
        parser.footer(command_summaries());
    }
    Arguments arguments;
    Options options(parser, arguments);
    command.describe(options);

    try {
        std::reverse(words.begin(), words.end());  // As CLI11 wants them.
        parser.parse(words);
    } catch (const CLI::Success& request) {
        parser.exit(request);
        return std::nullopt;
    } catch (const CLI::ExtrasError&) {
        // Its own message has them backwards.
        throw InputError(fmt::format("{} was not expected. See: {} --help",
                                     quote(join(parser.remaining(), " ")), program));
    } catch (const CLI::ParseError& error) {
        throw InputError(fmt::format("{}. See: {} --help", error.what(), program));
    }

    return arguments;
}

}  // namespace

Arguments parse_arguments(std::vector<std::string> words) {
    const Command& command = take_command(words);
    const std::optional<Arguments> arguments = parse_for(command, std::move(words));
    if (!arguments) {
        throw InputError("That command names no level.");
    }
    return *arguments;
}

int run_command_line(std::vector<std::string> words, RunCommand open_window) {
    struct ProgressScope {
        ProgressScope() { begin_progress(); }
        ~ProgressScope() { end_progress(); }
    };

    try {
        const Command& command = take_command(words);
        if (const std::optional<Arguments> arguments = parse_for(command, std::move(words))) {
            const ProgressScope scope;
            KitLibrary kits(data_folder() / "assets", kit_registry_folder());
            (command.name.empty() ? open_window : command.run)(*arguments, kits);
        }
        return 0;
    } catch (const InputError& error) {
        report(fmt::format("undercroft: {}", error.what()));
        return exit_bad_input;
    } catch (const std::bad_alloc&) {
        report("undercroft: out of memory. Try a smaller level or picture.");
    } catch (const std::exception& error) {
        report(fmt::format("undercroft: {}", error.what()));
    }
    return exit_failure;
}

}  // namespace undercroft
