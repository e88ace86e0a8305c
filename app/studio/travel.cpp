#include "app/studio/travel.h"

#include <fmt/core.h>

#include "engine/collision/ground_hit.h"
#include "engine/core/text.h"
#include "generators/levels/world/atlas.h"

namespace undercroft {
namespace {

/// Numbers may be parted by commas, semicolons or spaces, and be in brackets.
std::vector<double> read_coordinates(std::string text) {
    const std::string given = text;
    std::replace_if(
        text.begin(), text.end(),
        [](char letter) {
            return std::string_view(",;()[]\t").find(letter) != std::string_view::npos;
        },
        ' ');
    std::vector<double> numbers;
    bool has_words = false;
    for (const std::string_view word : split(text, ' ')) {
        if (parse_number(word)) {
            numbers.push_back(
                Setting(std::string(word), "Go to").number(-world_limit_m, world_limit_m));
        } else {
            has_words = has_words || !word.empty();
        }
    }
    if (has_words || (numbers.size() != 2 && numbers.size() != 3)) {
        throw InputError("Go to: " + quote(given) +
                         " is not a place. Type X, Z or X, Y, Z, in metres.");
    }
    return numbers;
}

std::string describe_place(const Atlas& atlas, glm::dvec3 feet) {
    constexpr double near_m = 400;
    const glm::dvec2 place = wide_on_plan(feet);
    const std::vector<Site> sites = atlas.sites_in(WideRect{place, place}.grown(near_m));
    const auto nearest =
        std::min_element(sites.begin(), sites.end(), [&](const Site& a, const Site& b) {
            return glm::distance(a.centre, place) < glm::distance(b.centre, place);
        });
    if (nearest == sites.end()) {
        return fmt::format("{:.0f}, {:.0f}", place.x, place.y);
    }
    return (feet.y < underground_m                                    ? "Under "
            : glm::distance(nearest->centre, place) < nearest->radius ? ""
                                                                      : "Near ") +
           nearest->name;
}

}  // namespace

void Travel::set_view(View view) {
    // A walker would meet walls that are not drawn yet.
    if (view == View::eye) {
        live_.scrub_to(1);
    }
    rig_.set_view(view, live_.shown(), live_.aspect());
}

void Travel::go_to(glm::dvec2 place) {
    go([&](const Atlas& atlas) {
        return Level::Start{atlas.surface_near(glm::clamp(place, -world_limit_m, world_limit_m)),
                            rig_.camera().yaw};
    });
}

void Travel::go_to(const Site& site) {
    go([&](const Atlas& atlas) {
        Level::Start arrival = atlas.arrival_at(site);
        arrival.feet = rig_.camera().orbits() ? site.in_world({}) : arrival.feet;
        messages_.tell(site.name);
        return arrival;
    });
}

void Travel::go_to(const Bookmark& bookmark) {
    go([&](const Atlas&) { return Level::Start{bookmark.feet, bookmark.yaw}; });
}

bool Travel::go_to_coordinates(const std::string& text) {
    return document_.attempt([&] {
        const std::vector<double> numbers = read_coordinates(text);
        if (numbers.size() == 2) {
            go_to(glm::dvec2(numbers[0], numbers[1]));
        } else {
            go_to(Bookmark{.feet = {numbers[0], numbers[1], numbers[2]}, .yaw = rig_.camera().yaw});
        }
    });
}

bool Travel::add_bookmark(const std::string& name) {
    if (atlas() == nullptr || !live_.takes_edits()) {
        return false;
    }

    return document_.attempt([&] {
        std::vector<Bookmark> bookmarks = document_.draft().recipe.bookmarks;
        if (bookmarks.size() == max_bookmarks) {
            throw InputError(fmt::format("A recipe holds at most {} bookmarks.", max_bookmarks));
        }
        const std::string chosen =
            trim(name).empty() ? describe_place(*atlas(), rig_.place()) : name;
        bookmarks.push_back(
            {read_bookmark_name(Setting(chosen, "Bookmark")), rig_.place(), rig_.camera().yaw});
        document_.set_bookmarks(bookmarks);
        messages_.tell("Bookmarked " + quote(bookmarks.back().name) +
                       ". Ctrl+S saves it with the recipe.");
    });
}

void Travel::remove_bookmark(std::size_t index) {
    std::vector<Bookmark> bookmarks = document_.draft().recipe.bookmarks;
    if (index < bookmarks.size() && live_.takes_edits()) {
        bookmarks.erase(bookmarks.begin() + static_cast<std::ptrdiff_t>(index));
        document_.set_bookmarks(std::move(bookmarks));
    }
}

void Travel::toggle_tour() {
    document_.attempt([&] {
        if (rig_.is_touring()) {
            rig_.stop_tour();
        } else if (atlas() != nullptr && !rig_.start_tour(live_.shown())) {
            messages_.warn(
                "There is no road within 8 km to tour by. Raise the site density, or lower the sea "
                "level.");
        }
    });
}

void Travel::go(const std::function<Level::Start(const Atlas&)>& find_place) {
    if (atlas() != nullptr) {
        document_.attempt([&] {
            rig_.travel(find_place(*atlas()), live_.shown(), live_.aspect());
            const std::optional<GroundHit> land =
                solid_land_at(live_.shown().chunks.resident(), rig_.place());
            if (land && land->water_depth() > 1 && rig_.place().y <= land->sea_level &&
                rig_.camera().view == View::eye) {
                messages_.tell(
                    "You are at sea. Swim, open the map again with M, or go back to the start with "
                    "F.");
            }
        });
    }
}

}  // namespace undercroft
