#pragma once

#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <string>

#include "engine/scene/chunk_source.h"
#include "generators/indoor/cell_editing.h"
#include "generators/land/land_plan.h"
#include "generators/recipe/recipe.h"
#include "generators/settlement/town_plan.h"

namespace undercroft {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A folder that is removed with all that is in it.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path write(const std::string& name, const std::string& bytes);
    [[nodiscard]] std::string read(const std::string& name) const;
    [[nodiscard]] std::vector<std::string> names() const;

private:
    std::filesystem::path path_;
};

/// The message of the `InputError` that `action` throws, or "no error".
std::string refusal_of(const std::function<void()>& action);

std::string to_utf16(const std::u16string& text, bool big_endian);

/// Closed boxes as OBJ text.
std::string boxes_obj(const std::vector<Bounds>& boxes);

std::filesystem::path source_folder();
std::shared_ptr<const Kit> built_in_kit();
std::shared_ptr<const Kit> nature_kit();
std::shared_ptr<const Kit> town_kit();
std::shared_ptr<const Kit> world_kit();
std::shared_ptr<const Kit> own_kit(const std::string& generator);

/// A kit of plain boxes, unlike the built-in one in every size, with its pivots moved by `shift`:
/// walls of 3 x 4 m in two depths, 2.5 m tiles, a doorway, two pillars, and four props.
std::shared_ptr<const Kit> box_kit(glm::vec3 shift = glm::vec3(0));

/// The KayKit kit, or null where its models are not beside the repository.
std::shared_ptr<const Kit> kaykit();

/// A complete recipe. `parameters` is JSON.
Recipe make_recipe(const std::string& generator, const std::string& seed,
                   const std::string& parameters, const Kit& kit);

/// Some chunks' contents, relative to the corner of `origin`. Doors and keys are not moved there.
Scene gather(const ChunkSource& source, const ChunkRange& range, ChunkCoord origin = {});

std::vector<Instance> with_role(const Scene& scene, const Kit& kit, Role role);

/// Makes each chunk with a function.
class FakeSource final : public ChunkSource {
public:
    explicit FakeSource(std::function<Scene(ChunkCoord)> build, int radius = 1)
        : build_(std::move(build)) {
        streaming_.load_radius = radius;
    }

    [[nodiscard]] std::shared_ptr<const Scene> build(ChunkCoord chunk,
                                                     ChunkDetail /*detail*/) const override {
        return std::make_shared<const Scene>(build_(chunk));
    }

private:
    std::function<Scene(ChunkCoord)> build_;
};

/// A copy of the part of a level's plan that is of that kind.
template <typename Kind = IndoorPlan>
Kind plan_of(const Level& level, const ChunkRange& chunks = {}) {
    return *level.plan(chunks)->part<Kind>();
}

inline int metric(const Plan& plan, const char* name) {
    return static_cast<int>(plan.metrics(nullptr)[name].number());
}

inline std::vector<Actor> actors_of(const Scene& scene, bool (*is_wanted)(const Actor&)) {
    std::vector<Actor> found = scene.actors;
    std::erase_if(found, std::not_fn(is_wanted));
    return found;
}

}  // namespace undercroft
