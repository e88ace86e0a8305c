#include "engine/models/wavefront_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "engine/core/encoding.h"
#include "engine/core/error.h"
#include "engine/core/text.h"
#include "engine/models/file_log.h"

namespace undercroft {
namespace {

constexpr std::size_t max_face_corners = 1024;
constexpr double max_coordinate = 1e9;

using Words = std::span<const std::string_view>;

/// Text copied from a web page has no-break spaces, which would hide a statement's keyword.
std::string with_plain_spaces(std::string text) {
    constexpr std::string_view no_break = "\xC2\xA0";
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_no_break = text[at] == no_break[0] && text[at + 1] == no_break[1];
        text[kept++] = is_no_break ? ' ' : text[at];
        at += is_no_break ? 1 : 0;
    }
    text.resize(kept);
    return text;
}

/// The words of a line, up to any comment.
void find_words(std::string_view line, std::vector<std::string_view>& words) {
    const auto is_blank = [](char letter) { return letter == ' ' || letter == '\t'; };
    words.clear();
    for (const auto* at = line.begin();;) {
        const auto* const first = std::find_if_not(at, line.end(), is_blank);
        if (first == line.end() || *first == '#') {
            return;
        }
        at = std::find_if(first, line.end(), is_blank);
        words.emplace_back(first, at);
    }
}

/// The text from the first word to the last, with the spaces between them.
std::string span_of(Words words) {
    return words.empty() ? std::string() : std::string(words.front().begin(), words.back().end());
}

/// Drops a texture statement's options, such as `-s 1 1 1` or `-clamp on`.
Words without_options(Words words) {
    while (words.size() > 2 && words.front().starts_with('-')) {
        words = words.subspan(2);
        while (words.size() > 1 && parse_number(words.front())) {
            words = words.subspan(1);
        }
    }
    return words;
}

/// Checks statements one at a time, and writes those that we use in their plainest form.
class Preparer {
public:
    explicit Preparer(std::string source) : source_(std::move(source)) {}

    void statement(std::string_view line, std::size_t line_number) {
        line_number_ = line_number;
        find_words(line, words_);
        if (words_.empty()) {
            return;
        }
        const std::string keyword = lower_case(words_.front());
        const Words rest = Words(words_).subspan(1);

        if (keyword == "v" || keyword == "vt" || keyword == "vn") {
            numbers(keyword, rest, keyword == "vt" ? 1 : 3);
            ++defined_[keyword == "v" ? 0 : keyword == "vt" ? 1 : 2];
        } else if (keyword == "f") {
            face(rest);
        } else if (keyword == "s" && !rest.empty()) {
            result_.text +=
                fmt::format("s {}\n", lower_case(rest[0]) == "on" ? "1" : lower_case(rest[0]));
        } else if (keyword == "o") {
            result_.objects.push_back({span_of(rest), result_.face_sizes.size()});
        } else {
            material_statement(keyword, rest);
        }
    }

    WavefrontText finish() {
        for (std::size_t kind = 0; kind < furthest_.size(); ++kind) {
            line_number_ = furthest_[kind].line_number;
            // Tools that strip a model's normals or texture coordinates leave its faces as they
            // were.
            const bool is_stripped = kind > 0 && defined_[kind] == 0;
            if (furthest_[kind].index > defined_[kind] && !is_stripped) {
                fail(fmt::format("the face uses {} {}, but the file has only {}.", kinds[kind],
                                 furthest_[kind].index, defined_[kind]));
            }
        }
        return std::move(result_);
    }

private:
    static constexpr std::array kinds{"vertex", "texture coordinate", "normal"};

    struct Reference {
        double index = 0;
        std::size_t line_number = 0;
    };

    [[noreturn]] void fail(const std::string& cause) const {
        throw InputError(fmt::format("{}: line {}: {}", source_, line_number_, cause));
    }

    void material_statement(const std::string& keyword, Words rest) {
        if (keyword == "kd" || keyword == "ke" || keyword == "ks") {
            colour(std::string("K") + keyword[1], rest);
        } else if (keyword == "ns") {
            numbers("Ns", rest, 1);
        } else if (keyword == "mtllib") {
            number_for(span_of(rest), result_.material_libraries);
        } else if (keyword == "usemtl" || keyword == "newmtl") {
            result_.text +=
                fmt::format("{} {}\n", keyword, number_for(span_of(rest), result_.material_names));
            result_.text +=
                keyword == "newmtl" ? "Kd 1 1 1\n" : "";  // Unless the file says otherwise.
        } else if ((keyword == "map_kd" || keyword == "map_d") && !rest.empty()) {
            const std::string name = span_of(without_options(rest));
            result_.text += fmt::format("{} {}\n", keyword == "map_d" ? "map_d" : "map_Kd",
                                        number_for(name, result_.texture_names));
        }
    }

