#include "engine/platform/atomic_file.h"

#include "tests/support/support.h"

namespace undercroft {
namespace {

TEST(AtomicFile, ReplacesOnlyWhenCommitted) {
    TemporaryFolder folder;
    const auto path = folder.write("level.json", "old");
    {
        AtomicFile abandoned(path);
        abandoned.write("half");
    }
    EXPECT_EQ(folder.read("level.json"), "old");

    AtomicFile file(path);
    file.write("new");
    EXPECT_EQ(folder.read("level.json"), "old");
    file.commit();
    EXPECT_EQ(folder.read("level.json"), "new");
    EXPECT_THAT(folder.names(), ElementsAre("level.json"));
}

TEST(AtomicFile, KeepsTheOldFilesPermissions) {
    TemporaryFolder folder;
    const auto path = folder.write("private.json", "old");
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
    AtomicFile(path).commit();
    EXPECT_EQ(std::filesystem::status(path).permissions(), std::filesystem::perms::owner_all);
}

TEST(AtomicFile, RenumbersRatherThanOverwrite) {
    TemporaryFolder folder;
    AtomicFile file(folder.path() / "shot.png", AtomicFile::IfPresent::renumber);
    folder.write("shot.png", "first");
    folder.write("shot-2.png", "second");
    file.write("third");

    EXPECT_EQ(file.commit().filename(), "shot-3.png");
    EXPECT_EQ(folder.read("shot.png"), "first");
    EXPECT_EQ(folder.read("shot-2.png"), "second");
    EXPECT_EQ(folder.read("shot-3.png"), "third");
}

TEST(AtomicFile, WritesThroughALink) {
    TemporaryFolder folder;
    std::filesystem::create_symlink(folder.write("real", "old"), folder.path() / "link");
    AtomicFile file(folder.path() / "link");
    file.write("new");
    file.commit();
    EXPECT_EQ(folder.read("real"), "new");
}

TEST(AtomicFile, RefusesAtOnceWhereItCannotWrite) {
    const TemporaryFolder folder;
    EXPECT_THAT(refusal_of([&] { AtomicFile(folder.path() / "absent/a.png"); }),
                AllOf(HasSubstr("absent/a.png"), HasSubstr("No such file")));
    EXPECT_THAT(refusal_of([&] { const AtomicFile file(folder.path()); }),
                HasSubstr("not an ordinary file"));
}

}  // namespace
}  // namespace undercroft
