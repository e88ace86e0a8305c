#include "generators/level/edit_fields.h"

#include <fmt/core.h>

#include <charconv>

#include "engine/core/text.h"

namespace undercroft {

std::uint64_t read_id(const Setting& given) {
    const std::string text(trim(given.text()));
    std::uint64_t id = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), id, 16);
    if (error != std::errc{} || stop != text.data() + text.size()) {
        given.fail(quote(text) + " is not an id. A layout lists them, as 16 hexadecimal digits.");
    }
    return id;
}

std::string id_text(std::uint64_t id) {
    return fmt::format("{:016x}", id);
}

std::vector<std::int64_t> read_whole_numbers(const Setting& given, std::size_t count,
                                             double limit) {
    std::vector<std::int64_t> numbers;
    for (const Setting& item : given.list(count)) {
        if (const double number = item.number(-limit, limit); std::floor(number) == number) {
            numbers.push_back(static_cast<std::int64_t>(number));
        }
    }
    if (numbers.size() != count) {
        given.fail(count == 2 ? "it is two whole numbers, such as [12, -6]."
                              : "it is three whole numbers, such as [0, 12, 6].");
    }
    return numbers;
}

GridPoint read_point(const Setting& given) {
    constexpr double farthest_cell = 100'000;
    const std::vector<std::int64_t> numbers = read_whole_numbers(given, 2, farthest_cell);
    return {numbers[0], numbers[1]};
}

Value point_value(GridPoint point) {
    return Value::list({point.x, point.y});
}

GridPoint read_step(const Setting& given) {
    const GridPoint step = read_point(given);
    if (std::abs(step.x) + std::abs(step.y) != 1) {
        given.fail("it is a step of one cell, such as [0, -1].");
    }
    return step;
}

}  // namespace undercroft
