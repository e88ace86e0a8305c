#include "engine/platform/memory_trimmer.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace undercroft {

MemoryTrimmer::MemoryTrimmer() {
    thread_.submit([stopped = stop_.get_future()] {
        while (stopped.wait_for(std::chrono::seconds(2)) == std::future_status::timeout) {
#ifdef __GLIBC__
            malloc_trim(0);
#endif
        }
    });
}

}  // namespace undercroft
