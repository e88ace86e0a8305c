#include <cstdlib>

#include "tests/support/support.h"

namespace undercroft {
namespace {

/// The pictures that tests expect are llvmpipe's, so they draw with it even where there is a GPU.
/// Nor do they touch the user's own state.
class Surroundings : public testing::Environment {
public:
    void SetUp() override {
        setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
        setenv("XDG_STATE_HOME", state_.emplace().path().c_str(), 1);
    }

    void TearDown() override { state_.reset(); }

private:
    std::optional<TemporaryFolder> state_;
};

const testing::Environment* const surroundings =
    testing::AddGlobalTestEnvironment(new Surroundings);

}  // namespace
}  // namespace undercroft
