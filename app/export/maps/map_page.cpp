#include "app/export/maps/map_page.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/export/maps/floor_outline.h"
#include "app/export/maps/panel.h"
#include "app/export/maps/symbols.h"
#include "engine/core/text.h"
#include "generators/indoor/without_secrets.h"
#include "generators/level/ink.h"

namespace undercroft {
namespace {

/// The mean width of a letter, for its size. It allows for a wider face than the one asked for.
constexpr float letter_share = 0.43F;
constexpr std::size_t letters_a_line = 58;

/// A square that is this small on the land's page would only grey it.
constexpr float finest_land_square = 1 / 150.0F;

std::vector<std::string> wrapped(const std::string& text, std::size_t letters) {
    std::vector<std::string> lines(1);
    for (const std::string_view word : split(text, ' ')) {
        if (!lines.back().empty() && lines.back().size() + word.size() >= letters) {
            lines.emplace_back();
        }
        lines.back().append(lines.back().empty() ? "" : " ").append(word);
    }
    return lines;
}

/// Sets things on a page, from the top down.
class Page {
public:
    Page(float width, Drawing& drawing) : drawing_(drawing), width_(width), em_(width / 84) {}

    void add_title(const std::string& title, const std::string& subtitle) {
        write(title, {width_ / 2, y_ += 3.4F * em_}, 4, Drawing::Label::Face::regular, true);
        write(subtitle, {width_ / 2, y_ += 2.7F * em_}, 1.5F, Drawing::Label::Face::italic, true);
        y_ += 1.6F * em_;
    }

    /// Each is centred in a frame of that size.
    void add_panels(const std::vector<Panel>& panels, glm::vec2 size, std::size_t columns,
                    bool is_cut_off) {
        for (std::size_t i = 0; i < panels.size(); ++i) {
            const Drawing& part = panels[i].drawing;
            const float column_width = width_ / static_cast<float>(columns);
            const std::size_t in_row = std::min(columns, panels.size() - i / columns * columns);
            const float middle =
                (width_ + column_width * (static_cast<float>(2 * (i % columns) + 1) -
                                          static_cast<float>(in_row))) /
                2;
            const float caption = panels.size() > 1 ? 3 * em_ : 0;
            if (panels.size() > 1) {
                write(fmt::format("Floor {}", i + 1), {middle, y_ + 2 * em_}, 2,
                      Drawing::Label::Face::italic, true);
            }
            const glm::vec2 offset =
                glm::round(glm::vec2(middle, y_ + caption + size.y / 2) - part.page.centre());
            drawing_.items.emplace_back(Drawing::Enter{"map", {rectangle(part.page)}, offset});
            drawing_.items.insert(drawing_.items.end(), part.items.begin(), part.items.end());
            drawing_.items.emplace_back(Drawing::Leave{});
            if (is_cut_off) {
                drawing_.add({rectangle(part.page.moved(offset))},
                             {.line = ink::black, .width = 0.12F * em_});
            }
            y_ += i % columns + 1 == columns || i + 1 == panels.size() ? caption + size.y + em_ : 0;
        }
    }

    /// A bar of five lengths, some words, and the north.
    void add_scale(float length, const std::string& whole, const std::string& remark) {
        y_ += 2 * em_;
        for (int i = 0; i < 5; ++i) {
            const glm::vec2 corner(static_cast<float>(i) * length, y_ - 0.55F * em_);
            drawing_.add({rectangle({corner, corner + glm::vec2(length, 0.5F * em_)})},
                         ink::outlined(i % 2 == 0 ? ink::black : ink::white, 0.07F * em_));
        }
        write(whole + "\u2003\u2003" + remark, {5 * length + 0.8F * em_, y_}, 1.2F,
              Drawing::Label::Face::italic);

        const auto at = [&](float x, float y) {
            return glm::vec2(width_ + (x - 1) * em_, y_ + y * em_);
        };
        drawing_.add({{at(0, -1.7F), at(0.6F, 0.6F), at(0, 0.1F)}},
                     ink::outlined(ink::black, 0.06F * em_));
        drawing_.add({{at(0, -1.7F), at(0, 0.1F), at(-0.6F, 0.6F)}},
                     ink::outlined(ink::white, 0.06F * em_));
        write("N", at(-1.5F, 0), 1.4F, Drawing::Label::Face::regular, true);
        y_ += 1.5F * em_;
    }

