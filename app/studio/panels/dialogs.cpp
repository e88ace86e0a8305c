#include <fmt/core.h>

#include "app/studio/panels/parameter_editor.h"
#include "app/studio/panels/sections.h"
#include "app/studio/panels/theme.h"
#include "app/studio/panels/widgets.h"
#include "engine/core/text.h"
#include "generators/kit/users_kit.h"

namespace undercroft {
namespace {

using Dialog = Showing::Dialog;

/// Returns which was chosen. Enter chooses the first, and Esc the last.
std::optional<std::size_t> draw_choices(
    const std::vector<std::pair<const char*, const char*>>& labels_and_helps) {
    ImGui::Spacing();
    std::optional<std::size_t> chosen;
    const float width = shared_width(static_cast<int>(labels_and_helps.size()));
    for (std::size_t i = 0; i < labels_and_helps.size(); ++i) {
        if (i > 0) {
            ImGui::SameLine();
        }
        chosen = latch_button(labels_and_helps[i].first, i == 0, width, labels_and_helps[i].second)
                     ? i
                     : chosen;
    }
    if (is_pressed(ImGuiKey_Enter) && !ImGui::IsWindowAppearing() &&
        !ImGui::GetIO().WantTextInput) {
        return 0;
    }
    return is_escape_pressed() ? labels_and_helps.size() - 1 : chosen;
}

void draw_question(Workspace& workspace, const KitLibrary& kits) {
    if (begin_dialog("Save your changes?", workspace.is_asking(), ems(24))) {
        const std::string file = workspace.file().string();
        if (!workspace.is_draft_saved()) {
            plain_text("This level has changes that are not saved. Save writes them to " +
                       (file.empty() ? "a new file in the working folder" : file) + ".");
        }
        for (const Recipe& other : workspace.unsaved_elsewhere()) {
            const std::string own = workspace.file_of_shelved(other).string();
            plain_text(fmt::format("Your {} with seed {} is not saved. Save writes it to {}.",
                                   other.generator, quote(other.seed),
                                   own.empty() ? "a new file in the working folder" : own));
        }
        for (const UsersKit* const kit : kits.unsaved()) {
            plain_text("Your corrections to " + kit->path.string() +
                       " are not saved. Save writes its manifest.");
        }
        if (const auto answer = draw_choices({{"Save", "Save, and go on (Enter)."},
                                              {"Don't save", "Go on without saving."},
                                              {"Cancel", "Go back to the level (Esc)."}})) {
            workspace.answer(static_cast<Workspace::Answer>(*answer));
        }
        ImGui::EndPopup();
    }
}

void draw_offer(Workspace& workspace) {
    if (!begin_dialog("Pick up where you left off?", workspace.offer() && !workspace.is_asking(),
                      ems(24))) {
        return;
    }
    const Recipe& recipe = workspace.offer().value().work.recipe;
    plain_text(fmt::format(
        "Undercroft did not close normally. Your work was kept: a {} with seed {} and {} edit{}.",
        recipe.generator, quote(recipe.seed), recipe.edits.size(),
        recipe.edits.size() == 1 ? "" : "s"));
    const auto choice = draw_choices({{"Restore", "Open it (Enter)."},
                                      {"Discard", "Delete it."},
                                      {"Not now", "Ask again the next time (Esc)."}});
    if (choice == 0) {
        workspace.take_offer();
    } else if (choice == 1) {
        workspace.discard_offer();
    } else if (choice == 2) {
        workspace.put_offer_off();
    }
    ImGui::EndPopup();
}

void draw_settings(Workbench& bench) {
    const Value values = preferences_table().write(bench.workspace.preferences());
    for (const Parameter& parameter : preferences_table().parameters()) {
        if (parameter.key != "ui_scale") {
            if (const auto edit =
                    edit_parameter(parameter, values[parameter.key], *bench.studio.draft().kit)) {
                bench.workspace.set_preference(parameter.key, *edit);
            }
            continue;
        }

        // A slider would move under the pointer as it was dragged.
        static const std::vector<std::string> labels{"75%", "100%", "125%", "150%", "175%", "200%"};
        auto chosen =
            static_cast<std::size_t>(std::lround(bench.workspace.preferences().ui_scale * 4 - 3));
        row_label("UI scale", parameter.help);
        if (button_strip("scale", labels, std::vector(labels.size(), parameter.help), chosen)) {
            bench.workspace.set_preference(parameter.key, static_cast<double>(chosen + 3) / 4);
        }
    }
}

}  // namespace

void draw_dialogs(Workbench& bench) {
    Dialog& dialog = bench.showing.dialog;
    dialog = bench.workspace.is_asking() || bench.workspace.offer() ? Dialog::none : dialog;
    for (const Dialog which : {Dialog::settings, Dialog::keys}) {
        if (!begin_dialog(which == Dialog::keys ? "Keys and mouse" : "Settings", dialog == which,
                          ems(26))) {
            continue;
        }
        if (which == Dialog::keys) {
            ImGui::BeginChild("keys",
                              {0, std::min(ems(28), ImGui::GetIO().DisplaySize.y - ems(7))});
            draw_keys_section();
            ImGui::EndChild();
        } else {
            draw_settings(bench);
        }
        dialog = draw_choices({{"Close", "Back to the level (Esc)."}}) ? Dialog::none : dialog;
        ImGui::EndPopup();
    }
    draw_offer(bench.workspace);
    draw_question(bench.workspace, bench.studio.document.kits());
}

}  // namespace undercroft
