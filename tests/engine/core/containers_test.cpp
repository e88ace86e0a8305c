#include <atomic>

#include "engine/core/flat_map.h"
#include "engine/core/lru_cache.h"
#include "engine/core/random.h"
#include "engine/core/thread_pool.h"
#include "tests/support/support.h"

namespace undercroft {
namespace {

TEST(FlatMap, AgreesWithTheStandardMap) {
    FlatMap<int, int> flat;
    std::map<int, int> standard;
    Random random(Seed(1));
    for (int step = 0; step < 2000; ++step) {
        const int key = random.between(0, 60);
        const auto is_multiple = [&](const auto& entry) { return entry.second % (key + 2) == 0; };
        if (step % 50 == 0) {
            flat.erase_if(is_multiple);
            std::erase_if(standard, is_multiple);
        } else if (random.chance(0.5F)) {
            ASSERT_EQ(flat.emplace(key, step).second, standard.emplace(key, step).second);
        } else {
            ASSERT_EQ(flat.contains(key), standard.contains(key));
            flat[key] = standard[key] = step;
        }
        using Entries = std::vector<std::pair<int, int>>;
        ASSERT_EQ(Entries(flat.begin(), flat.end()), Entries(standard.begin(), standard.end()));
    }
    EXPECT_THROW(std::ignore = flat.at(99), std::out_of_range);
}

TEST(LruCache, ForgetsWhatWasAskedForLongestAgo) {
    const LruCache<int, int> cache(2);
    std::vector<int> made;
    const auto first = cache.get(7, [] { return 70; });
    for (const int key : {1, 2, 1, 3, 1, 2}) {
        EXPECT_EQ(*cache.get(key, [&] { return 10 * made.emplace_back(key); }), 10 * key);
    }
    EXPECT_THAT(made, ElementsAre(1, 2, 3, 2));
    EXPECT_EQ(*first, 70);
}

TEST(ThreadPool, JobsThatCanWaitLeaveAThreadFreeAndAreAllDone) {
    ThreadPool workers(2);
    std::promise<void> release;
    const std::shared_future<void> released = release.get_future();
    std::atomic<int> started = 0;
    std::vector<std::future<void>> slow(5);
    for (std::future<void>& job : slow) {
        job = workers.submit(
            [&] {
                ++started;
                released.wait();
            },
            ThreadPool::Priority::low);
    }
    EXPECT_LE(workers.submit([&] { return started.load(); }).get(), 1);

    release.set_value();
    for (std::future<void>& job : slow) {
        job.get();
    }
    EXPECT_EQ(started, 5);
}

TEST(LruCache, ThreadsShareOneMakingAndAFailureIsNotKept) {
    const LruCache<int, int> cache(8);
    EXPECT_THROW(cache.get(0, []() -> int { throw InputError("no"); }), InputError);

    std::atomic<int> makings = 0;
    ThreadPool workers(4);
    std::vector<std::future<int>> results(200);
    for (int i = 0; i < 200; ++i) {
        results[i] = workers.submit([&, i] {
            return *cache.get(i % 8, [&] {
                ++makings;
                return i % 8;
            });
        });
    }
    for (int i = 0; i < 200; ++i) {
        EXPECT_EQ(results[i].get(), i % 8);
    }
    EXPECT_EQ(makings, 8);
}

}  // namespace
}  // namespace undercroft
