#pragma once

#include <list>
#include <vector>

#include "engine/core/sink.h"
#include "engine/platform/atomic_file.h"

namespace undercroft {

/// Where a run's output is to go, and what the run has read.
struct Destination {
    enum class IfPresent {
        protect,   ///< Replace only what the rule of `OutputFiles` allows.
        force,     ///< Replace anything.
        renumber,  ///< Replace nothing: take the first free name of NAME-2.EXT, NAME-3.EXT...
    };

    std::filesystem::path target;
    IfPresent if_present = IfPresent::protect;
    std::vector<std::filesystem::path> kit_files;
    std::filesystem::path level_file;
    bool is_level_unchanged = false;  ///< Whether the run's level is still the one in that file.
};

/// The files of one picture or export, which all appear or none.
///
/// It holds the rule for what they may replace: an earlier output, and nothing else. So they never
/// replace a person's own work, a file that Undercroft did not write, or an input of the same run,
/// unless that input's recipe is written back whole. An output is known by the ledger, or else by
/// how it begins. A refusal is an `InputError` that names the file and --force.
class OutputFiles {
public:
    /// What the target is to hold. A screenshot has a recipe, and can be marked as a person's work.
    enum class Contents { no_recipe, recipe, screenshot };

    /// It refuses at once, so make it before any long work. `companion_of` names any file that goes
    /// beside a target of some stem.
    OutputFiles(Destination destination, Contents contents,
                const std::function<std::string(const std::string&)>& companion_of = {});

    /// With its number, if it was given one.
    [[nodiscard]] const std::filesystem::path& target() const { return destination_.target; }
    [[nodiscard]] Sink sink() { return files_.back().sink(); }

    /// Whether the target replaces a screenshot that holds a person's work, and so will hold it
    /// too.
    [[nodiscard]] bool takes_over_work() const;

    /// A file that the user did not name. A later run may replace it only with the same bytes, or
    /// if it still matches its signature.
    void add_beside(const std::string& name, std::string_view bytes);

    /// The text under a first line that starts with # and has a checksum. It no longer matches if
    /// the text is edited, or for a target of another name.
    [[nodiscard]] std::string with_signature(const std::string& text) const;

    /// Returns where the target is. Throws `RunError` too.
    std::filesystem::path commit();

    /// Commits, and says what was saved.
    std::string commit_and_describe();

private:
    void check_target() const;
    void check_beside(const std::filesystem::path& path, std::string_view bytes) const;
    [[nodiscard]] bool is_in_the_way(const std::filesystem::path& path) const;

    Destination destination_;
    Contents contents_;
    /// The target is last, so that it never names a file that is not there yet.
    std::list<AtomicFile> files_;
};

}  // namespace undercroft
