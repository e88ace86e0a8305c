#include "generators/levels/town/grid_story.h"

#include "generators/settlement/sea_bed.h"

namespace undercroft {
namespace {

constexpr Ink settled{{0.95F, 0.95F, 0.9F}};
constexpr float line_m = 0.3F;

/// Draws on the level of the streets.
struct Pen {
    Overlay& overlay;
    glm::vec3 offset;

    void line(glm::vec2 from, glm::vec2 to, const Ink& ink) const {
        overlay.add_ribbon(at_height(from, 0) + offset, at_height(to, 0) + offset, line_m,
                           line_m / 2, ink);
    }
};

glm::vec2 metres_of(GridPoint lattice) {
    return glm::vec2(position_of(lattice)) / float{ticks_a_metre};
}

std::size_t share_of(std::size_t count, float progress) {
    return static_cast<std::size_t>(std::ceil(static_cast<float>(count) * progress));
}

void draw_faces(std::span<const Face> faces, const Pen& pen) {
    for (const Face& face : faces) {
        for (int i = 0; i < face.count; ++i) {
            pen.line(metres_of(face.corners[i]), metres_of(face.corners[(i + 1) % face.count]),
                     settled);
        }
    }
}

/// The edges that are about to go are picked out.
void draw_merging(std::span<const Face> faces, float progress, const Pen& pen) {
    const auto pairs = static_cast<std::size_t>(std::count_if(
        faces.begin(), faces.end(), [](const Face& face) { return face.count == 4; }));
    const std::size_t merged = share_of(pairs, progress);
    for (std::size_t i = merged; i < pairs; ++i) {
        pen.line(metres_of(faces[i].corners[0]), metres_of(faces[i].corners[2]),
                 i < merged + pairs / 12 ? inks::fresh : settled);
    }
    draw_faces(faces, pen);
}

/// Lines grow from the middle of each edge to the centre of its face.
void draw_splitting(std::span<const Face> faces, float progress, const Pen& pen) {
    const QuadGrid grid(faces);
    for (const QuadGrid::Corners& corners : grid.quads()) {
        const Quad quad = grid.place(corners);
        pen.line(quad[1], glm::mix(quad[1], quad[2], progress), inks::fresh);
    }
    draw_faces(faces, pen);
}

void draw_between(const QuadGrid& from, const QuadGrid& to, float share, const Pen& pen) {
    const auto place = [&](int vertex) {
        return glm::mix(from.place(vertex), to.place(vertex), share);
    };
    for (const QuadGrid::Corners& quad : from.quads()) {
        for (std::size_t i = 0; i < quad.size(); ++i) {
            const int next = quad[(i + 1) % 4];
            if (quad[i] < next || from.is_boundary(next)) {
                pen.line(place(quad[i]), place(next), settled);
            }
        }
    }
}

}  // namespace

void record_grid(const TownParameters& parameters, Seed seed, Timeline& timeline) {
    // Until there are quays, there are no shallows either.
    const Timeline::Draft bare_sea = [](float /*progress*/) {
        Scene scene;
        scene.set_ground(open_sea());
        return Chunks{{{}, std::make_shared<const Scene>(scene)}};
    };
    const auto add = [&](const char* name, float duration, auto draw,
                         const std::vector<Role>& builds = {}) {
        timeline.add_stage({.name = name,
                            .duration = duration,
                            .builds = builds,
                            .draft = builds.empty() ? bare_sea : nullptr,
                            .overlay = [draw](float progress, glm::vec3 offset, Overlay& overlay) {
                                draw(progress, Pen{overlay, offset});
                            }});
    };
    const auto relaxed = [parameters, seed](int iterations) {
        TownParameters fewer = parameters;
        fewer.relaxation.iterations = std::min(iterations, parameters.relaxation.iterations);
        return make_town_grid(fewer, seed);
    };
    const std::vector<Face> triangles = fill_hexagon(parameters.rings);
    const std::vector<Face> faces = pair_town_triangles(parameters, seed);

    add("Triangles", 1, [=](float progress, const Pen& pen) {
        draw_faces(std::span(triangles).first(share_of(triangles.size(), progress)), pen);
    });
    add("Merge", 1.5F, [=](float progress, const Pen& pen) { draw_merging(faces, progress, pen); });
    add("Split", 1, [=](float progress, const Pen& pen) { draw_splitting(faces, progress, pen); });
    add("Outline", 0.5F, [=](float progress, const Pen& pen) {
        draw_between(QuadGrid(faces), relaxed(0), progress, pen);
    });

    // The first steps move the most, so they are given the most time.
    add("Relax", 2, [=](float progress, const Pen& pen) {
        const float steps =
            progress * progress * static_cast<float>(parameters.relaxation.iterations);
        const auto done = static_cast<int>(steps);
        draw_between(relaxed(done), relaxed(done + 1), steps - static_cast<float>(done), pen);
    });

    const QuadGrid finished = make_town_grid(parameters, seed);
    add("Streets", 0.7F,
        [=](float /*progress*/, const Pen& pen) { draw_between(finished, finished, 0, pen); },
        {Role::floor, Role::stairs});
    timeline.add_building_stage("Walls", 1, {Role::wall, Role::pillar});
    timeline.add_building_stage("Roofs", 0.7F, {Role::roof});
    timeline.add_building_stage("Props", 0.5F, {Role::prop, Role::tree});
}

}  // namespace undercroft
