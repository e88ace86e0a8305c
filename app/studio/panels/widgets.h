#pragma once

#include <span>
#include <string>

namespace undercroft {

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

/// A whole row. Returns true when Enter is pressed in it.
bool path_field(const char* id, std::string& path, const char* hint);

/// File managers put quotes round a copied path.
std::string unquoted(std::string_view path);

/// Returns the tab that is chosen now.
std::size_t tab_strip(std::span<const std::string> labels, std::size_t chosen);

/// The width of each of `count` items that share the rest of the line.
float shared_width(int count);

}  // namespace undercroft
