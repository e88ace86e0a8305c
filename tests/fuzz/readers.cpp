#include "tests/fuzz/readers.h"

#include <png.h>
#include <zlib.h>

#include <cstdlib>

#include "app/commands/arguments.h"
#include "app/search/query.h"
#include "app/viewer/png.h"
#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/models/obj_loader.h"
#include "engine/platform/data_folder.h"
#include "generators/kit/manifest/kit_loader.h"
#include "generators/levels/registry.h"
#include "generators/recipe/recipe_format.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

/// One file in a folder of its own, which each call fills afresh.
std::filesystem::path as_file(const std::string& bytes) {
    static TemporaryFolder folder;
    return folder.write("input", bytes);
}

KitLibrary& library_for(const std::string& generator) {
    static std::map<std::string, KitLibrary> libraries;
    return libraries.try_emplace(generator, data_folder() / "assets").first->second;
}

/// What is read must be written so that it reads the same, and its edits must apply or be lost.
void read_a_recipe(const std::string& bytes) {
    Recipe recipe = read_recipe(Setting(parse_json(bytes, "recipe"), "recipe"));
    recipe.kit.clear();
    recipe.seed = recipe.seed.empty() ? "1" : recipe.seed;
    Notices notices;
    Blueprint whole = prepare_blueprint(recipe, {}, {}, library_for(recipe.generator), notices);
    const std::string saved = compact_json(write_recipe(whole.recipe));
    try {
        if (compact_json(write_recipe(read_recipe(Setting(parse_json(saved, "saved"), "saved")))) !=
            saved) {
            throw std::logic_error("It reads back differently: " + saved);
        }
    } catch (const InputError& error) {
        throw std::logic_error(std::string("It does not read back: ") + error.what());
    }

    // With the default parameters, since the largest levels take too long.
    if (!recipe.edits.empty() && !find_generator(recipe.generator).endless) {
        whole.recipe.parameters = Value::record();
        whole.recipe.complete(*whole.kit, notices);
        std::ignore = whole.recipe.generate(whole.kit)->build_chunk({});
    }
}

void read_a_manifest(const std::string& bytes) {
    static ModelStore store;
    Notices notices;
    build_kit({parse_json(bytes, "kit"), data_folder() / "assets/kits/dungeon", "kit"}, store,
              notices);
}

/// Checksums are mended first, or hardly any change would get past them.
void read_a_png(std::string bytes) {
    constexpr std::size_t frame = 12;
    constexpr std::size_t signature = 8;
    for (std::size_t at = signature; at + frame <= bytes.size();) {
        auto* const chunk = reinterpret_cast<png_bytep>(bytes.data() + at);
        const std::size_t length = png_get_uint_32(chunk);
        if (at + frame + length <= bytes.size()) {
            png_save_uint_32(chunk + 8 + length, crc32(0, chunk + 4, length + 4));
        }
        at += frame + length;
    }
    read_png_note(as_file(bytes), recipe_keyword);
}

void read_an_obj(const std::string& bytes) {
    ModelStore store;
    load_obj(as_file(bytes), store.materials, store.log);
}

/// A generator's name, and then an assignment on each line.
void read_sets(const std::string& bytes) {
    const std::vector<std::string_view> lines = split(bytes, '\n');
    const std::string& generator = find_generator(std::string(lines.front())).name;
    read_request({.source = generator, .seed = "1", .sets = {lines.begin() + 1, lines.end()}},
                 library_for(generator));
}

void read_conditions(const std::string& bytes) {
    const SeedResult specimen{
        1, Value::record({{"loops", 2}, {"dead_ends", 3}, {"main_path_m", 80.5}})};
    Query query;
    query.add_conditions(Setting(bytes, "--where"), specimen.metrics.keys());
    std::ignore = query.accepts(specimen);
    std::ignore = query.captions_of(specimen, 3);
}

}  // namespace

const std::map<std::string, std::function<void(const std::string&)>>& fuzzed_readers() {
    static const std::map<std::string, std::function<void(const std::string&)>> all{
        {"recipe", read_a_recipe}, {"manifest", read_a_manifest},
        {"png", read_a_png},       {"obj", read_an_obj},
        {"set", read_sets},        {"where", read_conditions}};
    return all;
}

}  // namespace undercroft

/// UNDERCROFT_FUZZ in the environment names the reader.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    static const char* const name = std::getenv("UNDERCROFT_FUZZ");
    try {
        undercroft::fuzzed_readers().at(name != nullptr ? name : "recipe")({bytes, bytes + size});
    } catch (const undercroft::InputError&) {
        // A refusal is a right answer.
    }
    return 0;
}
