#include "app/search/query.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "engine/core/text.h"

namespace undercroft {
namespace {

constexpr std::size_t max_query_bytes = 1000;

/// A longer sign comes before any that it holds.
constexpr std::array<std::string_view, 9> signs{">=", "<=", "=>", "=<", "==", "!=", ">", "<", "="};
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> phrases{
    {{"at least ", ">="},
     {"at most ", "<="},
     {"more than ", ">"},
     {"fewer than ", "<"},
     {"less than ", "<"},
     {"exactly ", "="}}};

/// Those that a seed seldom changes.
constexpr std::array<std::string_view, 5> dull_metrics{"floors", "locks", "secrets", "rooms",
                                                       "quads"};

std::string replaced(std::string text, std::string_view word, std::string_view other) {
    for (std::size_t at = text.find(word); at != std::string::npos;
         at = text.find(word, at + other.size())) {
        text.replace(at, word.size(), other);
    }
    return text;
}

struct Terms {
    std::string_view metric;
    std::string_view sign;
    std::string_view number;
};

std::optional<Terms> terms_of(std::string_view text) {
    for (const auto& [phrase, sign] : phrases) {
        const std::string_view rest = trim(text.substr(std::min(phrase.size(), text.size())));
        if (const std::size_t gap = rest.find(' ');
            text.starts_with(phrase) && gap != std::string_view::npos) {
            return Terms{rest.substr(gap), sign, rest.substr(0, gap)};
        }
    }
    for (const std::string_view sign : signs) {
        if (const std::size_t at = text.find(sign); at != std::string_view::npos) {
            return Terms{text.substr(0, at), sign, text.substr(at + sign.size())};
        }
    }
    return std::nullopt;
}

}  // namespace

void Query::add_conditions(const Setting& text, const std::vector<std::string>& metrics) {
    std::string all = lower_case(text.text());
    if (all.size() > max_query_bytes) {
        text.fail(fmt::format("it is longer than the limit of {} bytes.", max_query_bytes));
    }
    all = replaced(replaced(replaced(all, " and ", ","), "&", ","), ";", ",");
    all = replaced(replaced(all, "\u2265", ">="), "\u2264", "<=");
    for (const std::string_view part : split(all, ',')) {
        if (trim(part).empty()) {
            continue;
        }
        if (trim(part) == "playable") {
            wants_playable = true;
            continue;
        }
        const std::optional<Terms> terms = terms_of(trim(part));
        const std::optional<double> number =
            terms ? parse_number(trim(terms->number)) : std::nullopt;
        if (!terms || !number) {
            text.fail(
                fmt::format("{} is not a condition. Write a metric, a sign and a number, such as "
                            "'{}>=3', in quotes on a command line; or playable.",
                            quote(trim(part)), metrics.at(metrics.size() / 3)));
        }

        // "At least 1 loop" means loops, and a length may leave out its unit.
        const std::string name(trim(terms->metric));
        const auto metric =
            std::find_if(metrics.begin(), metrics.end(), [&](const std::string& it) {
                return same_name(it, name) || same_name(it, name + "s") ||
                       same_name(it, name + "_m");
            });
        if (metric == metrics.end()) {
            text.fail(fmt::format("{} is not a metric of this level. {}", quote(name),
                                  suggest(name, metrics)));
        }
        const auto has = [&](char letter) {
            return terms->sign.find(letter) != std::string_view::npos;
        };
        conditions.push_back(
            {*metric, has('<') || has('!'), has('=') && !has('!'), has('>') || has('!'), *number});
    }
}

bool Query::accepts_metrics(const SeedResult& specimen) const {
    return std::all_of(conditions.begin(), conditions.end(), [&](const Condition& it) {
        const double own = specimen.metrics[it.metric].number();
        return own < it.value ? it.if_less : own > it.value ? it.if_more : it.if_equal;
    });
}

bool Query::comes_before(const SeedResult& a, const SeedResult& b) const {
    const auto rank = [&](const SeedResult& it) {
        return std::pair(it.metrics[order].number() * (is_ascending ? 1 : -1), it.seed);
    };
    return rank(a) < rank(b);
}

std::vector<std::string> Query::captions_of(const SeedResult& specimen, std::size_t count) const {
    const auto interest = [&](const std::string& name) {
        const bool is_named = std::any_of(conditions.begin(), conditions.end(),
                                          [&](const Condition& it) { return it.metric == name; });
        return name == order                                                     ? 4
               : is_named                                                        ? 3
               : name.ends_with("_m")                                            ? 2
               : std::count(dull_metrics.begin(), dull_metrics.end(), name) == 0 ? 1
                                                                                 : 0;
    };
    std::vector<std::string> names = specimen.metrics.keys();
    std::stable_sort(names.begin(), names.end(), [&](const std::string& a, const std::string& b) {
        return interest(a) > interest(b);
    });
    names.resize(std::min(count, names.size()));
    for (std::string& name : names) {
        const bool is_length = name.ends_with("_m");
        name = fmt::format("{} {:g}{}",
                           replaced(name.substr(0, name.size() - (is_length ? 2 : 0)), "_", " "),
                           specimen.metrics[name].number(), is_length ? " m" : "");
    }
    return names;
}

}  // namespace undercroft
