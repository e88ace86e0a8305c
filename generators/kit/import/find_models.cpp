#include "generators/kit/import/find_models.h"

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "engine/core/encoding.h"
#include "engine/core/text.h"
#include "engine/core/thread_pool.h"
#include "engine/scene/mesh_edits.h"
#include "generators/kit/manifest/kit_loader.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_entries = 50'000;

/// Where a model lies, but for the names of formats: packs hold OBJ/wall.obj and GLB/wall.glb.
std::string place_in_any_format(const fs::path& path) {
    std::string place;
    for (const fs::path& step : path.parent_path()) {
        const Tags words = words_of(lower_case(step.string()));
        const auto is_format = [](const std::string& word) {
            return word == "obj" || word == "gltf" || word == "glb";
        };
        place += std::any_of(words.begin(), words.end(), is_format) ? "" : join(words, " ") + "/";
    }
    const std::string stem = lower_case(path.stem().string());
    return place + (stem.ends_with(".gltf") ? fs::path(stem).stem().string() : stem);
}

/// Whether it is a whole level, as the export writers begin one.
bool is_our_export(const fs::path& path) {
    std::string start(128, ' ');
    std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    return start.starts_with("# Undercroft level ") ||
           start.find(R"("generator": "Undercroft )") != std::string::npos;
}

/// Paths from `folder`.
std::vector<fs::path> list_models(const fs::path& folder, FileLog& log) {
    std::vector<fs::path> paths;
    std::set<std::string> other_formats;
    std::size_t entries = 0;
    std::error_code error;
    log.watch(folder);
    for (fs::recursive_directory_iterator
             entry(folder, fs::directory_options::skip_permission_denied, error),
         end;
         entry != end; entry.increment(error)) {
        const std::string name = lower_case(entry->path().filename().string());
        if (++entries > max_entries) {
            throw InputError(fmt::format(
                "{}: it holds more than the limit of {} files. Name the kit's own folder.",
                folder.string(), max_entries));
        }
        if (name.starts_with('.') || name == "__macosx") {
            entry.disable_recursion_pending();
        } else if (entry->is_directory(error)) {
            log.watch(entry->path());
        } else if (is_model_file(name) && entry->is_regular_file(error)) {
            paths.push_back(entry->path().lexically_relative(folder));
        } else if (name.ends_with(".fbx") || name.ends_with(".blend") || name.ends_with(".dae") ||
                   name.ends_with(".stl") || name.ends_with(".zip")) {
            other_formats.insert(fs::path(name).extension().string());
        }
    }
    const auto is_level = [&](const fs::path& path) { return is_our_export(folder / path); };
    if (!std::all_of(paths.begin(), paths.end(), is_level) && std::erase_if(paths, is_level) > 0) {
        log.note(folder.string() + ": the levels that were exported into it are left out.");
    }
    if (paths.empty()) {
        throw NoUsablePieces(fmt::format(
            "{}: there is no .obj, .gltf or .glb model in this folder or under it.{}",
            folder.string(),
            other_formats.empty()
                ? ""
                : " It has " +
                      join(std::vector(other_formats.begin(), other_formats.end()), " and ") +
                      " files, which must be converted or unpacked first."));
    }

    // Of one model in several formats, glTF says the most about its materials.
    const auto order = [](const fs::path& path) {
        return std::pair(lower_case(path.extension().string()), path);
    };
    std::sort(paths.begin(), paths.end(),
              [&](const fs::path& a, const fs::path& b) { return order(a) < order(b); });
    std::map<std::string, fs::path> formats;
    std::erase_if(paths, [&](const fs::path& path) {
        return formats.try_emplace(place_in_any_format(path), path.extension()).first->second !=
               path.extension();
    });
    std::sort(paths.begin(), paths.end());
    return paths;
}

/// Objects are pieces, rather than parts of one, if their names say so and the file's does not.
bool holds_a_kit(const Model& model, const Name& file) {
    const auto named =
        std::count_if(model.objects.begin(), model.objects.end(),
                      [](const Model::Object& it) { return Name(it.name).has_noun(); });
    return !file.has_noun() && named >= 2 && 2 * named >= std::ssize(model.objects);
}