    /// The signs are as large as on the map.
    void add_legend(const IndoorPlan& layout, int only_floor, bool has_lights, bool has_solution) {
        const auto is_shown = [&](Place place) {
            return only_floor == 0 || place.floor + 1 == only_floor;
        };
        const float row = std::max(2.4F * em_, 3.0F);
        glm::vec2 at(0, y_ + row / 2);
        const auto add = [&](bool is_used, const std::string& name, auto draw) {
            const float width =
                4.5F + (static_cast<float>(name.size()) * letter_share * 1.2F + 2.5F) * em_;
            if (is_used) {
                at = at.x + width > width_ ? glm::vec2(0, at.y + row) : at;
                draw(at + glm::vec2(0.3F, 0), at + glm::vec2(2.7F, 0));
                write(name, at + glm::vec2(3.3F + 0.3F * em_, 0.35F * em_), 1.2F,
                      Drawing::Label::Face::regular);
                at.x += width;
                y_ = at.y + row / 2;
            }
        };
        for (const DoorKind kind : {DoorKind::plain, DoorKind::locked, DoorKind::secret}) {
            add(std::any_of(
                    layout.doors.begin(), layout.doors.end(),
                    [&](const DoorPlan& it) { return it.kind == kind && is_shown(it.place); }),
                kind == DoorKind::plain    ? "Door"
                : kind == DoorKind::locked ? "Locked door"
                                           : "Secret door",
                [&](glm::vec2 from, glm::vec2 to) {
                    draw_door(drawing_, from, to, kind, kind == DoorKind::locked ? 0 : -1);
                });
        }
        const auto has = [&](Marker::Kind kind) {
            return std::any_of(layout.markers.begin(), layout.markers.end(), [&](const Marker& it) {
                return it.kind == kind && is_shown(it.place);
            });
        };
        add(has(Marker::Kind::key), "Key",
            [&](glm::vec2 from, glm::vec2 to) { draw_key(drawing_, (from + to) / 2.0F, 0); });
        add(has(Marker::Kind::chest), "Chest", [&](glm::vec2 /*from*/, glm::vec2 to) {
            drawing_.add({bar(to - glm::vec2(1.4F, 0), to, 0.9F)}, ink::outlined(ink::gold, 0.1F));
        });
        add(!layout.stairs.empty(), "Stair, narrowing downward",
            [&](glm::vec2 from, glm::vec2 to) { draw_stair(drawing_, from, to, 2.2F); });
        add(has_lights, "Light",
            [&](glm::vec2 /*from*/, glm::vec2 to) { draw_flame(drawing_, to); });
        add(has_solution, "The way through", [&](glm::vec2 from, glm::vec2 to) {
            drawing_.add({{from, to}}, ink::solution_pen());
        });
    }

    void add_key(const std::vector<KeyEntry>& entries) {
        // A large map has many rooms, and its key need be no larger than their numbers are.
        const float size = std::min(1.15F, 2.4F / em_);
        const float line = size * em_ * 1.25F;
        const float indent = 2.2F * size * em_;
        const float columns = std::max(
            1.0F, std::round(width_ / (letters_a_line * letter_share * size * em_ + indent)));
        const auto letters = static_cast<std::size_t>((width_ / columns - 1.4F * indent) /
                                                      (letter_share * size * em_));
        float total = 0;
        for (const KeyEntry& entry : entries) {
            total += (1.5F + static_cast<float>(wrapped(entry.contents, letters).size())) * line;
        }

        y_ += em_;
        drawing_.add({{{0, y_}, {width_, y_}}}, ink::pen(0.06F * em_));
        const float top = y_ += em_;
        glm::vec2 at(0, top);
        for (const KeyEntry& entry : entries) {
            at = at.y - top >= total / columns ? glm::vec2(at.x + width_ / columns, top) : at;
            at.y += line;
            drawing_.items.emplace_back(Drawing::Label{std::to_string(entry.number), at,
                                                       size * em_ * 0.9F, ink::red,
                                                       Drawing::Label::Face::figures});
            write(entry.heading, at + glm::vec2(indent, 0), size * 1.1F,
                  Drawing::Label::Face::bold);
            for (const std::string& text : wrapped(entry.contents, letters)) {
                at.y += line;
                write(text, at + glm::vec2(indent, 0), size, Drawing::Label::Face::regular);
            }
            at.y += line / 2;
            y_ = std::max(y_, at.y);
        }
    }

