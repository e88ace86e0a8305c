#include "generators/edit.h"

#include "generators/quad_grid/quad_grid.h"

namespace undercroft {
namespace {

const std::vector<std::string> kinds{"add_block", "remove_block"};

/// No lattice point within the world's limit has a larger coordinate.
constexpr double farthest_plot = 2 * world_limit_m;

WidePoint read_plot(const Setting& given) {
    const std::vector<Setting> items = given.list(2);
    std::vector<double> numbers;
    numbers.reserve(items.size());
    for (const Setting& item : items) {
        numbers.push_back(item.number(-farthest_plot, farthest_plot));
    }
    if (numbers.size() != 2 || std::floor(numbers[0]) != numbers[0] ||
        std::floor(numbers[1]) != numbers[1]) {
        given.fail("a plot is two whole numbers, such as [12, -6].");
    }
    const WidePoint plot(numbers[0], numbers[1]);
    if (!may_be_vertex(plot)) {
        given.fail("no grid has a vertex there. A layout's \"plots\" list those that a town has.");
    }
    return plot;
}

}  // namespace

std::vector<Edit> read_edits(const Setting& list) {
    std::vector<Edit> edits;
    for (const Setting& given : list.list(max_edits)) {
        given.allow_only({"kind", "plot", "storey", "colour"});
        const bool adds = given.require("kind").choice(kinds) == 0;
        Edit& edit = edits.emplace_back();
        edit.plot = read_plot(given.require("plot"));
        edit.storey = given.require("storey").integer(0, max_storey);
        if (adds && edit.storey > 0) {
            edit.colour = given.require("colour").colour();
        } else if (const auto colour = given.find("colour")) {
            colour->fail("only a block that is added above the quay has a colour.");
        } else if (adds) {
            edit.colour = Colour{};
        }
    }
    return edits;
}

Value write_edits(const std::vector<Edit>& edits) {
    Value list = Value::list();
    for (const Edit& edit : edits) {
        Value record = Value::record({{"kind", kinds[edit.colour ? 0 : 1]},
                                      {"plot", Value::list({edit.plot.x, edit.plot.y})},
                                      {"storey", edit.storey}});
        if (edit.colour && edit.storey > 0) {
            record.set("colour", edit.colour->text());
        }
        list.append(std::move(record));
    }
    return list;
}

}  // namespace undercroft
