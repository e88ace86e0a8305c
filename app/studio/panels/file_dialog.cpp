#include "app/studio/panels/file_dialog.h"

#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "app/viewer/recipe_file.h"
#include "engine/core/text.h"
#include "engine/platform/user_folders.h"

namespace undercroft {
namespace {

namespace fs = std::filesystem;
using Dialog = Showing::Dialog;

struct Wording {
    Dialog purpose;
    const char* title;
    const char* button;
    const char* hint;
};

constexpr std::array<Wording, 4> wordings{{
    {Dialog::open, "Open a level", "Open", "A recipe, a screenshot or a layout"},
    {Dialog::save_as, "Save the recipe as", "Save", "A name"},
    {Dialog::open_kit, "Open a kit", "Use", "A manifest, or nothing for this whole folder"},
    {Dialog::export_to, "Export to", "Export", "A name"},
}};

}  // namespace

void FileDialog::draw(Workbench& bench) {
    if (std::exchange(purpose_, bench.showing.dialog) != bench.showing.dialog) {
        begin(bench);
    }
    for (const Wording& wording : wordings) {
        if (!begin_dialog(wording.title, purpose_ == wording.purpose, ems(32))) {
            continue;
        }
        if (button_if(listing_.folder.has_relative_path(), "Up", ems(3),
                      "The folder that holds this one.")) {
            go_to(listing_.folder.parent_path());
        }
        ImGui::SameLine();
        if (button_if(!home_folder().empty(), "Home", ems(3.5F), "Your home folder.")) {
            go_to(home_folder());
        }
        ImGui::SameLine();
        dim_text(listing_.folder.string());

        const bool is_picked = draw_entries();
        if (std::exchange(wants_focus_, ImGui::IsWindowAppearing())) {
            ImGui::SetKeyboardFocusHere();
        }
        const bool is_entered = path_field("##name", name_, wording.hint);
        if (!complaint_.empty()) {
            ImGui::PushStyleColor(ImGuiCol_Text, error_colour);
            plain_text(complaint_);
            ImGui::PopStyleColor();
        }

        const bool is_pressed =
            latch_button(wording.button, true, shared_width(2), "Or press Enter.");
        ImGui::SameLine();
        if (button_if(true, "Cancel", shared_width(1), "Or press Esc.") || is_escape_pressed()) {
            bench.showing.dialog = Dialog::none;
        } else if (is_picked || is_entered || is_pressed) {
            submit(bench, is_pressed);
        }
        ImGui::EndPopup();
    }
}

void FileDialog::begin(Workbench& bench) {
    const std::string format =
        export_extensions.at(static_cast<std::size_t>(bench.exporter.options.format));
    using Texts = std::vector<std::string>;
    extensions_ = purpose_ == Dialog::open ? Texts{".json", ".png"}
                  : purpose_ == Dialog::open_kit
                      ? Texts{".json", ".obj", ".gltf", ".glb"}
                      : Texts{purpose_ == Dialog::export_to ? format : ".json"};
    const fs::path file = bench.workspace.file();
    const bool writes = purpose_ == Dialog::save_as || purpose_ == Dialog::export_to;
    // The recipe's own name may hold the seed, which is not for players.
    const bool is_export = purpose_ == Dialog::export_to;
    const std::string suggestion = is_export
                                       ? bench.exporter.suggested_name()
                                       : suggested_file_name(bench.studio.shown().recipe, ".json");
    const bool follows_file =
        !file.empty() && !(is_export && bench.exporter.options.hides_secrets());
    name_ = !writes ? "" : follows_file ? file.stem().string() + extensions_.front() : suggestion;
    if (writes || purpose_ == Dialog::open || purpose_ == Dialog::open_kit) {
        go_to(listing_.folder.empty() ? file.parent_path() : listing_.folder);
    }
}

void FileDialog::go_to(const fs::path& folder) {
    listing_ = FolderListing(folder, extensions_);
    complaint_ = listing_.error;
    to_replace_.clear();
    wants_focus_ = true;
}

bool FileDialog::draw_entries() {
    std::optional<FolderListing::Entry> clicked;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ImGui::GetColorU32(ImGuiCol_WindowBg));
    ImGui::BeginChild(
        "entries", {0, std::clamp(ImGui::GetIO().DisplaySize.y - ems(11), ems(3), ems(18))}, true);
    ImGuiListClipper visible;
    for (visible.Begin(static_cast<int>(listing_.entries.size())); visible.Step();) {
        for (int i = visible.DisplayStart; i < visible.DisplayEnd; ++i) {
            const FolderListing::Entry& entry = listing_.entries[i];
            ImGui::PushID(i);
            ImGui::PushStyleColor(
                ImGuiCol_Text, entry.is_folder ? accent_colour : ImGui::GetColorU32(ImGuiCol_Text));
            if (list_row(
                    entry.name + (entry.is_folder ? "/" : ""), entry.name == name_,
                    ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups)) {
                clicked = entry;
            }
            ImGui::PopStyleColor();
            ImGui::PopID();
        }
    }
    if (listing_.entries.empty()) {
        dim_text("No folders or " + join(extensions_, ", ") + " files here.");
    }
    ImGui::EndChild();
    ImGui::PopStyleColor();

    // One click opens a folder, so the second of a double click must not choose what is then under
    // it.
    const bool is_double = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (clicked && clicked->is_folder && !is_double) {
        go_to(listing_.folder / clicked->name);
    } else if (clicked && !clicked->is_folder) {
        return std::exchange(name_, clicked->name) == clicked->name && is_double;
    }
    return false;
}

void FileDialog::submit(Workbench& bench, bool by_button) {
    const std::string typed = typed_path(name_);
    fs::path path = (listing_.folder / typed).lexically_normal();
    std::error_code ignored;
    if (fs::is_directory(path, ignored) &&
        !(purpose_ == Dialog::open_kit && (by_button || typed.empty()))) {
        name_.clear();
        go_to(path);
        return;
    }

    const bool writes = purpose_ == Dialog::save_as || purpose_ == Dialog::export_to;
    if (purpose_ == Dialog::save_as && lower_case(path.extension().string()) != ".json") {
        path += ".json";
    }
    wants_focus_ = true;
    if (!fs::exists(writes ? path.parent_path() : path, ignored)) {
        complaint_ = "There is no " +
                     (writes ? "folder " + path.parent_path().string() : "file " + path.string()) +
                     ".";
        return;
    }
    if (purpose_ == Dialog::save_as && path != bench.workspace.file() && is_recipe_file(path) &&
        std::exchange(to_replace_, path) != path) {
        complaint_ = "There is a recipe of that name already. Save again to replace it.";
        return;
    }

    bench.showing.dialog = Dialog::none;
    if (purpose_ == Dialog::save_as) {
        bench.workspace.save_as(path);
    } else if (purpose_ == Dialog::export_to) {
        bench.exporter.start(path);
    } else {
        bench.workspace.open(path);
    }
}

}  // namespace undercroft
