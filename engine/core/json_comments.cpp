// Carries the comments of a JSON file over to the text that replaces it.

#include <algorithm>
#include <array>
#include <map>

#include "engine/core/encoding.h"
#include "engine/core/error.h"
#include "engine/core/json_text.h"
#include "engine/core/text.h"

namespace undercroft {
namespace {

using Kind = Value::Kind;
using Lines = std::vector<std::string>;

/// The keys that tell one of a list's records from another, whatever else in it has changed.
constexpr std::array naming_keys{"name", "files", "object", "piece", "id", "room"};

/// The comments in and round one value.
struct Comments {
    Lines above;
    Lines after;                  ///< On the line where it ends.
    Lines opening;                ///< On the line of its opening bracket.
    Lines closing;                ///< Below its last item.
    std::vector<Comments> items;  ///< One for each of the value's.

    [[nodiscard]] bool has_any_inside() const {
        return !opening.empty() || !closing.empty() ||
               std::any_of(items.begin(), items.end(),
                           [](const Comments& it) { return it.has_any(); });
    }

    [[nodiscard]] bool has_any() const {
        return !above.empty() || !after.empty() || has_any_inside();
    }

    void append_all_to(Lines& lines) const {
        lines.insert(lines.end(), above.begin(), above.end());
        lines.insert(lines.end(), opening.begin(), opening.end());
        for (const Comments& item : items) {
            item.append_all_to(lines);
        }
        lines.insert(lines.end(), closing.begin(), closing.end());
        lines.insert(lines.end(), after.begin(), after.end());
    }
};

/// Finds the comments in text that `parse_json` has accepted.
class Scanner {
public:
    explicit Scanner(std::string_view text) : text_(text) {}

    Comments scan_document() {
        Comments root;
        scan_gap(root.above, root.above);
        scan_value(root);
        scan_gap(root.after, root.after);
        return root;
    }

private:
    /// Passes over all that lies between two values or keys.
    void scan_gap(Lines& on_this_line, Lines& on_later_lines) {
        Lines* lines = &on_this_line;
        while (at_ < text_.size() && std::string_view(" \t\n,:/").find(text_[at_]) != npos) {
            const std::size_t end = end_of_span(text_, at_) + 1;
            const std::string_view span = text_.substr(at_, end - at_);
            if (span.starts_with('/')) {
                lines->emplace_back(trim(span));
            }
            lines = span.ends_with('\n') ? &on_later_lines : lines;
            at_ = end;
        }
    }

    void scan_value(Comments& own) {
        const char first = text_[at_];
        if (first != '{' && first != '[') {
            at_ =
                first == '"' ? end_of_span(text_, at_) + 1 : text_.find_first_of(" \t\n,/]}", at_);
            return;
        }

        ++at_;
        scan_gap(own.opening, own.closing);
        while (text_[at_] != '}' && text_[at_] != ']') {
            Comments& item = own.items.emplace_back();
            item.above = std::exchange(own.closing, {});
            if (first == '{') {
                at_ = end_of_span(text_, at_) + 1;
                scan_gap(item.above, item.above);
            }
            scan_value(item);
            scan_gap(item.after, own.closing);
        }
        ++at_;
    }

    static constexpr std::size_t npos = std::string_view::npos;
    std::string_view text_;
    std::size_t at_ = 0;
};

bool is_container(const Value& value) {
    return value.kind() == Kind::list || value.kind() == Kind::record;
}

bool is_same_record(const Value& old, const Value& item) {
    const auto is_named = [&](const char* key) { return old[key].kind() != Kind::null; };
    return std::any_of(naming_keys.begin(), naming_keys.end(), is_named) &&
           std::all_of(naming_keys.begin(), naming_keys.end(),
                       [&](const char* key) { return !is_named(key) || old[key] == item[key]; });
}

/// Which item of `value` has taken the place of the old one at `index`, if any has.
std::optional<std::size_t> successor_of(const Value& old, std::size_t index, const Value& value,
                                        const std::map<std::size_t, std::size_t>& taken) {
    const Value& before = old.items()[index];
    const auto likeness = [&](std::size_t i) {
        const Value& item = value.items()[i];
        if (taken.contains(i) || (is_container(before) && before.kind() != item.kind())) {
            return 0;
        }
        if (old.kind() == Kind::record) {
            return same_name(old.keys()[index], value.keys()[i]) ? 1 : 0;
        }
        return before == item ? 2 : is_same_record(before, item) ? 1 : 0;
    };

    // Of several that are as alike, the nearest.
    std::optional<std::size_t> best;
    std::pair<int, std::ptrdiff_t> best_merit{1, std::numeric_limits<std::ptrdiff_t>::min()};
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        const std::pair merit(likeness(i), -std::abs(static_cast<std::ptrdiff_t>(i - index)));
        if (merit > best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    return best;
}

std::string on_own_lines(const Lines& comments, const std::string& margin) {
    std::string text;
    for (const std::string& comment : comments) {
        text.append(margin).append(comment).append("\n");
    }
    return text;
}

std::string ending_the_line(const Lines& comments) {
    return (comments.empty() ? "" : "  ") + join(comments, " ") + "\n";
}

std::string commented(const Value& value, const Value& old, const Comments& comments,
                      const std::string& margin) {
    if (!comments.has_any_inside()) {
        return indented_json(value, margin);
    }

    // The comments of an item that has gone stay, at the end.
    std::map<std::size_t, std::size_t> predecessors;
    Lines closing = comments.closing;
    for (std::size_t index = 0; index < comments.items.size(); ++index) {
        const Comments& own = comments.items[index];
        if (const auto next =
                own.has_any() ? successor_of(old, index, value, predecessors) : std::nullopt) {
            predecessors[*next] = index;
        } else {
            own.append_all_to(closing);
        }
    }

    const bool is_record = value.kind() == Kind::record;
    const std::string inner = margin + "  ";
    const Comments none;
    std::string json = (is_record ? "{" : "[") + ending_the_line(comments.opening);
    for (std::size_t i = 0; i < value.items().size(); ++i) {
        const auto found = predecessors.find(i);
        const bool is_new = found == predecessors.end();
        const Comments& own = is_new ? none : comments.items[found->second];
        json += on_own_lines(own.above, inner) + inner;
        json += is_record ? compact_json(value.keys()[i]) + ": " : "";
        json += commented(value.items()[i], is_new ? old : old.items()[found->second], own, inner);
        json += (i + 1 < value.items().size() ? "," : "") + ending_the_line(own.after);
    }
    return json + on_own_lines(closing, inner) + margin + (is_record ? "}" : "]");
}

}  // namespace

std::string pretty_json_with_comments(const Value& record, std::string_view earlier) {
    const Value old = trim(earlier).empty() ? Value() : parse_json(earlier, "The earlier text");
    if (old.kind() != Kind::record) {
        return pretty_json(record);
    }
    const std::string text = decode_text(earlier);
    const Comments comments = Scanner(text).scan_document();
    return on_own_lines(comments.above, "") + commented(record, old, comments, "") + "\n" +
           on_own_lines(comments.after, "");
}

}  // namespace undercroft
