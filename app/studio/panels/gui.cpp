#include "app/studio/panels/gui.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <cmath>
#include <utility>

#include "app/studio/panels/theme.h"
#include "app/studio/panels/widget_map.h"
#include "engine/platform/window.h"

namespace undercroft {

Gui::Gui(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui_ImplGlfw_InitForOpenGL(window.native(), /*install_callbacks=*/false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    ImGui_ImplOpenGL3_NewFrame();  // Makes the back end's shaders.
#if IMGUI_VERSION_NUM >= 18700
    // Input has already spread the events over frames. And until the back end hears that the
    // pointer has entered, it polls it as it is now, which runs ahead of those events.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
    ImGui_ImplGlfw_CursorEnterCallback(window.native(), GLFW_TRUE);
#endif
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Gui::begin_frame(const Input& input, float ui_scale) {
    match_monitor(ui_scale);
    ImGuiIO& io = ImGui::GetIO();
    io.ConfigFlags =
        window_.pointer_is_captured() ? ImGuiConfigFlags_NoMouse : ImGuiConfigFlags_None;
    for (const InputEvent& event : input.events()) {
        forward(event);
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();

#if IMGUI_VERSION_NUM < 18700
    // This back end polls the mouse as it is now, which runs ahead of the events being replayed.
    io.MousePos = {input.pointer().x, input.pointer().y};
    for (const Button button : {Button::left, Button::right, Button::middle}) {
        io.MouseDown[static_cast<int>(button)] = input.held(button);
    }
#elif IMGUI_VERSION_NUM >= 18900
    // This one does the same with the modifier keys.
    io.AddKeyEvent(ImGuiMod_Ctrl, input.held(Key::control));
    io.AddKeyEvent(ImGuiMod_Shift, input.held(Key::shift));
#endif
    ImGui::NewFrame();
}

void Gui::end_frame() {
    write_widget_map();
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

Gui::Claims Gui::claims() const {
    const ImGuiIO& io = ImGui::GetIO();
    return {io.WantTextInput || io.WantCaptureKeyboard,
            io.WantCaptureMouse && !window_.pointer_is_captured(), ImGui::IsAnyItemActive()};
}

int Gui::to_pixels(float length) const {
    return static_cast<int>(length * static_cast<float>(window_.pixels().x) /
                            static_cast<float>(window_.size().x));
}

void Gui::forward(const InputEvent& event) {
    GLFWwindow* const native = window_.native();
    const int action = event.is_down ? GLFW_PRESS : GLFW_RELEASE;
    switch (event.kind) {
        case InputEvent::Kind::key:
            // Later back ends look up the key's letter themselves.
            ImGui_ImplGlfw_KeyCallback(native,
                                       IMGUI_VERSION_NUM < 18700 ? event.label_code : event.code,
                                       event.scancode, action, event.modifiers);
            break;
        case InputEvent::Kind::button:
            ImGui_ImplGlfw_MouseButtonCallback(native, event.code, action, event.modifiers);
            break;
        case InputEvent::Kind::wheel:
            ImGui_ImplGlfw_ScrollCallback(native, event.amount.x, event.amount.y);
            break;
        case InputEvent::Kind::character:
            ImGui_ImplGlfw_CharCallback(native, static_cast<unsigned>(event.code));
            break;
        case InputEvent::Kind::motion:
#if IMGUI_VERSION_NUM >= 18700
            ImGui_ImplGlfw_CursorPosCallback(native, event.amount.x, event.amount.y);
#endif
            break;
    }
}

/// Text is always rasterised at the monitor's scale. Whether the layout grows too depends on the
/// system: some count the window in pixels, and others in points that are already scaled.
void Gui::match_monitor(float ui_scale) {
    const float scale = window_.content_scale() * ui_scale;
    if (std::exchange(scale_, scale) == scale) {
        return;
    }
    const float pixels_per_unit =
        static_cast<float>(window_.pixels().x) / static_cast<float>(window_.size().x);
    apply_theme(scale / pixels_per_unit, pixels_per_unit);

#if IMGUI_VERSION_NUM < 19200  // Later ones keep the texture up themselves.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

}  // namespace undercroft
