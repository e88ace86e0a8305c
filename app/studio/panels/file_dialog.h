#pragma once

#include "app/studio/workbench.h"
#include "app/studio/workspace/folder_listing.h"

namespace undercroft {

/// Chooses a file to open, a kit, or where to save or export.
class FileDialog {
public:
    void draw(Workbench& bench);

private:
    void begin(Workbench& bench);
    void go_to(const std::filesystem::path& folder);

    /// Returns whether a file was chosen with a double click.
    bool draw_entries();
    void submit(Workbench& bench, bool by_button);

    Showing::Dialog purpose_ = Showing::Dialog::none;
    std::vector<std::string> extensions_;
    FolderListing listing_;
    std::string name_;
    std::string complaint_;
    std::filesystem::path to_replace_;  ///< A recipe that the user has been warned of.
    bool wants_focus_ = false;
};

}  // namespace undercroft
