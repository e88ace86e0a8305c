#include <glad/gl.h>

#include <cstdlib>

#include "engine/core/text.h"
#include "engine/render/shader_source.h"
#include "tests/support/rendering.h"

namespace undercroft {
namespace {

/// A renderer with its own copy of the shaders.
class Reloading : public Rendering {
protected:
    Reloading() {
        std::filesystem::copy(source_folder() / "shaders", folder.path());
        renderer = std::make_unique<LevelRenderer>(folder.path());
        renderer->set_scene(kit, field({}, 8));
    }

    Pixels picture() {
        renderer->draw(frame);
        return renderer->read_pixels();
    }

    /// Returns the line that the change is on.
    long edit(const std::string& name, const std::string& from, const std::string& to) {
        std::string text = folder.read(name);
        const std::size_t at = text.find(from);
        folder.write(name, text.replace(at, from.size(), to));
        return 1 + std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(at), '\n');
    }

    TemporaryFolder folder;
    std::unique_ptr<LevelRenderer> renderer;
};

TEST_F(Reloading, ABrokenIncludeIsNamedOnceAndTheOldShaderRunsUntilItIsMended) {
    const Pixels before = picture();
    EXPECT_FALSE(renderer->reload_shaders());

    const long line = edit("display.glsl", "vec3 toned =", "vec3 toned = no_such_thing *");
    EXPECT_FALSE(renderer->reload_shaders());
    EXPECT_THAT(
        renderer->shader_errors(),
        ElementsAre(AllOf(testing::StartsWith("display.glsl:" + std::to_string(line) + ": "),
                          HasSubstr("no_such_thing"))));
    EXPECT_EQ(picture(), before);

    frame.quality = Quality::medium;
    EXPECT_NO_THROW(picture()) << "a variant that is first used now comes from the old source";
    frame.quality = Quality::low;

    edit("display.glsl", "no_such_thing", "0.3");
    EXPECT_TRUE(renderer->reload_shaders());
    EXPECT_THAT(renderer->shader_errors(), IsEmpty());
    EXPECT_GT(share_differing(picture(), before, 10), 0.5);
}

TEST_F(Reloading, AMissingFileAndAFaultInAnotherQualityAreErrorsToo) {
    const Pixels before = picture();
    edit("halo.frag", "v_light * strength", "v_light * +");
    edit("overlay.frag", "view.glsl", "vista.glsl");
    renderer->reload_shaders();
    EXPECT_THAT(renderer->shader_errors(),
                ElementsAre(HasSubstr("halo.frag:"),
                            AllOf(HasSubstr("overlay.frag:1: "), HasSubstr("vista.glsl"))));
    EXPECT_EQ(picture(), before);
}

TEST(ShaderSource, ExplainsEachDriversLog) {
    TemporaryFolder folder;
    folder.write("part.glsl", "\xEF\xBB\xBFone\r\ntwo\r\n");
    const ShaderSource source(folder.write("main.frag", "a\n#include \"part.glsl\"\nb\n"));
    EXPECT_THAT(ShaderSource(folder.write("b.frag", "x; // m\xC2\xB2\n")).text({}),
                testing::EndsWith("x; \n\n"));
    EXPECT_EQ(source.explain("0:3(5): error: bad\n"), "part.glsl:2: error: bad");
    EXPECT_EQ(source.explain("0(1) : error C0000: bad"), "main.frag:1: error C0000: bad");
    EXPECT_EQ(source.explain("ERROR: 0:5: 'x' : bad"), "main.frag:3: 'x' : bad");
    EXPECT_EQ(source.explain("Out of 100 registers"), "main.frag: Out of 100 registers");
}

/// Compiles every variant of every shader in a folder with glslang, and returns its complaints.
std::string glslang_errors(const std::filesystem::path& shaders, ShaderDialect dialect) {
    TemporaryFolder folder;
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(shaders)) {
        for (const ShaderVariant variant : all_shader_variants()) {
            if (entry.path().extension() != ".glsl") {
                folder.write(std::to_string(++count) + "-" + entry.path().filename().string(),
                             ShaderSource(entry.path()).text(variant, dialect));
            }
        }
    }
    const std::string command =
        "cd '" + folder.path().string() + "' && glslangValidator *.* > log 2>&1";
    return std::system(command.c_str()) == 0 ? "" : "Failed: " + folder.read("log");
}

TEST(Shaders, CompileAsGlsl330AndAsEs300) {
    EXPECT_EQ(glslang_errors(source_folder() / "shaders", ShaderDialect::core_330), "");
    EXPECT_EQ(glslang_errors(source_folder() / "shaders", ShaderDialect::es_300), "");

    TemporaryFolder desktop_only;
    desktop_only.write("a.frag", "uniform samplerBuffer u_table;\nvoid main() {}\n");
    EXPECT_EQ(glslang_errors(desktop_only.path(), ShaderDialect::core_330), "");
    EXPECT_THAT(glslang_errors(desktop_only.path(), ShaderDialect::es_300),
                HasSubstr("samplerBuffer"));
}

TEST(DebugOutput, IsHeardAndFailsTheNextCheck) {
    setenv("UNDERCROFT_GL_DEBUG", "1", 1);
    const Headless gl;
    if (GLAD_GL_KHR_debug == 0) {
        GTEST_SKIP() << "This driver has no debug output.";
    }
    EXPECT_NO_THROW(check_gl("starting"));
    glDebugMessageInsert(GL_DEBUG_SOURCE_APPLICATION, GL_DEBUG_TYPE_PORTABILITY, 1,
                         GL_DEBUG_SEVERITY_LOW, -1, "a risky call");
    EXPECT_THAT([] { check_gl("testing"); },
                testing::ThrowsMessage<RunError>(HasSubstr("a risky call")));
}

}  // namespace
}  // namespace undercroft
