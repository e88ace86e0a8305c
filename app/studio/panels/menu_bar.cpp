#include "app/studio/actions.h"
#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"

namespace undercroft {
namespace {

/// The arch and keystone of the kit's banners.
void draw_emblem() {
    ImDrawList* const list = ImGui::GetWindowDrawList();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto at = [&](float x, float y) {
        return ImVec2(corner.x + ems(x), corner.y + ems(y + 0.15F));
    };
    constexpr float half_turn = 3.14159265F;
    list->PathLineTo(at(0.15F, 1.15F));
    list->PathArcTo(at(0.55F, 0.62F), ems(0.4F), half_turn, 2 * half_turn, 12);
    list->PathLineTo(at(0.95F, 1.15F));
    list->PathStroke(accent_colour, 0, ems(0.16F));
    list->AddQuadFilled(at(0.55F, 0.56F), at(0.7F, 0.84F), at(0.55F, 1.12F), at(0.4F, 0.84F),
                        accent_colour);
    ImGui::Dummy({ems(1.3F), 0});
}

void draw_recent_files(Workspace& workspace) {
    const std::vector<std::filesystem::path> files = workspace.preferences().recent_files;
    if (!ImGui::BeginMenu("Open recent", !files.empty())) {
        return;
    }
    for (const std::filesystem::path& file : files) {
        ImGui::PushID(file.c_str());
        if (list_row(file.filename().string(), false)) {
            workspace.open(file);
        }
        ImGui::SameLine();
        ImGui::TextDisabled("  %s", file.parent_path().c_str());
        ImGui::PopID();
    }
    ImGui::EndMenu();
}

void draw_menu(std::string_view menu, Workbench& bench) {
    for (const Action& action : actions()) {
        if (action.menu != menu) {
            continue;
        }
        const bool begins_group = action.label[0] == '-';
        if (begins_group) {
            ImGui::Separator();
        }
        if (ImGui::MenuItem(action.label + (begins_group ? 1 : 0), action.shortcut.text,
                            action.is_on != nullptr && action.is_on(bench),
                            action.is_possible == nullptr || action.is_possible(bench))) {
            action.run(bench);
        }
        if (action.shortcut.key == Key::o) {
            draw_recent_files(bench.workspace);
        }
    }
}

}  // namespace

void draw_menu_bar(Workbench& bench) {
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    draw_emblem();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ems(0.55F), ems(0.35F)});
    for (const char* const menu : {"File", "Edit", "View", "Help"}) {
        if (ImGui::BeginMenu(menu)) {
            draw_menu(menu, bench);
            ImGui::EndMenu();
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndMenuBar();
}

}  // namespace undercroft
