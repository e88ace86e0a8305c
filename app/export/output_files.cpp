#include "app/export/output_files.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "app/export/output_ledger.h"
#include "app/viewer/png.h"
#include "app/viewer/recipe_file.h"
#include "engine/core/random.h"
#include "engine/core/text.h"
#include "engine/models/model_store.h"
#include "engine/platform/read_file.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;

using IfPresent = Destination::IfPresent;

std::string first_bytes(const fs::path& path, std::size_t count) {
    std::ifstream file = open_file(path);
    return read_bytes(file, count);
}

/// Programs that edit these formats begin them in their own ways.
bool begins_as_an_output(const fs::path& path) {
    constexpr std::size_t enough = 400;
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> beginnings_and_marks{{
        {"{\n  \"format\": \"undercroft-layout\"", ""},
        {"# Undercroft level ", ""},
        {"glTF", R"("generator": "Undercroft )"},
        {"<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=",
         "'Times New Roman', serif\" stroke-linecap="},
        {R"({"format": 0.3, "resolution": {"map_origin": {"x": 0, "y": 0}, )", ""},
    }};
    const std::string start = first_bytes(path, enough);
    const std::string note = first_png_keyword(start);
    return note == recipe_keyword || note == output_keyword ||
           std::any_of(
               beginnings_and_marks.begin(), beginnings_and_marks.end(), [&](const auto& it) {
                   return start.starts_with(it.first) && start.find(it.second) != std::string::npos;
               });
}

/// A raw height map has no header, so only the ledger can vouch for it.
bool is_earlier_output(const fs::path& path) {
    const LedgerEntry entry = look_up_in_ledger(path);
    return entry == LedgerEntry::matches ||
           (entry != LedgerEntry::differs && begins_as_an_output(path));
}

/// One word, such as a script may leave to hold a name, is no document of any kind.
bool is_placeholder(const fs::path& path) {
    constexpr std::size_t longest = 16;
    const std::string start = first_bytes(path, longest + 1);
    const std::string_view word = trim(start);
    return start.size() <= longest && std::all_of(word.begin(), word.end(), [](unsigned char it) {
               return std::isalpha(it) != 0;
           });
}

/// A screenshot with edits or bookmarks that was kept, and not made to order: it has the window's
/// mark, or else a name that the program chose.
bool holds_work(const fs::path& path) {
    constexpr std::size_t enough = 100;
    const std::string keyword = first_png_keyword(first_bytes(path, enough));
    if (keyword != recipe_keyword || !path.filename().string().starts_with("undercroft-")) {
        return keyword == work_keyword;
    }
    return open_level_file(path).recipe.value().has_handiwork();
}

bool is_among(const fs::path& path, const std::vector<fs::path>& files) {
    return std::any_of(files.begin(), files.end(), [&](const fs::path& it) {
        std::error_code absent;
        return fs::equivalent(path, it, absent);
    });
}

[[noreturn]] void refuse(const fs::path& path, std::string_view what) {
    throw InputError(fmt::format(
        "{}: this is {}. Choose another name, or add --force to replace it.", path.string(), what));
}

}  // namespace

OutputFiles::OutputFiles(Destination destination, Contents contents,
                         const std::function<std::string(const std::string&)>& companion_of)
    : destination_(std::move(destination)), contents_(contents) {
    fs::path& target = destination_.target;
    const auto companion = [&] {
        return companion_of ? target.parent_path() / companion_of(target.stem().string())
                            : fs::path();
    };

    const bool renumbers = destination_.if_present == IfPresent::renumber;
    const fs::path wanted = target;
    std::error_code absent;
    for (int number = 2;
         renumbers && (fs::exists(target, absent) || fs::exists(companion(), absent)); ++number) {
        target = numbered(wanted, number);
    }

    check_target();
    check_beside(companion(), {});
    files_.emplace_front(
        target, renumbers ? AtomicFile::IfPresent::renumber : AtomicFile::IfPresent::replace);
}

bool OutputFiles::takes_over_work() const {
    return is_among(target(), {destination_.level_file}) && holds_work(target());
}

void OutputFiles::add_beside(const std::string& name, std::string_view bytes) {
    const fs::path path = target().parent_path() / name;
    check_beside(path, bytes);
    files_.emplace_front(path).write(bytes);
}

fs::path OutputFiles::commit() {
    check_target();  // Something may have been saved there during the work.
    for (AtomicFile& file : files_) {
        file.seal();
    }
    fs::path saved;
    for (AtomicFile& file : files_) {
        saved = file.commit();
    }
    enter_in_ledger(saved);
    return fs::absolute(saved).lexically_normal();
}

std::string OutputFiles::commit_and_describe() {
    const std::size_t beside = files_.size() - 1;
    return "Saved " + commit().string() +
           (beside > 0 ? fmt::format(", with {} file{} beside it", beside, beside > 1 ? "s" : "")
                       : "");
}

void OutputFiles::check_target() const {
    const fs::path& path = target();
    if (destination_.if_present != IfPresent::protect || !is_in_the_way(path)) {
        return;
    }

    const bool is_input = is_among(path, {destination_.level_file});
    if (is_among(path, destination_.kit_files)) {
        refuse(path, "a file of the level's kit");
    }
    if (is_input && (contents_ == Contents::no_recipe || !destination_.is_level_unchanged)) {
        refuse(path, "the file that the level comes from, and its recipe would be lost");
    }
    if (holds_work(path)) {
        if (!is_input || contents_ != Contents::screenshot) {
            refuse(path, "a screenshot that may be the only copy of its edits");
        }
    } else if (!is_earlier_output(path) && !is_placeholder(path)) {
        refuse(path, is_recipe_file(path) ? "a recipe"
                     : is_kit_file(path) && !is_model_file(path)
                         ? "a kit's manifest"
                         : "not a file as Undercroft wrote it");
    }
}

void OutputFiles::check_beside(const fs::path& path, std::string_view bytes) const {
    if (!is_in_the_way(path)) {
        return;
    }

    constexpr std::size_t longest_signed = 16 << 20;
    const std::string present = first_bytes(
        path,
        std::min<std::size_t>(fs::file_size(path), std::max(bytes.size() + 1, longest_signed)));
    const std::string needed =
        fmt::format("where {} would have a file beside it, and is ", target().filename().string());
    if (present != bytes && is_among(path, destination_.kit_files)) {
        refuse(path, needed + "a file of the level's kit");
    }
    if (present != bytes && present != with_signature(present.substr(present.find('\n') + 1))) {
        refuse(path, needed + "not as Undercroft wrote it for that name");
    }
}

/// `AtomicFile` refuses whatever is not an ordinary file.
bool OutputFiles::is_in_the_way(const fs::path& path) const {
    std::error_code absent;
    return destination_.if_present != IfPresent::force && fs::is_regular_file(path, absent) &&
           fs::file_size(path) > 0;
}

std::string OutputFiles::with_signature(const std::string& text) const {
    return fmt::format("# Written by Undercroft ({:016x})\n{}",
                       Seed().derive(target().filename().string()).derive(text).bits(), text);
}

}  // namespace undercroft
