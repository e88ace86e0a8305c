// Tiles, a clear background and palettes, on a furnished level.

#include "tests/support/rendering.h"

namespace undercroft {
namespace {

class Photo : public Rendering {
protected:
    Photo() {
        kit = built_in_kit();
        level = make_recipe("room", "1", "{}", *kit).generate(kit);
        const Scene room = gather(*level, level->extent().value());
        chunks = chunks_of(room);
        bounds = room.bounds;
        frame.environment = {};
        frame.size = {192, 108};
        view_from(View::orbit);
    }

    void view_from(View view) {
        frame.camera = overview_camera(view);
        frame.camera.frame(bounds, {}, 16.0F / 9);
        if (view == View::eye) {
            frame.camera = {view, level->start().feet + glm::dvec3(0, 1.65, 0), level->start().yaw};
        }
    }

    std::shared_ptr<const EditedLevel> level;
    Chunks chunks;
    Bounds bounds;
};

TEST_F(Photo, TilesMakeTheSamePictureAsOneDraw) {
    for (const Quality quality : {Quality::low, Quality::high}) {
        for (const View view : {View::orbit, View::iso, View::eye}) {
            frame.quality = quality;
            view_from(view);
            const Pixels whole = draw(chunks);
            const Pixels tiled = draw_in_tiles(chunks, {192, 41});
            EXPECT_LT(share_differing(tiled, whole, 3), 0.004)
                << view_names()[static_cast<int>(view)];

            // Small tiles have a small picture of the whole to go by, as a poster's do.
            const Pixels poster = draw_in_tiles(chunks, {48, 25});
            EXPECT_LT(share_differing(poster, draw_in_tiles(chunks, {37, 48}), 3), 0.004);
            EXPECT_LT(share_differing(poster, whole, 24), 0.03);

            // One row of seam is 0.9% of the picture, so that would show.
            Pixels seamed = tiled;
            std::for_each_n(&seamed[4 * 41 * frame.size.x], 4 * frame.size.x,
                            [](std::uint8_t& it) { it -= 5; });
            EXPECT_GT(share_differing(seamed, whole, 3), 0.004);
        }
    }
}

TEST_F(Photo, AClearBackgroundLeavesOnlyTheLevel) {
    view_from(View::top);
    frame.environment.bedrock = false;
    frame.is_transparent = true;
    for (const Quality quality : {Quality::low, Quality::high}) {
        frame.quality = quality;
        const Pixels pixels = draw(chunks);
        EXPECT_EQ(colour_at(pixels, {0, 0}).a, 255);
        EXPECT_EQ(colour_at(pixels, {-10.4F, 0}).a, 0);

        int soft = 0;
        for (std::size_t i = 3; i < pixels.size(); i += 4) {
            soft += pixels[i] > 0 && pixels[i] < 255 ? 1 : 0;
        }
        EXPECT_EQ(soft > 50, quality == Quality::high) << "edges are anti-aliased";
    }

    frame.environment.bedrock = true;
    EXPECT_EQ(colour_at(draw(chunks), {-10.4F, 0}).a, 255);
}

TEST_F(Photo, EachPaletteRepaintsTheLevelWithoutUploadingAnything) {
    frame.is_transparent = true;
    frame.environment.bedrock = false;
    std::vector<Pixels> pictures;
    for (std::size_t palette = 0; palette < palette_names().size(); ++palette) {
        apply_look({.palette = static_cast<Palette>(palette), .bedrock = false}, frame);
        pictures.push_back(draw(chunks));
    }
    for (std::size_t i = 0; i < palette_names().size(); ++i) {
        EXPECT_GT(share_differing(pictures[i], pictures[(i + 1) % palette_names().size()], 12),
                  0.05);
    }
    EXPECT_EQ(gl.renderer.pool_stats().drawable_uploads, 1U);
    EXPECT_EQ(gl.renderer.pool_stats().chunk_uploads, 1U);
}

TEST_F(Photo, KeptShadowsAreThoseThatWouldBeDrawnAfresh) {
    frame.quality = Quality::high;
    const Pixels first = draw(chunks);
    const std::size_t with_shadows = stats.triangles;
    EXPECT_EQ(draw(chunks), first);
    EXPECT_LT(stats.triangles, with_shadows / 2);

    const std::vector<std::function<void()>> changes{
        [&] { frame.hidden[static_cast<std::size_t>(Role::prop)] = 1; },
        [&] { frame.environment = {.time_of_day = 9}; },
        [&] { view_from(View::eye); },
        [&] { frame.camera.yaw += 120; },
        [&] {
            Scene bare = *chunks.begin()->second;
            std::erase_if(bare.instances, [&](const Instance& it) {
                return kit->pieces[it.piece].role == Role::prop;
            });
            chunks = chunks_of(bare);
        },
        [&] { view_from(View::iso); },
        [&] { frame.quality = Quality::low; }};
    for (const auto& change : changes) {
        change();
        const Pixels kept = draw(chunks);
        gl.renderer.forget_shadows();
        EXPECT_LT(share_differing(draw(chunks), kept, 2), 0.001);
    }
}

}  // namespace
}  // namespace undercroft
