#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/export/output_files.h"
#include "app/viewer/recipe_file.h"
#include "engine/render/frame.h"
#include "generators/recipe/blueprint.h"

namespace undercroft {

/// The command line, as typed. Each command takes the parts that it lists in its help.
struct Arguments {
    std::optional<std::string> source;  ///< A generator or a file.
    std::optional<std::string> seed;
    std::optional<std::string> revision;
    std::optional<std::string> preset;
    std::vector<std::string> sets;
    std::optional<std::string> edits;
    std::optional<std::string> kit;
    std::optional<std::string> kit_id;
    std::optional<std::string> threads;

    std::optional<std::string> view;
    std::optional<std::string> camera;
    std::optional<std::string> quality;
    std::optional<std::string> size;

    std::optional<std::string> output;
    std::optional<std::string> as;
    std::optional<std::string> height_range;
    std::optional<std::string> region;
    std::optional<std::string> seeds;
    std::optional<std::string> distance;
    std::optional<std::string> stride;
    std::optional<std::string> supersample;
    std::optional<std::string> floor;
    std::optional<std::string> square;
    std::optional<std::string> pixels;
    std::vector<std::string> wheres;
    std::optional<std::string> sort;
    std::optional<std::string> limit;
    bool ascending = false;
    bool command = false;
    bool force = false;
    bool no_grid = false;
    bool instancing = false;
    bool collision = false;
    bool transparent = false;
    bool opaque = false;
    bool stats = false;
    bool json = false;
    bool names = false;
};

/// The level and the view that the arguments ask for, checked.
struct Request {
    Blueprint blueprint;
    int threads = 0;
    std::optional<Quality> quality;
    std::optional<glm::ivec2> size;  ///< From --size, or else that of the screenshot being opened.
    ShotFinish finish;               ///< That of the screenshot being opened.
    Destination destination;         ///< Of any output.
};

/// Loads what the arguments name, and reports any notices. Throws `InputError`.
Request read_request(const Arguments& arguments, KitLibrary& kits);

/// With its recipe as `for_sharing` gives it. It reports any notice.
Blueprint shareable(Blueprint blueprint, const KitLibrary& kits);

/// The chunks that --region overlaps, or all of a finite level. `job` is a verb, for messages.
ChunkRange choose_region(const Arguments& arguments, const EditedLevel& level,
                         std::string_view job);

/// Whether a LEVEL argument is meant as a file, rather than as a generator.
bool names_a_file(const std::string& source);

/// Which of `extensions` an output file's name ends in. Throws `InputError` if none.
std::size_t check_extension(const std::string& output, const std::vector<std::string>& extensions);

/// A flag's value as a checked number. Throws `InputError`.
double read_number(const std::string& flag, const std::string& text, double min, double max);

/// A flag's value as numbers with commas between them, as many as `shape` ("X,Y,Z") has.
std::vector<double> read_numbers(const std::string& flag, const std::string& text,
                                 std::string_view shape);

}  // namespace undercroft
