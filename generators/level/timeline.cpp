#include "generators/level/timeline.h"

#include <algorithm>

#include "generators/level/room.h"

namespace undercroft {
namespace {

constexpr float patch_depth_m = 0.2F;

/// A moment is this share of its stage, and at least two steps.
constexpr std::size_t moments_per_stage = 40;

}  // namespace

PlanMark PlanMark::patch(int floor, const GridRect& cells, const Ink& ink) {
    const Rect area = metres_of(cells);
    const float height = height_of_floor(floor) - patch_depth_m;
    return {floor,
            {area.min.x, height, area.centre().y},
            {area.max.x, height, area.centre().y},
            area.size().y,
            0,
            ink};
}

void Timeline::step(std::string_view stage, float duration) {
    const auto found = std::find_if(stages_.begin(), stages_.end(),
                                    [&](const Stage& known) { return known.name == stage; });
    current_ = static_cast<std::size_t>(found - stages_.begin());
    if (found == stages_.end()) {
        stages_.push_back({std::string(stage), duration});
        entries_.emplace_back();
    }
    ++stages_[current_].steps;
}

void Timeline::draw(const PlanMark& mark, Life life) {
    entries_.at(current_).push_back({mark, life, stages_[current_].steps - 1});
}

void Timeline::add_stage(Stage stage) {
    stages_.push_back(std::move(stage));
    entries_.emplace_back();
}

void Timeline::add_building_stage(std::string name, float duration, std::vector<Role> roles) {
    add_stage({std::move(name), duration, 0, std::move(roles)});
}

void Timeline::add_building_stages() {
    if (stages_.empty() || stages_.back().builds.empty()) {
        add_building_stage("Walls", 1, {Role::wall, Role::doorway, Role::pillar, Role::stairs});
        add_building_stage("Floors", 0.6F, {Role::floor, Role::ceiling});
        add_building_stage("Props", 1, {Role::prop, Role::door, Role::key});
    }
}

void Timeline::erase_floor(int floor) {
    for (std::vector<Entry>& entries : entries_) {
        std::erase_if(entries, [&](const Entry& entry) { return entry.mark.floor == floor; });
    }
}

Timeline::Moment Timeline::moment_at(float position) const {
    std::size_t stage = 0;
    while (stage + 1 < stages_.size() && position > end_of(stage)) {
        ++stage;
    }
    const float start = stage > 0 ? end_of(stage - 1) : 0;
    return {stage, std::clamp((position - start) / (end_of(stage) - start), 0.0F, 1.0F)};
}

float Timeline::end_of(std::size_t stage) const {
    float so_far = 0;
    float total = 0;
    for (std::size_t i = 0; i < stages_.size(); ++i) {
        total += stages_[i].duration;
        so_far = i <= stage ? total : so_far;
    }
    return so_far / total;
}

std::vector<PlanMark> Timeline::marks_at(Moment moment) const {
    std::vector<PlanMark> marks;
    if (unbuilt_at(moment)[static_cast<std::size_t>(Role::floor)] == 0) {
        return marks;
    }

    const std::size_t steps = stages_[moment.stage].steps;
    const auto done =
        static_cast<std::size_t>(std::ceil(moment.progress * static_cast<float>(steps)));
    const std::size_t moment_steps = std::max<std::size_t>(2, steps / moments_per_stage);
    for (std::size_t stage = 0; stage <= moment.stage; ++stage) {
        const bool is_current = stage == moment.stage;
        for (const auto& [mark, life, step] : entries_[stage]) {
            const bool has_come = !is_current || step < done;
            const bool has_gone =
                (life == Life::moment && (!is_current || step + moment_steps < done)) ||
                (life == Life::next_stage && stage + 1 < moment.stage);
            if (has_come && !has_gone) {
                marks.push_back(mark);
            }
        }
    }

    // Lines go over patches, whichever came first.
    std::stable_partition(marks.begin(), marks.end(),
                          [](const PlanMark& mark) { return mark.overhang_m == 0; });
    return marks;
}

std::array<float, role_count> Timeline::unbuilt_at(Moment moment) const {
    std::array<float, role_count> unbuilt{};
    for (std::size_t stage = moment.stage; stage < stages_.size(); ++stage) {
        for (const Role role : stages_[stage].builds) {
            unbuilt[static_cast<std::size_t>(role)] =
                stage == moment.stage ? 1 - moment.progress : 1;
        }
    }
    return unbuilt;
}

}  // namespace undercroft
