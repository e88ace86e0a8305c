#include "tests/fuzz/readers.h"

#include "engine/platform/read_file.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

TEST(FuzzedReaders, TakeTheirFirstInputsAndRefuseThoseNamedSo) {
    for (const auto& [name, reader] : fuzzed_readers()) {
        const auto& read = reader;
        int taken = 0;
        for (const auto& file :
             std::filesystem::directory_iterator(source_folder() / "tests/fuzz" / name)) {
            SCOPED_TRACE(file.path());
            if (file.path().filename().string().starts_with("refused")) {
                EXPECT_THROW(read(read_file(file, 1)), InputError);
            } else {
                EXPECT_NO_THROW(read(read_file(file, 1)));
                ++taken;
            }
        }
        EXPECT_GT(taken, 0) << name;
    }
}

}  // namespace
}  // namespace undercroft
