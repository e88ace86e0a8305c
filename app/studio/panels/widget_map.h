#pragma once

#include <string_view>

#include "engine/core/bounds.h"

namespace undercroft {

/// Lets a test or a script find widgets by name. If UNDERCROFT_WIDGET_MAP names a file, that file
/// always holds a JSON object of the named widgets on screen, each as [left, top, right, bottom].
/// Otherwise these do nothing.
///
/// A name ends at any "##". Of two widgets with one name, the first is listed.
void name_widget(std::string_view name, const Rect& place);

/// For the item that was last drawn.
void name_widget(std::string_view name);

/// Call it at the end of each frame. While a text field has the keyboard, it adds "typing".
void write_widget_map();

}  // namespace undercroft
