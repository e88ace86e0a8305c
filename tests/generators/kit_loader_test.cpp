#include "generators/kit/manifest/kit_loader.h"

#include "engine/models/model_store.h"
#include "generators/kit/manifest/manifest_edits.h"
#include "generators/kit/round_floor.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

class KitLoader : public testing::Test {
protected:
    KitLoader() {
        folder.write("wall.obj", boxes_obj({{{0, 0, 0}, {2, 3, 0.5F}}}));
        folder.write("tile.obj",
                     boxes_obj({{{0, -1, 0}, {2, 0.25F, 2}}, {{0, 0, 0}, {0.25F, 0.5F, 0.25F}}}));
        folder.write("lid.obj", boxes_obj({{{0, 3, 0}, {2, 4, 1}}}));
    }

    Kit load(const std::string& more_pieces, const std::string& more = "") {
        return load_kit(
            folder.write("kit.json", R"({"pieces": [{"role": "wall", "files": ["wall.obj"]},
            {"role": "floor", "files": ["tile.obj"]},)" +
                                         more_pieces + "]," + more + "}"),
            notices);
    }
    std::string refusal(const std::string& more_pieces, const std::string& more = "") {
        return refusal_of([&] { load(more_pieces, more); });
    }

    TemporaryFolder folder;
    Notices notices;
};

TEST_F(KitLoader, MeasuresPiecesAfterScaleAndTurn) {
    const Kit kit = load(
        R"({"name": "turned", "role": "prop", "files": "wall.obj", "turn": 90, "scale": 0.25})",
        R"("scale": 2)");
    EXPECT_EQ(kit.pieces[0].bounds, (Bounds{{0, 0, 0}, {4, 6, 1}}));
    EXPECT_EQ(kit.pieces[0].wall().centre_line, 0.5);
    EXPECT_EQ(kit.pieces[1].floor().surface, 0.5) << "the pebble on the tile is not its surface";
    EXPECT_EQ(kit.pieces[2].bounds, (Bounds{{0, 0, -1}, {0.25F, 1.5F, 0}}));
}

TEST_F(KitLoader, IncludesOtherKitsAfterItsOwnPieces) {
    folder.write("more.json", R"({"pieces": [{"role": "wall", "files": "wall.obj"},
        {"role": "floor", "files": "lid.obj"}, {"role": "prop", "files": "tile.obj", "name": "slab"}]})");
    const Kit kit = load("", R"("include": "more.json")");
    ASSERT_EQ(kit.pieces.size(), 5U);
    EXPECT_EQ(kit.pieces[2].name, "more_wall");
    EXPECT_EQ(kit.prop_rules.at(0).piece, "slab");

    EXPECT_THAT(refusal("", R"("include": ["gone.json"])"),
                AllOf(HasSubstr("include[0]"), HasSubstr("no manifest at")));
    EXPECT_THAT(refusal("", R"("include": ["kit.json"])"), HasSubstr("cannot include others"));
}

TEST_F(KitLoader, AnIncludedKitsFilesAreNamedFromTheFolderOfTheFirst) {
    folder.write("far/models/box.obj", folder.read("wall.obj"));
    folder.write("far/more.json",
                 R"({"folder": "models", "pieces": {"role": "prop", "files": "box.obj"}})");
    EXPECT_THAT(load("", R"("include": "far/more.json")").pieces.at(2).source.files,
                ElementsAre("far/models/box.obj"));
}

TEST_F(KitLoader, FollowsAPathOutOfALinkedFolder) {
    folder.write("far/box.obj", folder.read("wall.obj"));
    std::filesystem::create_directory(folder.path() / "far/inner");
    std::filesystem::create_directory_symlink("far/inner", folder.path() / "link");
    EXPECT_EQ(load(R"({"role": "prop", "files": "link/../box.obj"})").pieces.at(2).name, "box");
}

TEST_F(KitLoader, ATurnedTreeStaysOnItsPivot) {
    load(R"({"role": "tree", "name": "oak", "files": "wall.obj", "offset": [-1, 0, -0.25]})");
    ModelStore store;
    Manifest manifest = read_manifest(folder.path() / "kit.json", store.log);
    manifest.document = with_turn(manifest.document, 2, 90);
    EXPECT_EQ(base_of(build_kit(manifest, store, notices).pieces.at(2).bounds), glm::vec3(0));
}

TEST_F(KitLoader, APaletteFollowsTheManifestAndOutlastsCuttingAFloor) {
    folder.write("dark.mtl", "newmtl slab\nKd 0.5 0.5 0.5\n");
    folder.write("base.mtl", "newmtl slab\nKd 1 1 1\n");
    folder.write("slab.obj", "mtllib base.mtl\nusemtl slab\n" + folder.read("tile.obj"));
    const Kit kit = load(R"({"role": "floor", "files": "slab.obj", "two_sided": true})",
                         R"("colours": "srgb", "palettes": {"obsidian": "dark.mtl"})");
    const Piece disc = cut_round_floor(kit.pieces.at(2), 12).value();
    const Material& dark = disc.mesh().parts.at(0).material_in(Palette{2});
    EXPECT_NEAR(dark.colour.r, 0.215, 0.005);
    EXPECT_TRUE(dark.is_two_sided);
}

