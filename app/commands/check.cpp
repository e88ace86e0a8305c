#include "generators/checking/check.h"

#include <fmt/core.h>

#include <charconv>
#include <deque>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "engine/core/text.h"
#include "engine/core/workers.h"
#include "engine/scene/loading/json.h"

namespace undercroft {
namespace {

constexpr std::uint64_t max_seeds = 10'000'000;

/// Each thread is kept this many seeds ahead of the one that is reported next.
constexpr std::size_t seeds_ahead = 4;

struct SeedRange {
    std::uint64_t first = 0;
    std::uint64_t count = 0;
};

SeedRange read_seeds(const std::string& text) {
    const auto read = [&](std::string_view digits) {
        std::uint64_t number = 0;
        digits = trim(digits);
        const auto [stop, error] =
            std::from_chars(digits.data(), digits.data() + digits.size(), number);
        if (error != std::errc{} || stop != digits.data() + digits.size()) {
            throw InputError(
                "--seeds: " + quote(text) +
                " is not a range of whole numbers. Write FIRST..LAST, such as 1..1000.");
        }
        return number;
    };
    const std::size_t dots = text.find("..");
    const std::uint64_t first = read(std::string_view(text).substr(0, dots));
    const std::uint64_t last =
        dots == std::string::npos ? first : read(std::string_view(text).substr(dots + 2));
    if (last < first) {
        throw InputError(
            fmt::format("--seeds: {} comes after {}. Write the lower seed first.", first, last));
    }
    if (last - first >= max_seeds) {
        throw InputError(fmt::format(
            "--seeds: the limit is {} seeds at a time. Check them in parts.", max_seeds));
    }
    return {first, last - first + 1};
}

Value metrics_value(const Verdict& verdict) {
    if (const std::optional<LandMetrics>& land = verdict.land) {
        Value record = Value::record({{"lowest_m", to_hundredths(land->lowest_m)},
                                      {"highest_m", to_hundredths(land->highest_m)},
                                      {"dry_share", to_hundredths(land->dry_share)},
                                      {"trees", land->trees}});
        if (const std::optional<WorldMetrics>& world = verdict.world) {
            record.set("sites", world->sites);
            record.set("entrances", world->entrances);
            record.set("roads", world->roads);
            record.set("bridges", world->bridges);
            record.set("rooms", verdict.metrics.rooms);
        }
        return record;
    }
    if (const std::optional<TownMetrics>& town = verdict.town) {
        return Value::record({{"quads", town->quads},
                              {"houses", town->houses},
                              {"streets", town->streets},
                              {"bridges", town->bridges},
                              {"highest_storey", town->highest_storey}});
    }
    const Metrics& it = verdict.metrics;
    return Value::record({{"floors", it.floors},
                          {"rooms", it.rooms},
                          {"loops", it.loops},
                          {"dead_ends", it.dead_ends},
                          {"locks", it.locks},
                          {"secrets", it.secrets},
                          {"chests", it.chests},
                          {"main_path_m", it.main_path_m}});
}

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
    Verdict verdict;
    Notices notices;
};

Outcome check_seed(Blueprint blueprint, const std::string& seed, const Arguments& arguments) {
    blueprint.recipe.seed = seed;
    const std::shared_ptr<const Level> level = blueprint.recipe.generate(blueprint.kit);
    if (level->extent() && arguments.region) {
        throw InputError("--region: a finite level is checked whole. Leave it out.");
    }
    const ChunkRange region = choose_region(arguments, *level, "check");
    return {check_level(Subject::of(*level, *blueprint.kit, region)), level->notices()};
}

void check_one(const Blueprint& blueprint, const Arguments& arguments) {
    const auto [verdict, notices] = check_seed(blueprint, blueprint.recipe.seed, arguments);
    report(notices);
    Value result = Value::record({{"generator", blueprint.recipe.generator},
                                  {"seed", blueprint.recipe.seed},
                                  {"ok", verdict.passes()}});
    result.set("metrics", metrics_value(verdict));
    result.set("faults", faults_value(verdict.faults));
    print_result(pretty_json(result));

    for (const Faults::Fault& fault : verdict.faults.listed()) {
        report(fault.message);
    }
    if (const std::size_t count = verdict.faults.count(); count > 0) {
        throw RunError(fmt::format("Seed {} fails, with {} fault{}.", blueprint.recipe.seed, count,
                                   count > 1 ? "s" : ""));
    }
    report(fmt::format("Seed {} passes.", blueprint.recipe.seed));
}

/// Sums up many seeds' outcomes.
class Tally {
public:
    void add(const std::string& seed, const Outcome& outcome) {
        const Value metrics = metrics_value(outcome.verdict);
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
        if (!outcome.verdict.passes()) {
            add_failure(seed, outcome.verdict.faults.listed().front().message);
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
                                                {"seeds", seeds},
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
    Workers workers(request.threads);
    std::deque<std::future<Outcome>> under_way;
    Tally tally;
    ProgressBar progress("Checked", "seeds", seeds.count);

    for (std::uint64_t done = 0; done < seeds.count; ++done) {
        while (done + under_way.size() < seeds.count &&
               under_way.size() < seeds_ahead * workers.size()) {
            const std::string next = std::to_string(seeds.first + done + under_way.size());
            under_way.push_back(workers.submit(
                [&, next] { return check_seed(request.blueprint, next, arguments); }));
        }
        const std::string seed = std::to_string(seeds.first + done);
        try {
            tally.add(seed, under_way.front().get());
        } catch (const std::logic_error& error) {
            tally.add_failure(seed, error.what());
        }
        under_way.pop_front();
        progress.show(done + 1);
    }

    show_progress("");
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
    if (arguments.seed) {
        throw InputError("--seed and --seeds cannot both be given. Leave one out.");
    }

    const SeedRange seeds = read_seeds(*arguments.seeds);
    Arguments with_seed = arguments;
    with_seed.seed = std::to_string(seeds.first);  // So that no random one is drawn and announced.
    check_many(read_request(with_seed, kits), seeds, arguments);
}

}  // namespace undercroft