    std::size_t number_for(const std::string& name, std::vector<std::string>& names) const {
        const auto index =
            static_cast<std::size_t>(std::find(names.begin(), names.end(), name) - names.begin());
        if (index == max_model_materials) {
            fail(fmt::format("more than the limit of {} materials or textures.",
                             max_model_materials));
        }
        if (index == names.size()) {
            names.push_back(name);
        }
        return index;
    }

    void numbers(std::string_view keyword, Words words, std::size_t least) {
        result_.text += keyword;
        for (std::string_view word : words) {
            word = word.substr(0, word.find('#'));
            const std::optional<double> number = parse_number(word);
            if (!number || std::abs(*number) > max_coordinate) {
                const bool has_comma = word.find(',') != std::string_view::npos;
                fail(quote(word) + (has_comma
                                        ? " has a decimal comma. Export it with decimal points."
                                        : " is not a number from -1e9 to 1e9."));
            }
            result_.text.append(" ").append(word);
        }
        if (words.size() < least) {
            fail(fmt::format("{} needs {} numbers, and has {}.", quote(keyword), least,
                             words.size()));
        }
        result_.text += '\n';
    }

    void colour(std::string_view keyword, Words words) {
        if (words.size() == 1) {  // The format's short form for a grey.
            numbers(keyword, std::array{words[0], words[0], words[0]}, 3);
        } else if (words.empty() || (words[0] != "spectral" && words[0] != "xyz")) {
            numbers(keyword, words, 3);
        }
    }

    void face(Words corners) {
        if (corners.size() < 3 || corners.size() > max_face_corners) {
            fail(fmt::format("a face needs 3 to {} corners, and this has {}.", max_face_corners,
                             corners.size()));
        }
        result_.triangles += corners.size() - 2;
        if (result_.triangles > max_model_triangles) {
            fail(fmt::format("more than the limit of {} triangles.", max_model_triangles));
        }

        result_.face_sizes.push_back(static_cast<int>(corners.size()));
        result_.text += 'f';
        for (const std::string_view corner : corners) {
            std::string_view left = corner.substr(0, corner.find('#'));
            left = left.substr(0, std::max<std::size_t>(left.find_last_not_of('/') + 1, 1));
            for (std::size_t kind = 0; !left.empty(); ++kind) {
                const std::string_view digits = left.substr(0, left.find('/'));
                left.remove_prefix(std::min(digits.size() + 1, left.size()));
                result_.text += kind == 0 ? ' ' : '/';
                if (kind != 1 || !digits.empty()) {
                    index(digits, kind, corner);
                }
            }
        }
        result_.text += '\n';
    }

    void index(std::string_view digits, std::size_t kind, std::string_view corner) {
        const double given = parse_number(digits).value_or(0);
        if (kind >= kinds.size() || given == 0 || given != std::floor(given)) {
            fail(quote(corner) + " is not a face corner. Indices are whole, and start at 1.");
        }
        const double absolute = given > 0 ? given : defined_[kind] + 1 + given;
        if (absolute < 1) {
            fail(fmt::format("the face uses {} {}, but only {} come before it.", kinds[kind], given,
                             defined_[kind]));
        }
        if (absolute > furthest_[kind].index) {
            furthest_[kind] = {absolute, line_number_};
        }
        result_.text +=
            std::to_string(static_cast<std::int64_t>(std::min(absolute, max_coordinate)));
    }

    std::string source_;
    WavefrontText result_;
    std::size_t line_number_ = 0;
    std::vector<std::string_view> words_;
    std::array<double, 3> defined_{};
    std::array<Reference, 3> furthest_{};
};

}  // namespace

WavefrontText prepare_wavefront(std::string_view bytes, const std::string& source) {
    const std::string text = with_plain_spaces(decode_text(bytes));
    Preparer preparer(source);

    std::string statement;
    std::size_t line_number = 0;
    for (std::string_view line : split(text, '\n')) {
        ++line_number;
        line = trim(line);
        statement += line;
        if (line.ends_with('\\') && line.find('#') == std::string_view::npos) {
            statement.back() = ' ';
        } else {
            preparer.statement(statement, line_number);
            statement.clear();
        }
    }
    preparer.statement(statement, line_number);
    return preparer.finish();
}

}  // namespace undercroft