    /// Rules a border, and lays the paper under everything.
    void finish() {
        const Rect content{{0, 0}, {width_, y_}};
        drawing_.page = content.grown(4.5F * em_);
        drawing_.add({rectangle(content.grown(2.2F * em_))},
                     {.line = ink::black, .width = 0.06F * em_});
        drawing_.add({rectangle(content.grown(2.65F * em_))},
                     {.line = ink::black, .width = 0.22F * em_});
        drawing_.items.insert(
            drawing_.items.begin(),
            Drawing::Shape{{rectangle(drawing_.page.grown(em_))}, ink::wash(ink::paper)});
    }

private:
    void write(const std::string& text, glm::vec2 position, float ems, Drawing::Label::Face face,
               bool is_centred = false) {
        drawing_.items.emplace_back(
            Drawing::Label{text, position, ems * em_, ink::black, face, is_centred});
    }

    Drawing& drawing_;
    float width_;
    float em_;
    float y_ = 0;
};

/// Players are not told the seed, from which they could make the whole level.
std::string subtitle_for(const Region& region, const ExportOptions& options) {
    const std::string quoted = quote(region.blueprint.recipe.seed);  // Which cuts it short.
    std::vector<std::string> parts{options.is_for_players
                                       ? "Players\u2019 map"
                                       : "Seed " + quoted.substr(1, quoted.size() - 2)};
    if (options.floor > 0) {
        parts.push_back(fmt::format("floor {}", options.floor));
    }
    if (region.range != region.level->extent()) {
        const glm::dvec3 corner = region.range.first.corner();
        parts.push_back(fmt::format("from x {:.0f}, z {:.0f}", corner.x, corner.z));
    }
    return join(parts, ", ");
}

void add_scale(Page& page, const ExportOptions& options, float width, const std::string& remark) {
    const float rough = width / 36;
    if (options.has_grid && options.square_m < 2.5F) {
        const float squares = std::max(1.0F, std::round(rough / options.square_m));
        page.add_scale(squares * options.square_m, fmt::format("{} ft", squares * 25),
                       fmt::format("A square is 5 ft in play, and {} m in the level. {}",
                                   options.square_m, remark));
        return;
    }
    const float decade = std::pow(10.0F, std::floor(std::log10(rough)));
    const float length = decade * (rough >= 5 * decade ? 5.0F : rough >= 2 * decade ? 2.0F : 1.0F);
    page.add_scale(
        length, fmt::format("{:g} m", 5 * length),
        (options.has_grid ? fmt::format("A square is {} m. ", options.square_m) : "") + remark);
}

}  // namespace

Drawing draw_map(const Region& region, const ExportOptions& given) {
    const IndoorPlan layout =
        given.is_for_players ? without_secrets(region.indoors) : region.indoors;
    ExportOptions options = given;
    std::vector<Panel> panels;
    std::vector<KeyEntry> key;
    glm::vec2 size(0);
    bool is_outdoors = false;
    for (const std::optional<int> floor : floors_to_show(region, options)) {
        const Storey storey(region, floor);
        is_outdoors = storey.is_outdoors();
        options.has_grid =
            options.has_grid &&
            (!is_outdoors || options.square_m >= storey.area.size().x * finest_land_square);
        const Panel& panel = panels.emplace_back(is_outdoors ? draw_land(storey, options)
                                                             : draw_floor(storey, layout, options));
        key.insert(key.end(), panel.key.begin(), panel.key.end());
        size = glm::max(size, panel.drawing.page.size());
    }

    const auto count = static_cast<float>(panels.size());
    const float columns = std::clamp(std::round(std::sqrt(count * size.y / size.x)), 1.0F, count);
    const float width = std::max(size.x * columns * (columns > 1 ? 1.03F : 1), size.y * 0.6F);
    Drawing drawing{.title = as_heading(region.blueprint.recipe.generator)};
    Page page(width, drawing);
    page.add_title(drawing.title, subtitle_for(region, options));
    page.add_panels(panels, size, static_cast<std::size_t>(columns),
                    is_outdoors || region.range != region.level->extent());
    add_scale(page, options, width, panels.front().remark);
    if (!is_outdoors) {
        const bool has_lights =
            std::any_of(region.chunks.begin(), region.chunks.end(),
                        [](const auto& it) { return !it.second->lights.empty(); });
        page.add_legend(layout, options.floor, has_lights,
                        region.blueprint.recipe.look.solution && region.level->traits().exit &&
                            !options.is_for_players);
    }
    if (!key.empty()) {
        page.add_key(key);
    }
    page.finish();
    return drawing;
}

}  // namespace undercroft
