#include <fmt/core.h>
#include <sys/stat.h>

#include "engine/core/text.h"
#include "engine/models/model_store.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

const std::string square = "v 0 0 0\nv 2 0 0\nv 2 2 0\nv 0 2 0\n";

class ObjLoader : public testing::Test {
protected:
    Mesh load(const std::string& text) {
        ModelStore store;
        Mesh mesh = store.model(folder.write("model.obj", text)).mesh();
        const Notices said = store.log.take_notices();
        notices.insert(notices.end(), said.begin(), said.end());
        return mesh;
    }
    std::string refusal(const std::string& text) {
        return refusal_of([&] { load(text); });
    }

    TemporaryFolder folder;
    Notices notices;
};

TEST_F(ObjLoader, ReadsTheSameSquareHoweverItIsWritten) {
    for (const std::string& text :
         {square + "f 1 2 3 4", square + "f\u00A01 2\u00A03 4",
          "\xEF\xBB\xBF" + square + "f 1 2 3 4\r", square + "f -4 -3 \\\n -2 -1 # a face\n",
          square + "vn 0 0 1\nvt 0 0\nf 1//1 2/1/1 3/1 4/\n", "f 1 2 3 4\n" + square,
          to_utf16(u"\uFEFFv 0 0 0\r\nv 2 0 0\r\nv 2 2 0\r\nv\t0  2 0\r\nf 1 2 3 4\r\n", false)}) {
        const Mesh mesh = load(text);
        EXPECT_EQ(mesh.triangle_count(), 2U) << text;
        EXPECT_EQ(mesh.area(), 4) << text;
        EXPECT_EQ(mesh.vertices.at(0).normal, glm::vec3(0, 0, 1)) << text;
    }
}

TEST_F(ObjLoader, DoesNotWaitOnAPipeThatItNames) {
    ASSERT_EQ(mkfifo((folder.path() / "pipe.mtl").c_str(), 0600), 0);
    EXPECT_THAT(refusal("mtllib pipe.mtl\nusemtl a\n" + square + "f 1 2 3") + join(notices, ""),
                HasSubstr("pipe.mtl: this is not an ordinary file"));
}

TEST_F(ObjLoader, KeepsTheAreaOfAConcaveFaceWithManyCorners) {
    constexpr int teeth = 80;  // A comb: a 1 m spine, with teeth 1 m wide and 3 m long.
    std::string text = fmt::format("v 0 -1 0\nv {} -1 0\n", 2 * teeth);
    for (int x = 2 * teeth; x > 0; x -= 2) {
        text += fmt::format("v {0} 3 0\nv {1} 3 0\nv {1} 0 0\nv {2} 0 0\n", x, x - 1, x - 2);
    }
    text += "f";
    for (int corner = 1; corner <= 2 + 4 * teeth; ++corner) {
        text += fmt::format(" {}", corner);
    }

    const Mesh mesh = load(text + "\nf 1 2 3\n");
    EXPECT_EQ(mesh.triangle_count(), 4U * teeth + 1);
    EXPECT_DOUBLE_EQ(mesh.area(), 5 * teeth + 4 * teeth);
}

TEST_F(ObjLoader, ReadsFacesWhoseNormalsAndTextureCoordinatesWereStripped) {
    EXPECT_EQ(load(square + "f 1/7/9 2/8/9 3/9/9\n").vertices.at(0).normal, glm::vec3(0, 0, 1));
}

TEST_F(ObjLoader, SmoothsNormalsWithinAGroupOnly) {
    const std::string roof = "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\n";
    EXPECT_EQ(load(roof + "s 1\nf 1 2 3\nf 2 1 4\n").vertices.at(0).normal, glm::vec3(0, 1, 0));
    EXPECT_NEAR(load(roof + "s off\nf 1 2 3\nf 2 1 4\n").vertices.at(0).normal.x, 0.7071, 1e-4);
}

TEST_F(ObjLoader, FindsMaterialsAndTexturesByTheNamesThatExportersWrite) {
    std::filesystem::create_directory(folder.path() / "maps");
    std::filesystem::copy_file(source_folder() / "assets/kits/dungeon/wood.png",
                               folder.path() / "maps/old oak.png");
    folder.write(
        "my kit.mtl",
        "newmtl old oak\nmap_Kd -s 1 1 1 C:\\art\\Maps\\Old Oak.PNG\nnewmtl old red\nKd 1 0 0\n");

    const Mesh mesh =
        load("mtllib My Kit.mtl\n" + square + "usemtl old red\nf 1 2 3\nusemtl old oak\nf 1 3 4\n");
    EXPECT_THAT(notices, IsEmpty());
    EXPECT_EQ(mesh.parts.at(0).material.colour, glm::vec3(1, 0, 0));
    EXPECT_EQ(mesh.parts.at(1).material.colour, glm::vec3(1));
    EXPECT_EQ(mesh.parts.at(1).material.texture->width, 256);
}

TEST_F(ObjLoader, ReadsAJpegTexture) {
    folder.write("a.mtl",
                 "newmtl a\nmap_Kd " + (source_folder() / "tests/kits/orange.jpg").string());
    const Mesh mesh = load("mtllib a.mtl\nusemtl a\n" + square + "f 1 2 3\n");
    const std::vector<std::uint8_t>& rgba = mesh.parts.at(0).material.texture->rgba;
    EXPECT_NEAR(rgba.at(0), 240, 4);
    EXPECT_NEAR(rgba.at(1), 128, 4);
    EXPECT_NEAR(rgba.at(2), 16, 4);
}

TEST_F(ObjLoader, WarnsOfAMissingMaterialOrTexture) {
    folder.write("a.mtl", "newmtl a\nmap_Kd gone.png\n");
    const Mesh mesh = load("mtllib a.mtl\n" + square + "usemtl a\nf 1 2 3\nusemtl b\nf 1 3 4\n");
    EXPECT_THAT(notices, ElementsAre(HasSubstr("gone.png"), HasSubstr("\"b\" is not defined")));
    EXPECT_NE(mesh.parts.at(0).material.texture, nullptr);
}

TEST_F(ObjLoader, RefusesWithTheFileTheLineAndTheCause) {
    EXPECT_THAT(refusal(square + "f 1 2 5\n"),
                HasSubstr("model.obj: line 5: the face uses vertex 5"));
    EXPECT_THAT(refusal(square + "f 1 2 -5\n"), HasSubstr("vertex -5"));
    EXPECT_THAT(refusal(square + "f 0 1 2\n"), HasSubstr("start at 1"));
    EXPECT_THAT(refusal(square + "vn 0 0 1\nf 1//1 2//2 3//1\n"), HasSubstr("normal 2"));
    EXPECT_THAT(refusal("v 1,5 0 0\n"), HasSubstr("decimal comma"));
    EXPECT_THAT(refusal("v nan 0 0\n"), HasSubstr("not a number"));
    EXPECT_THAT(refusal(square), HasSubstr("no faces"));
}

}  // namespace
}  // namespace undercroft