Candidates read_file_of(const fs::path& folder, const fs::path& path, ModelStore& store) {
    const std::string stem = decode_text(path.stem().string());
    Candidate whole{.label = stem, .name = Name(stem), .files = {path.generic_string()}};
    try {
        const Model& model = store.model(folder / path);
        if (!holds_a_kit(model, whole.name)) {
            whole.mesh = model.mesh();
            if (const Name placed((path.parent_path().filename() / stem).string());
                !whole.name.has_noun() && placed.has_noun()) {
                whole.name = placed;
            }
            return {std::move(whole)};
        }
        Candidates pieces;
        std::set<std::string> seen{""};
        for (const Model::Object& object : model.objects) {
            if (seen.size() <= max_kit_pieces + 1 && seen.insert(object.name).second) {
                pieces.push_back({object.name, Name(object.name), whole.files, object.name,
                                  model.mesh(object.name)});
            }
        }
        return pieces;
    } catch (const OverBudget&) {
        throw;
    } catch (const InputError& error) {
        store.log.note(fmt::format("{} It is left out.", error.what()));
        whole.leave_out(error.what());
        whole.note.erase(0, whole.note.find(path.filename().string()));
        return {std::move(whole)};
    }
}

void join_lids(Candidates& all) {
    for (Candidate& lid : all) {
        for (Candidate& box : all) {
            if (lid.is_open_for(Meaning::lid) && box.is_open() && lid.object.empty() &&
                box.object.empty() && same_name(lid.label, box.label + "lid") &&
                lid.mesh.bounds().centre().y > box.mesh.bounds().centre().y) {
                box.files.push_back(lid.files.front());
                box.mesh.append(lid.mesh);
                lid.leave_out("It is joined to " + box.label + ".");
            }
        }
    }
}

bool is_coarser_copy(const std::string& label) {
    const std::string lower = lower_case(label);
    return lower.size() > 4 && lower.substr(lower.size() - 4, 3) == "lod" && lower.back() > '0' &&
           lower.back() <= '9';
}

void leave_out_repeats(Candidates& all) {
    struct Seen {
        const Candidate* candidate;
        glm::vec3 size;
        glm::vec3 colour;
        double area;
    };
    std::multimap<std::size_t, Seen> seen;
    for (Candidate& it : all) {
        if (it.is_open() && (it.name.means(Meaning::stand_in) || is_coarser_copy(it.label))) {
            it.leave_out("It is a collision shape or a coarser copy.");
        }
        if (!it.is_open()) {
            continue;
        }
        const Seen own{&it, it.size(), mean_colour(it.mesh), it.mesh.area()};
        const auto [first, last] = seen.equal_range(it.mesh.triangle_count());
        const auto twin = std::find_if(first, last, [&](const auto& entry) {
            const Seen& other = entry.second;
            return it.label.starts_with(other.candidate->label) &&
                   glm::distance(own.size, other.size) < glm::length(own.size) * 1e-4F &&
                   glm::distance(own.colour, other.colour) < 1e-4F &&
                   std::abs(own.area - other.area) < own.area * 1e-4;
        });
        if (twin != last) {
            it.leave_out("It is " + twin->second.candidate->label + " again.");
        } else {
            seen.emplace(it.mesh.triangle_count(), own);
        }
    }
}

void make_labels_unique(Candidates& all) {
    std::map<std::string, int> counts;
    for (Candidate& it : all) {
        for (int count = 0; (count = ++counts[name_key(it.label)]) > 1;) {
            it.label += fmt::format(" {}", count);
        }
    }
}

}  // namespace

Candidates find_models(const fs::path& place, ModelStore& store) {
    const bool is_folder = fs::is_directory(place);
    const fs::path folder = is_folder ? place : place.parent_path();
    const std::vector<fs::path> paths =
        is_folder ? list_models(folder, store.log) : std::vector{place.filename()};
    const auto check_count = [&](std::size_t count) {
        if (count > max_kit_pieces) {
            throw InputError(fmt::format(
                "{}: it holds more than the limit of {} models. Name one kit's own folder.",
                place.string(), max_kit_pieces));
        }
    };
    check_count(paths.size());

    std::vector<Candidates> by_file(paths.size());
    parallel_for(paths.size(),
                 [&](std::size_t i) { by_file[i] = read_file_of(folder, paths[i], store); });
    Candidates all;
    for (Candidates& some : by_file) {
        std::move(some.begin(), some.end(), std::back_inserter(all));
    }
    check_count(all.size());

    join_lids(all);
    leave_out_repeats(all);
    make_labels_unique(all);
    return all;
}

}  // namespace undercroft
