#include "app/search/contact_sheet.h"

#include "app/export/maps/paint.h"
#include "app/search/chart.h"
#include "engine/core/text.h"
#include "engine/core/thread_pool.h"
#include "generators/level/draw_image.h"

namespace undercroft {
namespace {

constexpr int picture_pixels = 240;
constexpr int gap_pixels = 16;
constexpr int heading_pixels = 56;
constexpr GridPoint card_pixels(picture_pixels + gap_pixels, picture_pixels + 76);

constexpr Colour sheet_ground{0x242E40};
constexpr Colour bright_text{0xECE7DD};
constexpr Colour dim_letters{0xA5B2C8};

}  // namespace

Image draw_contact_sheet(const SeedStudy& study, const Query& query,
                         std::span<const SeedResult> specimens, const std::string& heading,
                         ThreadPool& workers) {
    std::vector<std::future<Image>> pictures;
    for (const SeedResult& specimen : specimens) {
        pictures.push_back(workers.submit(
            [&study, seed = specimen.seed] { return study.draw(seed, picture_pixels); }));
    }

    const auto count = static_cast<int>(specimens.size());
    const int columns = std::max(4, static_cast<int>(std::round(std::sqrt(1.5 * count))));
    const GridPoint margin(gap_pixels, heading_pixels);
    const GridPoint size =
        margin + GridPoint(columns, (count + columns - 1) / columns) * card_pixels;
    Image sheet = blank_image(size, sheet_ground);
    Drawing words{.page = {{0, 0}, size}};
    const auto write = [&](const std::string& text, GridPoint place, float letter_pixels,
                           Colour colour) {
        words.items.emplace_back(
            Drawing::Label{text, place, letter_pixels, colour, Drawing::Label::Face::figures});
    };

    write(heading, {gap_pixels, 36}, 20, bright_text);
    for (int i = 0; i < count; ++i) {
        const GridPoint corner = margin + GridPoint(i % columns, i / columns) * card_pixels;
        paste_image(pictures[i].get(), corner, sheet);
        write("Seed " + std::to_string(specimens[i].seed),
              corner + GridPoint(0, picture_pixels + 21), 16, bright_text);
        const std::vector<std::string> captions = query.captions_of(specimens[i], 4);
        for (std::size_t first = 0; first < captions.size(); first += 2) {
            write(join(std::span(captions).subspan(
                           first, std::min<std::size_t>(2, captions.size() - first)),
                       ", "),
                  corner + GridPoint(0, picture_pixels + 40 + 9 * first), 13, dim_letters);
        }
    }
    paint_over(sheet, words);
    return sheet;
}

}  // namespace undercroft