TEST_F(KitLoader, APieceMayBeSeveralFiles) {
    const Piece chest =
        load(R"({"name": "chest", "role": "prop", "files": ["wall.obj", "lid.obj"]})").pieces[2];
    EXPECT_EQ(chest.mesh().triangle_count(), 24U);
    EXPECT_EQ(chest.bounds, (Bounds{{0, 0, 0}, {2, 4, 1}}));
}

TEST_F(KitLoader, StatedBoundsWinAndAloneMakeTheFingerprint) {
    const std::string lid =
        R"({"role": "prop", "files": "lid.obj", "bounds": {"min": [0, 0, 0], "max": [1, 1, 1]}})";
    const Kit before = load(lid);
    EXPECT_EQ(before.pieces[2].bounds, (Bounds{{0, 0, 0}, {1, 1, 1}}));
    EXPECT_NE(load(R"({"role": "prop", "files": "lid.obj"})").fingerprint(), before.fingerprint());

    folder.write("lid.obj", boxes_obj({{{0, 0, 0}, {5, 5, 5}}}));
    EXPECT_EQ(load(lid).fingerprint(), before.fingerprint());
}

TEST(KitMeasures, FindADoorwaysGapAndKeepAVariantOnItsLine) {
    const auto kit = box_kit({1, 2, 3});
    EXPECT_EQ(kit->pieces[2].wall().opening, (Rect{{0.25F, 2}, {1.75F, 4.5F}}));
    EXPECT_EQ(kit->pieces[1].wall().centre_line, 3)
        << "shelves stand out of the wall; they do not move it";
}

TEST_F(KitLoader, RefusesWithTheRemedy) {
    EXPECT_THAT(refusal(R"({"role": "prop", "files": "gone.obj"})"),
                AllOf(HasSubstr("kit.json: pieces[2].files"), HasSubstr("gone.obj is missing")));
    EXPECT_THAT(refusal(R"({"role": "porp", "files": "lid.obj"})"),
                HasSubstr("Did you mean \"prop\""));
    EXPECT_THAT(refusal(R"({"role": "prop", "files": "wall.obj"})"),
                HasSubstr("already called \"wall\""));
    EXPECT_THAT(refusal(R"({"role": "doorway", "files": "lid.obj"})"), HasSubstr("no gap"));
    EXPECT_THAT(refusal(R"({"name": "b", "role": "wall", "files": "wall.obj", "turn": 90})"),
                HasSubstr("runs along X"));
    EXPECT_THAT(refusal("", R"("scale": 100)"), HasSubstr("Set \"scale\""));
    EXPECT_THAT(refusal("", R"("prop_rules": [{"piece": "barrel"}])"),
                HasSubstr("no prop \"barrel\""));
    EXPECT_THAT(refusal("", R"("version": 2)"), HasSubstr("Update Undercroft"));
}

TEST_F(KitLoader, PropsAreTaggedByTheirNamesUnlessTheySayOtherwise) {
    const Kit kit = load(R"({"name": "Wall_torchMounted2", "role": "prop", "files": "lid.obj"},
                            {"name": "b", "role": "prop", "files": "lid.obj", "tags": "Great Hall, chest"},
                            {"name": "round_cave", "role": "floor", "files": "tile.obj"})");
    EXPECT_THAT(kit.pieces[2].tags, ElementsAre("wall", "torch", "mounted"));
    EXPECT_THAT(kit.pieces[3].tags, ElementsAre("great_hall", "chest"));
    EXPECT_FALSE(kit.pieces[4].is_special());
}

TEST_F(KitLoader, MeasuresAStairsRiseBetweenItsBalustrades) {
    folder.write("steps.obj", boxes_obj({{{-1, 0, 1}, {1, 0.5F, 2}},
                                         {{-1, 0, 0}, {1, 1, 1}},
                                         {{-1, 0, -1}, {1, 1.5F, 0}},
                                         {{1, 0, -1}, {1.2F, 2.5F, 2}}}));
    EXPECT_FLOAT_EQ(load(R"({"role": "stairs", "files": "steps.obj"})").pieces[2].stairs().rise,
                    1.5);
    for (const std::string turn : {"90", "180", "270"}) {
        EXPECT_THAT(refusal(R"({"role": "stairs", "files": "steps.obj", "turn": )" + turn + "}"),
                    HasSubstr("must climb"));
    }
}

TEST_F(KitLoader, AKitMayAddThemesAndIsToldOfOneThatLooksMisspelt) {
    const Kit kit = load("", R"("themes": {"Magic Shop": [], "libary": []})");
    EXPECT_THAT(notices, ElementsAre(HasSubstr("Did you mean \"library\"")));
    EXPECT_THAT(kit.room_themes(), testing::IsSupersetOf({"crypt", "magic_shop", "libary"}));
    EXPECT_THAT(refusal("", R"("themes": {" ": []})"), HasSubstr("a theme's name"));
    EXPECT_THAT(refusal("", R"("themes": {"plain": []})"), HasSubstr("prop rules"));
}

