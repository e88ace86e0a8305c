#include <fmt/core.h>

#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "app/commands/seed_range.h"
#include "app/search/contact_sheet.h"
#include "app/viewer/png.h"
#include "engine/core/json.h"
#include "engine/core/stopwatch.h"
#include "engine/core/text.h"
#include "engine/core/thread_pool.h"

namespace undercroft {
namespace {

constexpr int max_listed = 100'000;
constexpr std::size_t usual_sheet_seeds = 24;

/// A job takes about this long, so that handing it over costs little and progress is still shown.
constexpr double batch_ms = 20;

struct Findings {
    std::uint64_t count = 0;
    std::vector<SeedResult> best;
};

Findings search_seeds(const SeedStudy& study, const Query& query, SeedRange seeds,
                      std::size_t limit, ThreadPool& workers) {
    const Stopwatch stopwatch;
    std::ignore = study.examine(seeds.first, query);
    const auto batch =
        static_cast<std::uint64_t>(std::clamp(batch_ms / stopwatch.elapsed_ms(), 1.0, 200.0));
    const auto search_batch = [&study, &query, seeds, batch](std::uint64_t from) {
        std::vector<SeedResult> found;
        for (std::uint64_t i = from; i < std::min(from + batch, seeds.count); ++i) {
            if (SeedResult specimen = study.examine(seeds.first + i, query);
                query.accepts(specimen)) {
                found.push_back(std::move(specimen));
            }
        }
        return found;
    };

    Findings findings;
    const auto keep_best = [&] {
        std::sort(
            findings.best.begin(), findings.best.end(),
            [&](const SeedResult& a, const SeedResult& b) { return query.comes_before(a, b); });
        findings.best.resize(std::min(limit, findings.best.size()));
    };
    show_progress("Searching", 0, seeds.count);
    const auto take = [&](std::uint64_t i, std::future<std::vector<SeedResult>>& found) {
        for (SeedResult& specimen : found.get()) {
            findings.best.push_back(std::move(specimen));
            ++findings.count;
        }
        if (findings.best.size() > 2 * limit) {
            keep_best();
        }
        show_progress("Searching", (i + 1) * batch, seeds.count);
    };
    workers.in_order((seeds.count + batch - 1) / batch,
                     [&](std::uint64_t i) {
                         return [search_batch, first = i * batch] { return search_batch(first); };
                     },
                     take);

    keep_best();
    return findings;
}

Query read_query(const Arguments& arguments, const std::vector<std::string>& metrics) {
    Query query{.is_ascending = arguments.ascending};
    for (const std::string& text : arguments.wheres) {
        query.add_conditions(Setting(text, "--where"), metrics);
    }
    if (arguments.sort) {
        query.order = metrics[Setting(*arguments.sort, "--sort").choice(metrics)];
    } else if (arguments.ascending) {
        throw InputError("--ascending: there is nothing to sort by. Add: --sort METRIC");
    }
    return query;
}

std::string heading_for(const Arguments& arguments, const Recipe& recipe, const Query& query,
                        std::uint64_t count) {
    return fmt::format(
        "{}, seeds {}: {} found{}{}", recipe.generator, arguments.seeds.value(), count,
        arguments.wheres.empty() ? "" : " where " + join(arguments.wheres, ", "),
        query.order.empty()
            ? ""
            : fmt::format(", {} {} first", query.is_ascending ? "lowest" : "highest", query.order));
}

}  // namespace

void run_search(const Arguments& arguments, KitLibrary& kits) {
    const SeedRange seeds = read_seeds(arguments);
    const Request request = read_request(seeds.with_first(arguments), kits);
    const Recipe& recipe = request.blueprint.recipe;
    std::optional<ChunkRange> region;
    if (arguments.region) {
        const std::shared_ptr<const EditedLevel> level = recipe.generate(request.blueprint.kit);
        if (level->extent()) {
            throw InputError("--region: a finite level is measured whole. Leave it out.");
        }
        region = choose_region(arguments, *level, "search");
    }
    const SeedStudy study(request.blueprint, region);
    const Query query = read_query(arguments, study.measure(seeds.first).metrics.keys());
    const std::size_t limit =
        arguments.limit ? Setting(*arguments.limit, "--limit").integer(1, max_listed) : max_listed;
    std::optional<OutputFiles> sheet;
    if (arguments.output) {
        check_extension(*arguments.output, {".png"});
        sheet.emplace(request.destination, OutputFiles::Contents::no_recipe);
    }

    ThreadPool workers(request.threads);
    const Findings findings = search_seeds(study, query, seeds, limit, workers);

    // It comes first, since printing ends the program if a pipe has closed.
    if (sheet) {
        const std::size_t shown =
            std::min(findings.best.size(), arguments.limit ? max_sheet_seeds : usual_sheet_seeds);
        show_progress("Drawing", 0, 0);
        sheet->sink()(encode_png(
            draw_contact_sheet(study, query, std::span(findings.best).first(shown),
                               heading_for(arguments, recipe, query, findings.count), workers),
            output_keyword));
        report(fmt::format("{}, with {} of them.", sheet->commit_and_describe(), shown));
    }

    Value listed = Value::list();
    for (const SeedResult& specimen : findings.best) {
        listed.append(Value::record(
            {{"seed", std::to_string(specimen.seed)}, {"metrics", specimen.metrics}}));
    }
    print_result(pretty_json(Value::record({{"generator", recipe.generator},
                                            {"searched", seeds.count},
                                            {"found", findings.count},
                                            {"seeds", listed}})));
    report(fmt::format("{} of {} seeds match.", findings.count, seeds.count));
}

}  // namespace undercroft
