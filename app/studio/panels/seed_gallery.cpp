#include "app/studio/panels/seed_gallery.h"

#include <fmt/core.h>

#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/text.h"

namespace undercroft {

void SeedGallery::draw(Workbench& bench, float left) {
    browser_.update(bench.studio.draft());
    std::erase_if(textures_, [](const auto& entry) { return entry.first.use_count() == 1; });

    bool stays_open = begin_cover("Browse seeds", left);
    draw_query();
    draw_status();
    ImGui::BeginChild("seeds");
    const float width = card_width(ems(9.5F));
    for (const SeedResult& specimen : browser_.shown()) {
        const std::string seed = std::to_string(specimen.seed);
        const std::shared_ptr<const Image> picture = browser_.picture_of(specimen.seed);
        ImGui::PushID(seed.c_str());
        if (picture_card(
                picture ? &textures_.try_emplace(picture, *picture).first->second : nullptr,
                {width, width}, "Seed " + seed,
                join(browser_.query().captions_of(specimen, 2), "\n"),
                seed == bench.studio.draft().recipe.seed)) {
            bench.studio.document.set_seed(seed);
            stays_open = false;
        }
        tooltip(join(browser_.query().captions_of(specimen, browser_.metrics().size()), "\n"));
        ImGui::PopID();
    }
    ImGui::EndChild();
    ImGui::End();
    bench.showing.cover = stays_open ? bench.showing.cover : Showing::Cover::nothing;
}

void SeedGallery::draw_query() {
    const std::vector<std::string>& metrics = browser_.metrics();
    std::string filter = browser_.filter();
    const std::string hint =
        metrics.empty() ? "" : fmt::format("Filter, such as {} >= 3", metrics[metrics.size() / 3]);
    ImGui::SetNextItemWidth(shared_width(1) * 0.45F);
    if (text_field("##filter", filter, hint.c_str())) {
        browser_.set_filter(filter);
    }
    tooltip("Conditions with commas between them, on: " + join(metrics, ", ") +
            ". The word playable keeps only the seeds that pass the check.");

    // Each metric is offered twice: highest first, and lowest first.
    const Query& query = browser_.query();
    std::vector<std::string> orders{"In order of seed"};
    std::size_t chosen = 0;
    for (const std::string& metric : metrics) {
        chosen = metric == query.order ? orders.size() + (query.is_ascending ? 1 : 0) : chosen;
        const bool is_length = metric.ends_with("_m");
        const std::string name = label_for(metric.substr(0, metric.size() - (is_length ? 2 : 0)));
        orders.insert(orders.end(), {name + ", most first", name + ", least first"});
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(shared_width(1) * 0.6F);
    if (drop_down("##order", orders, chosen)) {
        browser_.set_order(chosen > 0 ? metrics[(chosen - 1) / 2] : "", chosen % 2 == 0);
    }

    static const std::vector<std::string> reaches{"of 100 seeds", "of 1,000 seeds",
                                                  "of 10,000 seeds"};
    constexpr std::array<std::uint64_t, 3> counts{100, 1000, 10'000};
    auto reach = static_cast<std::size_t>(
        std::find(counts.begin(), counts.end(), browser_.reach()) - counts.begin());
    ImGui::SameLine();
    ImGui::SetNextItemWidth(shared_width(1));
    if (drop_down("##reach", reaches, reach)) {
        browser_.set_reach(counts.at(reach));
    }
}

void SeedGallery::draw_status() {
    if (button_if(browser_.first() > 0, "Back", ems(3.5F), "The seeds before these.")) {
        const bool is_plain = browser_.query().order.empty() &&
                              browser_.query().conditions.empty() &&
                              !browser_.query().wants_playable;
        browser_.start_from(browser_.first() -
                            std::min<std::uint64_t>(browser_.first(), is_plain
                                                                          ? SeedBrowser::page_seeds
                                                                          : browser_.reach()));
    }
    ImGui::SameLine();
    if (button_if(true, "Next", ems(3.5F), "The seeds after these.")) {
        browser_.turn_page();
    }
    ImGui::SameLine();
    if (!browser_.error().empty()) {
        ImGui::PushStyleColor(ImGuiCol_Text, error_colour);
        plain_text(browser_.error());
        ImGui::PopStyleColor();
    } else {
        dim_text(fmt::format("{} of the {} seeds from {} match{}", browser_.matches(),
                             browser_.searched(), browser_.first(),
                             browser_.is_busy() ? " so far..." : "."));
    }
}

}  // namespace undercroft
