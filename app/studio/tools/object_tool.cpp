#include "app/studio/tools/object_tool.h"

#include "engine/collision/ground_hit.h"
#include "generators/indoor/breaches.h"
#include "generators/indoor/cell_editing.h"
#include "generators/level/refit.h"

namespace undercroft {
namespace {

constexpr float breaking_reach_m = 7;
constexpr double farthest_drag_m = 500;

/// An object that is this near the land follows it up and down as it is dragged.
constexpr double on_land_m = 1.2;

glm::dvec3 to_millimetres(glm::dvec3 point) {
    return glm::round(point * 1000.0) / 1000.0 + 0.0;
}

}  // namespace

void ObjectTool::update() {
    if (selected_ && selected_in_.lock() != studio_.shown().level) {
        select(selected_->instance.id);
    }
}

bool ObjectTool::select(const Ray& ray) {
    const std::optional<RayHit> touch = touch_by(ray);
    selected_ = touch ? touch->object : std::nullopt;
    selected_in_ = studio_.shown().level;
    return selected_.has_value();
}

void ObjectTool::select(std::uint64_t id) {
    selected_.reset();
    selected_in_ = studio_.shown().level;
    for (const auto& [chunk, scene] : studio_.shown().chunks.resident()) {
        selected_ = selected_ ? selected_ : Object::find(chunk, *scene, id);
    }
}

std::vector<PieceIndex> ObjectTool::variants() const {
    std::vector<PieceIndex> found;
    for (PieceIndex index = 0; selected_ && index < kit().pieces.size(); ++index) {
        if (are_variants(kit().pieces[index], kit().pieces[selected_->instance.piece])) {
            found.push_back(index);
        }
    }
    return found;
}

void ObjectTool::swap_for_next() {
    if (const std::vector<PieceIndex> all = variants(); !all.empty()) {
        const auto next =
            std::upper_bound(all.begin(), all.end(), selected_.value().instance.piece);
        swap_for(next != all.end() ? *next : all.front());
    }
}

void ObjectTool::duplicate() {
    if (!selected_) {
        return;
    }
    // Beside it, so that both can be seen.
    const OrientedBox box =
        selected_->instance.place(kit().pieces[selected_->instance.piece].bounds);
    const glm::dvec3 aside = at_height(box.heading.across() * (2 * box.half_size.x), 0);
    ObjectEdit edit = own_edit();
    edit.id = new_id();
    if (edit.kind == ObjectEdit::Kind::place) {
        stand_at(edit, place() + aside);
    } else {
        edit.kind = ObjectEdit::Kind::copy;
        edit.move = to_millimetres(edit.move + aside);
    }
    add(edit);
}

void ObjectTool::remove() {
    if (!selected_) {
        return;
    }
    const ObjectEdit own = own_edit();
    Edits edits = studio_.draft().recipe.edits;
    if (const std::optional<std::size_t> index = edit_index()) {
        edits.erase(edits.begin() + static_cast<std::ptrdiff_t>(*index));
    }
    if (!own.is_new()) {
        edits.emplace_back(ObjectEdit{ObjectEdit::Kind::remove, own.target, own.id});
    }
    studio_.live.set_edits(std::move(edits));
    update();
}

void ObjectTool::restore() {
    if (const std::optional<std::size_t> index = edit_index()) {
        Edits edits = studio_.draft().recipe.edits;
        edits.erase(edits.begin() + static_cast<std::ptrdiff_t>(*index));
        studio_.live.set_edits(std::move(edits));
        update();
    }
}

bool ObjectTool::grab(const Ray& ray) {
    const std::optional<RayHit> touch = selected_ ? touch_by(ray) : std::nullopt;
    if (!touch || !touch->object || touch->object->instance.id != selected_->instance.id) {
        return false;
    }
    grabbed_at_ = touch->point;
    grabbed_from_ = place();
    return true;
}

void ObjectTool::drag(const Ray& ray) {
    const std::optional<glm::dvec3> point = at_level(ray, grabbed_at_.y);
    if (!selected_ || !point || glm::distance(*point, grabbed_at_) > farthest_drag_m) {
        return;
    }
    glm::dvec3 move = (*point - grabbed_at_) * glm::dvec3(1, 0, 1);
    move = snap_m > 0 ? glm::round(move / double{snap_m}) * double{snap_m} : move;

    const std::optional<double> was_on = land_height(grabbed_from_);
    const std::optional<double> is_on =
        land_height({grabbed_from_.x + move.x, max_move_m, grabbed_from_.z + move.z});
    if (was_on && is_on && std::abs(grabbed_from_.y - *was_on) < on_land_m) {
        move.y = *is_on - *was_on;
    }
    if (const glm::dvec3 step = grabbed_from_ + move - place(); glm::length(step) > 0.002) {
        move_by(step);
    }
}

void ObjectTool::place_new(PieceIndex piece, const Ray& ray) {
    const std::optional<RayHit> touch = touch_by(ray);
    if (!touch || piece >= kit().pieces.size()) {
        return;
    }
    ObjectEdit edit{
        .kind = ObjectEdit::Kind::place, .id = new_id(), .piece = kit().pieces[piece].name};
    glm::dvec3 point = touch->point;

    // On a wall, it has its back to the wall. What is solid stands on the floor there.
    if (touch->object && kit().pieces[touch->object->instance.piece].role == Role::wall &&
        !touch->object->instance.bend) {
        edit.turn = touch->object->instance.yaw;
        point += at_height(
            Heading::from_yaw(edit.turn).forward() * (kit().pieces[piece].bounds.size().z / 2), 0);
        point.y = kit().pieces[piece].solid ? touch->object->place(kit()).y
                                            : point.y - kit().pieces[piece].bounds.size().y / 2;
    }
    stand_at(edit, point);
    add(edit);
}

void ObjectTool::break_wall(const Ray& ray) {
    const std::optional<RayHit> touch = first_wall(studio_.shown(), ray, breaking_reach_m);
    if (!touch || !touch->object) {
        studio_.messages().tell("To break a wall, go up to it and look straight at it.");
        return;
    }
    select(touch->object->instance.id);
    break_selected();
}

void ObjectTool::break_selected() {
    if (!selected_ || kit().pieces[selected_->instance.piece].role != Role::wall) {
        return;
    }
    const EditedLevel& level = *studio_.shown().level;
    const auto* const on_cells = level.as<CellEditing>();
    const int floor =
        on_cells != nullptr ? floor_at(place().y - on_cells->cells().top_floor_m) : -1;
    const ObjectEdit own = own_edit();
    if (floor < 0 || floor >= level.traits().floor_count || selected_->use != Use::none ||
        own.is_new() || own.move != glm::dvec3(0)) {
        remove();
        return;
    }

    const GridPoint from =
        grid_steps[std::lround(wrap_degrees(selected_->instance.yaw) / 90) % grid_steps.size()];
    const WidePoint before(
        glm::floor((wide_on_plan(place()) + glm::dvec2(from) * 0.3) / double{cell_size_m}));
    if (studio_.live.add_edit(break_in(level, floor, before - WidePoint(from), from))) {
        deselect();
    }
}

/// The last one that applies to it.
std::optional<std::size_t> ObjectTool::edit_index() const {
    const Edits& edits = studio_.shown().recipe.edits;
    const std::vector<LostEdit> lost = studio_.shown().level->lost_edits();
    for (std::size_t index = edits.size(); selected_ && index-- > 0;) {
        const auto* const edit = std::get_if<ObjectEdit>(&edits[index]);
        if (edit != nullptr && edit->id == selected_->instance.id &&
            std::none_of(lost.begin(), lost.end(),
                         [&](const LostEdit& it) { return it.index == index; })) {
            return index;
        }
    }
    return std::nullopt;
}

/// If it has none, one that changes nothing.
ObjectEdit ObjectTool::own_edit() const {
    const std::optional<std::size_t> index = edit_index();
    return index ? std::get<ObjectEdit>(studio_.shown().recipe.edits[*index])
                 : ObjectEdit{ObjectEdit::Kind::change, selected_.value().name(kit()),
                              selected_.value().instance.id};
}

std::uint64_t ObjectTool::new_id() const {
    Seed id = Seed().derive("placed");
    for (const ObjectEdit& edit : edits_of_kind<ObjectEdit>(studio_.draft().recipe.edits)) {
        id = id.derive(static_cast<std::int64_t>(edit.id));
    }
    return id.bits();
}

std::optional<double> ObjectTool::land_height(glm::dvec3 point) const {
    const std::optional<GroundHit> land = land_at(studio_.shown().chunks.resident(), point);
    return land ? std::optional<double>(land->ground.height) : std::nullopt;
}

std::optional<RayHit> ObjectTool::touch_by(const Ray& ray) const {
    return pick(studio_.shown(), studio_.rig().camera(), ray);
}

void ObjectTool::change(glm::dvec3 move, float turn, std::optional<PieceIndex> piece) {
    if (!selected_ || !studio_.live.takes_edits()) {
        return;
    }
    ObjectEdit edit = own_edit();
    edit.turn = wrap_degrees(edit.turn + turn);
    edit.piece = piece ? kit().pieces[*piece].name : edit.piece;
    if (edit.kind != ObjectEdit::Kind::place) {
        edit.move = glm::clamp(to_millimetres(edit.move + move), -max_move_m, max_move_m);
    } else if (move != glm::dvec3(0)) {
        stand_at(edit, place() + move);
    }

    Edits edits = studio_.draft().recipe.edits;
    const std::size_t index = edit_index().value_or(edits.size());
    edits.resize(std::max(edits.size(), index + 1));
    edits[index] = std::move(edit);
    studio_.live.set_edits(std::move(edits), index);
    update();
}

void ObjectTool::stand_at(ObjectEdit& edit, glm::dvec3 point) const {
    const std::optional<Object> floor = floor_under(studio_.shown(), point);
    edit.target = floor ? std::optional(floor->name(kit())) : std::nullopt;
    point.y =
        std::clamp(point.y - (floor ? 0 : land_height(point).value_or(0)), -max_move_m, max_move_m);
    edit.move = glm::clamp(to_millimetres(point), -world_limit_m, world_limit_m);
}

void ObjectTool::add(const ObjectEdit& edit) {
    if (studio_.live.add_edit(edit)) {
        select(edit.id);
    }
}

}  // namespace undercroft
