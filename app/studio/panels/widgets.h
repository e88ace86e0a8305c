#pragma once

#include <imgui.h>

#include <span>
#include <string>

#include "app/studio/panels/widget_map.h"

namespace undercroft {

class PictureTexture;

/// Text exactly as given: a user's "%s" or "##" means nothing special. It wraps at the window's
/// edge.
void plain_text(const std::string& text);
void dim_text(const std::string& text);

/// A small title with a rule after it.
void heading(const std::string& text);

/// Shows `help` while the pointer rests on the last item.
void tooltip(const std::string& help);

/// Starts a row with a label, and makes the next item fill the rest of it.
void row_label(const std::string& label, const std::string& help);

/// "prop_density" as "Prop density".
std::string label_for(const std::string& key);

/// These return true when the user has changed the value.
bool text_field(const char* id, std::string& text, const char* hint, int flags = 0);
bool drop_down(const char* id, std::span<const std::string> names, std::size_t& chosen);
bool button_strip(const char* id, std::span<const std::string> labels,
                  std::span<const std::string> helps, std::size_t& chosen);

/// A bar that is filled as far as its value, since a handle would cover the number.
bool slider(const char* id, int& value, int min, int max, const char* format, int flags);
bool slider(const char* id, float& value, float min, float max, const char* format, int flags);

/// A whole row. Returns true when Enter is pressed in it.
bool path_field(const char* id, std::string& path, const char* hint);

/// These return true when they are clicked. A row shows a user's text as it is.
bool button(const std::string& label, float width);
bool button_if(bool is_enabled, const std::string& label, float width, const std::string& help);
bool list_row(const std::string& text, bool is_chosen, int flags = 0);

/// A button that stays lit while it `is_on`.
bool latch_button(const std::string& label, bool is_on, float width, const std::string& help,
                  float height = 0);

/// Opens a window over all of the picture, with a title and a button that closes it. Returns false
/// if that was pressed. Call `ImGui::End` either way.
bool begin_cover(const char* title, float left);

/// A picture with a title and a line or two under it, in rows of cards of that width. `picture` may
/// be null.
bool picture_card(const PictureTexture* picture, glm::vec2 picture_size, const std::string& title,
                  const std::string& words, bool is_current);

/// The width at which cards of about `wanted` fill a row.
float card_width(float wanted);

/// Opens a dialog in the middle of the window while it `is_wanted`. If it returns true, call
/// `ImGui::EndPopup`.
bool begin_dialog(const char* title, bool is_wanted, float width);

/// Opens a window with nothing in it but a button, which is the last item.
void begin_canvas(const char* name, const Rect& screen);

bool is_escape_pressed();

/// Returns the tab that is chosen now.
std::size_t tab_strip(std::span<const std::string> labels, std::size_t chosen);

/// The width of each of `count` items that share the rest of the line.
float shared_width(int count);

/// In this frame, and not by repeating.
bool is_pressed(ImGuiKey key);

}  // namespace undercroft
