#include <fmt/core.h>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/seed_range.h"
#include "app/search/seed_study.h"
#include "engine/core/figures.h"
#include "engine/core/json.h"
#include "engine/core/text.h"
#include "engine/core/thread_pool.h"
#include "generators/level/inspection.h"

namespace undercroft {
namespace {

Value faults_value(const Faults& faults) {
    Value list = Value::list();
    for (const Faults::Fault& fault : faults.listed()) {
        list.append(
            Value::record({{"kind", fault_kind_names.at(static_cast<std::size_t>(fault.kind))},
                           {"message", fault.message},
                           {"position", glm::round(fault.position * 100.0) / 100.0}}));
    }
    return list;
}

struct Outcome {
    Faults faults;
    Value metrics;
    Notices notices;
};

Outcome check_seed(Blueprint blueprint, const std::string& seed, const Arguments& arguments,
                   const Progress& progress) {
    blueprint.recipe.seed = seed;
    const std::shared_ptr<const EditedLevel> level = blueprint.recipe.generate(blueprint.kit);
    if (level->extent() && arguments.region) {
        throw InputError("--region: a finite level is checked whole. Leave it out.");
    }
    const ChunkRange region = choose_region(arguments, *level, "check");
    const Inspection inspection(*level, *blueprint.kit, region, progress);
    return {inspection.faults(), inspection.metrics(), level->traits().notices};
}

void check_one(const Blueprint& blueprint, const Arguments& arguments) {
    const auto [faults, metrics, notices] =
        check_seed(blueprint, blueprint.recipe.seed, arguments, show_progress);
    report(notices);
    Value result = Value::record({{"generator", blueprint.recipe.generator},
                                  {"seed", blueprint.recipe.seed},
                                  {"ok", faults.count() == 0}});
    result.set("metrics", metrics);
    result.set("faults", faults_value(faults));
    print_result(pretty_json(result));

    for (const Faults::Fault& fault : faults.listed()) {
        report(fault.message);
    }
    if (const std::size_t count = faults.count(); count > 0) {
        throw RunError(fmt::format("Seed {} fails, with {} fault{}.", blueprint.recipe.seed, count,
                                   count > 1 ? "s" : ""));
    }
    report(fmt::format("Seed {} passes.", blueprint.recipe.seed));
}

/// Sums up many seeds' outcomes.
class Tally {
public:
    void add(const std::string& seed, const Outcome& outcome) {
        const Value& metrics = outcome.metrics;
        names_ = metrics.keys();
        spreads_.resize(metrics.items().size());
        for (std::size_t i = 0; i < spreads_.size(); ++i) {
            const double value = metrics.items()[i].number();
            spreads_[i] = {std::min(spreads_[i].least, value), std::max(spreads_[i].most, value),
                           spreads_[i].sum + value};
        }
        ++count_;
        with_notices_ += outcome.notices.empty() ? 0 : 1;
        if (!outcome.notices.empty() && with_notices_ == 1) {
            first_notice_ = fmt::format("seed {}: {}", seed, outcome.notices.front());
        }
        if (outcome.faults.count() > 0) {
            add_failure(seed, outcome.faults.listed().front().message);
        }
    }

    void add_failure(const std::string& seed, const std::string& cause) {
        failed_.append(seed);
        report(fmt::format("Seed {} fails: {}", seed, cause));
    }

    [[nodiscard]] std::size_t failures() const { return failed_.items().size(); }

    void print(const std::string& generator, std::uint64_t seeds) const {
        Value metrics = Value::record();
        for (std::size_t i = 0; i < spreads_.size(); ++i) {
            metrics.set(names_[i],
                        Value::record(
                            {{"min", spreads_[i].least},
                             {"mean", to_hundredths(spreads_[i].sum / static_cast<double>(count_))},
                             {"max", spreads_[i].most}}));
        }
        if (with_notices_ > 0) {
            report(fmt::format("{} of {} seeds gave a notice, such as {}", with_notices_, count_,
                               first_notice_));
        }
        print_result(pretty_json(Value::record({{"generator", generator},
                                                {"checked", seeds},
                                                {"ok", failures() == 0},
                                                {"failed", failed_},
                                                {"metrics", metrics}})));
    }

private:
    struct Spread {
        double least = std::numeric_limits<double>::max();
        double most = std::numeric_limits<double>::lowest();
        double sum = 0;
    };

    std::vector<std::string> names_;
    std::vector<Spread> spreads_;
    std::uint64_t count_ = 0;
    std::uint64_t with_notices_ = 0;
    std::string first_notice_;
    Value failed_ = Value::list();
};

void check_many(const Request& request, SeedRange seeds, const Arguments& arguments) {
    ThreadPool workers(request.threads);

    Tally tally;
    show_progress("Checking seeds", 0, seeds.count);

    const auto seed_at = [&](std::uint64_t i) { return std::to_string(seeds.first + i); };
    workers.in_order(
        seeds.count,
        [&](std::uint64_t i) {
            return [&request, &arguments, seed = seed_at(i)] {
                return check_seed(request.blueprint, seed, arguments, ignore_progress);
            };
        },
        [&](std::uint64_t i, std::future<Outcome>& outcome) {
            try {
                tally.add(seed_at(i), outcome.get());
            } catch (const std::logic_error& error) {
                tally.add_failure(seed_at(i), error.what());
            }
            show_progress("Checking seeds", i + 1, seeds.count);
        });
    tally.print(request.blueprint.recipe.generator, seeds.count);
    if (tally.failures() > 0) {
        throw RunError(fmt::format("{} of {} seeds fail.", tally.failures(), seeds.count));
    }
    report(fmt::format("All {} seeds pass.", seeds.count));
}

}  // namespace

void run_check(const Arguments& arguments, KitLibrary& kits) {
    if (!arguments.seeds) {
        check_one(read_request(arguments, kits).blueprint, arguments);
        return;
    }
    const SeedRange seeds = read_seeds(arguments);
    check_many(read_request(seeds.with_first(arguments), kits), seeds, arguments);
}

}  // namespace undercroft
