#include "app/studio/workspace/autosave.h"

#include "engine/core/json.h"
#include "engine/platform/atomic_file.h"
#include "engine/platform/read_file.h"
#include "generators/recipe/recipe_format.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

constexpr const char* autosave_format = "undercroft-autosave";
constexpr int autosave_version = 1;
constexpr int max_slots = 200;
constexpr std::size_t autosave_limit_mb = 256;

fs::path file_in(const FolderLock& slot) {
    return slot.folder() / "work.json";
}

std::string text_of(const RecoveryData& rescue) {
    Value shelved = Value::list();
    for (const Recipe& recipe : rescue.shelved) {
        shelved.append(write_recipe(recipe));
    }
    Value document = Value::record({{"format", autosave_format},
                                    {"version", autosave_version},
                                    {"recipe", write_recipe(rescue.work.recipe)},
                                    {"shelved", shelved}});
    if (rescue.work.corrections.kind() != Value::Kind::null) {
        document.set("kit_corrections", rescue.work.corrections);
    }
    return pretty_json(document);
}

}  // namespace

Autosave::Autosave(fs::path folder) : folder_(std::move(folder)) {
    take_slots();
}

void Autosave::take_slots() {
    std::error_code ignored;
    for (int number = 1; number <= max_slots && !folder_.empty(); ++number) {
        const fs::path place = folder_ / std::to_string(number);
        if (!fs::exists(place, ignored) && (own_ || !fs::create_directories(place, ignored))) {
            continue;
        }
        auto slot = std::make_unique<FolderLock>(place);
        if (!slot->is_held()) {
            continue;
        }
        if (!fs::exists(file_in(*slot), ignored)) {
            own_ = own_ ? std::move(own_) : std::move(slot);
        } else if (!orphan_ || fs::last_write_time(file_in(*slot), ignored) >
                                   fs::last_write_time(orphan(), ignored)) {
            orphan_ = std::move(slot);
        }
    }
}

void Autosave::keep(RecoveryData rescue) {
    if (own_) {
        writing_ = thread_.submit([path = file_in(*own_), kept = std::move(rescue)] {
            AtomicFile file(path);
            file.write(text_of(kept));
            file.commit();
        });
    }
}

std::string Autosave::finish() {
    try {
        if (writing_.valid()) {
            writing_.get();
        }
        return {};
    } catch (const std::exception& error) {
        return error.what();
    }
}

void Autosave::clear() {
    finish();
    if (std::error_code ignored; own_) {
        fs::remove(file_in(*own_), ignored);
    }
}

fs::path Autosave::orphan() const {
    return orphan_ ? file_in(*orphan_) : fs::path();
}

RecoveryData Autosave::read_orphan() const {
    constexpr std::size_t most_shelved = 100;
    const Value json = parse_json(read_file(orphan(), autosave_limit_mb), orphan().string());
    const Setting document(json, orphan().string());
    check_format(document, autosave_format, autosave_version);

    RecoveryData rescue{{read_recipe(document.require("recipe")), json["kit_corrections"]}};
    for (const Setting& recipe : document.require("shelved").list(most_shelved)) {
        rescue.shelved.push_back(read_recipe(recipe));
    }
    return rescue;
}

void Autosave::delete_orphan() {
    std::error_code ignored;
    fs::remove(orphan(), ignored);
    orphan_.reset();
}

void Autosave::pass_over_orphan() {
    passed_over_.push_back(std::move(orphan_));
    take_slots();
}

}  // namespace undercroft