TEST_F(KitLoader, AKitKeepsItsOwnThemesAndBorrowsTheOthers) {
    Kit kit =
        load("", R"("themes": {"Great Hall": {"tags": "lid", "pattern": "rows"}, "crypt": []})");
    EXPECT_THAT(notices,
                ElementsAre(HasSubstr("no prop tagged \"lid\", which its great_hall theme")));
    const std::string before = kit.fingerprint();
    kit.borrow_from(*built_in_kit());
    EXPECT_EQ(kit.themes.at("great_hall").size(), 1U);
    EXPECT_TRUE(kit.themes.at("crypt").empty());
    EXPECT_FALSE(kit.themes.at("library").empty());
    EXPECT_NE(kit.fingerprint(), before);

    EXPECT_THAT(refusal("", R"("themes": {"crypt": [{"tags": [], "pattern": "rows"}]})"),
                HasSubstr("themes.crypt[0].tags"));
    EXPECT_THAT(
        refusal("", R"("themes": {"crypt": [{"tags": "a", "pattern": "clutter", "spacing": 0}]})"),
        HasSubstr("out of range"));
}

TEST(BuiltInKit, KeepsToItsTriangleBudgets) {
    const Kit& kit = *built_in_kit();
    for (const Piece& piece : kit.pieces) {
        const std::size_t triangles = piece.mesh().triangle_count();
        if (piece.role == Role::wall) {
            EXPECT_LE(triangles, piece.wall().keep_clear ? 600U : 390U) << piece.name;
        }
        if (piece.role == Role::floor && !piece.has_tag(round_tag)) {
            EXPECT_LE(triangles, 75U) << piece.name;
        }
        if (triangles > 250) {
            EXPECT_LE(piece.details.back().mesh.triangle_count(), triangles * 3 / 4) << piece.name;
        }
    }
    EXPECT_GE(kit.with_role(Role::prop).size(), 24U);
}

TEST(KitPalettes, RepaintMaterialsByNameAndSayWhatIsWrong) {
    TemporaryFolder folder;
    folder.write("base.mtl", "newmtl brick\nKd 1 0 0\nKs 0.3 0.3 0.3\nNs 40\n");
    folder.write("dark.mtl", "newmtl brick\nKd 0 0 1\nnewmtl brik\n");
    folder.write("block.obj",
                 "mtllib base.mtl\nusemtl brick\n" + boxes_obj({{{0, 0, 0}, {4, 4, 1}}}));
    Notices notices;
    const auto load = [&](const std::string& palettes) {
        const std::string pieces = R"({"pieces": [{"role": "wall", "files": "block.obj"},
            {"name": "floor", "role": "floor", "files": "block.obj"}], "palettes": )";
        return load_kit(folder.write("kit.json", pieces + palettes + "}"), notices);
    };

    const Mesh::Part part = load(R"({"Obsidian": "DARK.mtl"})").pieces[0].mesh().parts[0];
    EXPECT_EQ(part.material_in(Palette{2}).colour, glm::vec3(0, 0, 1));
    EXPECT_EQ(part.material_in(Palette{1}).colour, glm::vec3(1, 0, 0));
    EXPECT_FLOAT_EQ(part.material.gloss, 0.3F);
    EXPECT_EQ(part.material.shininess, 40);
    EXPECT_THAT(notices, ElementsAre(AllOf(HasSubstr("dark.mtl"), HasSubstr("brik"))));

    EXPECT_THAT(refusal_of([&] { load(R"({"obsidan": "dark.mtl"})"); }), HasSubstr("obsidian"));
    EXPECT_THAT(refusal_of([&] { load(R"({"obsidian": "gone.mtl"})"); }),
                AllOf(HasSubstr("palettes.obsidian"), HasSubstr("gone.mtl is missing")));
    EXPECT_THAT(refusal_of([&] { load(R"({"obsidian": "block.obj"})"); }),
                HasSubstr("no material"));
}

TEST(BuiltInKit, EveryMeshKeepsToItsFrozenBounds) {
    for (const Piece& piece : built_in_kit()->pieces) {
        Bounds measured = piece.mesh().bounds();
        if (piece.role == Role::wall || piece.role == Role::doorway) {
            EXPECT_GT(measured.min.y, -0.13) << "its footing stays above the ceiling below";
            measured.min.y = std::max(measured.min.y, 0.0F);
        }
        const glm::vec3 error = glm::max(glm::abs(measured.min - piece.bounds.min),
                                         glm::abs(measured.max - piece.bounds.max));
        EXPECT_LT(std::max({error.x, error.y, error.z}), 0.05) << piece.name;
    }
}

}  // namespace
}  // namespace undercroft
